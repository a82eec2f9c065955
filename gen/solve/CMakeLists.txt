target_sources(layerc_core PRIVATE
    ancestry.c behaviours.c circumstances.c claims.c decision.c direction_warnings.c events.c
    expectations.c fingerprint.c interacting.c joints.c pairs.c question.c rectangles.c relations.c
    rule_warnings.c sensor_warnings.c shape_rows.c solution.c solve.c team_warnings.c
    variations.c)
