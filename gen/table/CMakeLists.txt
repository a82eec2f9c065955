target_sources(layerc_core PRIVATE table.c text_table.c)
