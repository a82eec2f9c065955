/* Why two layers or two shapes have their outcome, and what would change it. */
#ifndef EXPLAIN_PAIR_H
#define EXPLAIN_PAIR_H

#include "explain/reasons.h"

typedef struct {
    bool of_shapes;
    bool apart; /* a shape and itself, and shapes of two prefabs, are apart whatever this says */
    size_t a, b;
} Pair;

const char *subject_name(const Model *model, bool is_shape, size_t id);

/* "in one instance" or "in two instances"; NULL unless they are shapes of one prefab. */
const char *instance_remark(const Model *model, Pair pair);

layerc_interaction pair_outcome(const Solution *solution, Pair pair);

/* What someone who asks about the pair most likely wanted in place of its outcome. */
layerc_interaction likely_wish(const Solution *solution, Pair pair);

/* These two have every name filled in. `wanted` is not the pair's outcome. */
Story reasons_for(Arena *arena, const Solution *solution, Pair pair);
Story edits_for(Arena *arena, const Solution *solution, Pair pair, layerc_interaction wanted);

#endif
