target_sources(layerc_core PRIVATE filters.c kinds.c lookup_tables.c render.c spelling.c)
