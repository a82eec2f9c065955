target_sources(layerc_core PRIVATE
    build.c classes.c entities.c gather.c groups.c layers.c matrices.c model.c numbers.c options.c
    pairings.c part_index.c parts.c references.c selection.c sets.c suggestions.c)
