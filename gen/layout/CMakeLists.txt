target_sources(layerc_core PRIVATE
    blocks.c catalogue.c cost.c groups.c keys.c layers.c layout.c origins.c situations.c)
