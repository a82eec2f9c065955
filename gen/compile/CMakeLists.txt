target_sources(layerc_core PRIVATE compile.c)
