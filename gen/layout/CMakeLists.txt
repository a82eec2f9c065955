target_sources(layerc_core PRIVATE blocks.c cost.c groups.c keys.c layers.c layout.c situations.c)
