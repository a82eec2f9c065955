/* What the parts of a diff share. Other stages need only diff.h. */
#ifndef DIFF_COMPARISON_H
#define DIFF_COMPARISON_H

#include "diff/listing.h"
#include "solve/solution.h"

typedef struct {
    Roster before, after;
} Matching;

typedef struct {
    Arena *arena;
    const Solution *before, *after;
    Matching layers, sets, groups, shapes;
    Word *scratch; /* room for a set of layers or of groups */
    Listing listing;
} Diff;

/* Whether two numbers mean the same thing. "No group" is the same as "no group". */
static inline bool is_same(const Matching *matching, size_t before, size_t after) {
    return matching->after.partners[after] == before ||
           (matching->before.names[before][0] == '\0' && matching->after.names[after][0] == '\0');
}

/* The kinds of change to a pair of layers or shapes. Below KIND_NEW_PAIR, see outcome_change. */
enum { OUTCOME_COUNT = 4, KIND_NEW_PAIR = 16, KIND_JOINTED = 20, KIND_UNJOINTED };

static inline unsigned outcome_change(layerc_interaction before, layerc_interaction after) {
    return (unsigned)before * OUTCOME_COUNT + (unsigned)after;
}

void describe_outcome_change(Buffer *out, unsigned kind);

void diff_layer_pairs(Diff *diff);
void diff_group_pairs(Diff *diff, bool apart);
void diff_shape_pairs(Diff *diff, bool apart);

#endif
