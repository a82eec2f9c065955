target_sources(layerc_core PRIVATE advice.c explain.c failed_expect.c outline.c reasons.c)
