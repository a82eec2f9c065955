target_sources(layerc_core PRIVATE
    ancestry.c decision.c expectations.c fingerprint.c joints.c pairs.c relations.c solution.c
    warnings.c)
