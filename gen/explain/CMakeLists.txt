target_sources(layerc_core PRIVATE advice.c explain.c failed_expect.c pair.c reasons.c)
