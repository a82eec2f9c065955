target_sources(layerc_core PRIVATE pack.c)
