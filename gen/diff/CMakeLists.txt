target_sources(layerc_core PRIVATE declarations.c layer_pairs.c listing.c shape_pairs.c)
