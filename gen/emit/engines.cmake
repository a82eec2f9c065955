target_sources(layerc_core PRIVATE engine.c)
