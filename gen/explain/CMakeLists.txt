target_sources(layerc_core PRIVATE
    diff.c diff_listing.c diff_pairs.c diff_shapes.c explain.c explain_pair.c failed_expect.c json.c
    reasons.c reasons_advice.c table.c table_text.c)
add_subdirectory(report)
