/* What the parts of a diff share. Other stages need only diff.h. */
#ifndef DIFF_COMPARISON_H
#define DIFF_COMPARISON_H

#include "diff/outcome_changes.h"

typedef struct {
    Arena *arena;
    const Solution *before, *after;
    Matching layers, sets, groups, shapes;
    Word *scratch; /* room for a set of layers or of groups */
    Listing listing;
} Diff;

void diff_declarations(Diff *diff);
void diff_layer_pairs(Diff *diff);
void diff_group_pairs(Diff *diff, bool apart);
void diff_shape_pairs(Diff *diff);

#endif
