target_sources(layerc_core PRIVATE header.c needs.c table.c text.c words.c)
