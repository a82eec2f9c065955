/* Whether the fixed words leave the rules possible. Only the pairs of fixed nodes can stand in the
 * way, as any other node can be given a bit of its own. */
#ifndef PACK_FIXED_H
#define PACK_FIXED_H

#include "pack/exact_search.h"

typedef struct {
    Verdict verdict;
    Word *masks;       /* if possible: by node, masks that get those pairs right */
    Problem clash;     /* if impossible: a few nodes, and pairs of them that cannot all hold */
    Word *clash_nodes; /* which nodes of the whole problem those are */
} FixedMasks;

FixedMasks find_fixed_masks(Arena *arena, const Problem *problem, Steps *budget);

#endif
