target_sources(layerc_core PRIVATE
    classes.c entities.c groups.c layers.c lookup.c matrices.c model.c pairings.c part_index.c
    parts.c selection.c)
