target_sources(layerc_core PRIVATE vocabulary.c)
