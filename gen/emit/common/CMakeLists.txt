target_sources(layerc_core PRIVATE cells.c clashes.c docs.c)
