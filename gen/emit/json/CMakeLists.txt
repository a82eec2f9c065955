target_sources(layerc_core PRIVATE json.c)
