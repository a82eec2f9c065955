target_sources(layerc_core PRIVATE
    ancestry.c decision.c expectations.c fingerprint.c joints.c pairs.c rectangles.c relations.c
    shape_rows.c solution.c warnings.c)
