target_sources(layerc_core PRIVATE advice.c explain.c failed_expect.c findings.c joints.c outline.c
               reasons.c ruling.c situations.c steps.c)
