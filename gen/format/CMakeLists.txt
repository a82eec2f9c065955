target_sources(layerc_core PRIVATE printer.c)
