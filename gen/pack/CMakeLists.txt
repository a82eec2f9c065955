target_sources(layerc_core PRIVATE
    approximate.c bounds.c clash.c cover_builder.c exact_search.c fixed.c flip_costs.c greedy.c
    listing.c local_search.c memo.c merge_bits.c pack.c plain.c problem.c progress.c
    reduction.c rows.c search.c team_codes.c team_rows.c verify.c)
