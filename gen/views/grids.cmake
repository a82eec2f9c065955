target_sources(layerc_core PRIVATE
    table.c table_text.c diff.c diff_listing.c diff_pairs.c diff_shapes.c)
