target_sources(layerc_core PRIVATE diff.c listing.c pairs.c shapes.c)
