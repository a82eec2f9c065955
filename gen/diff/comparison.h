/* What the parts of a diff share. Each function writes its own sections. */
#ifndef DIFF_COMPARISON_H
#define DIFF_COMPARISON_H

#include "diff/outcome_changes.h"

typedef struct {
    Arena *arena;
    const Solution *before, *after;
    Matching layers, sets, groups, shapes, options, events;
    Word *scratch; /* room for a set of layers or of groups */
    Listing listing;
} Diff;

void diff_declarations(Diff *diff);
void diff_layer_pairs(Diff *diff);
void diff_event_pairs(Diff *diff);
void diff_group_pairs(Diff *diff, bool apart);
void diff_shape_pairs(Diff *diff);

#endif
