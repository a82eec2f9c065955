target_sources(layerc_core PRIVATE alignment.c format.c outline.c pins.c printer.c)
