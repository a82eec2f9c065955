target_sources(layerc_core PRIVATE delimited_table.c grid.c text_table.c)
