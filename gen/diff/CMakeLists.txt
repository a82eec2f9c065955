target_sources(layerc_core PRIVATE
    bit_matrices.c class_outcomes.c declarations.c diff.c event_pairs.c group_pairs.c layer_pairs.c
    listing.c matching.c pair_lines.c shape_classes.c shape_inputs.c shape_pairs.c
    situation_changes.c)
