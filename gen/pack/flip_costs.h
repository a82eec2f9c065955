/* Words under local search: which pairs they get wrong, and what flipping any one bit would cost.
 *
 * Every pair has a weight, and the cost of the words is the total weight of the wrong pairs. All
 * costs are kept up to date as bits flip and weights rise, so choosing a flip is a look-up. */
#ifndef PACK_FLIP_COSTS_H
#define PACK_FLIP_COSTS_H

#include "pack/problem.h"

/* Memory grows as the square of this, and a larger problem would get too few flips to matter. */
enum { MAX_LOCAL_SEARCH_NODES = 2560 };

typedef struct {
    uint16_t a, b; /* a >= b */
} NodePair;

/* What is wrong with a pair. */
typedef enum {
    FAULT_MISSING,     /* it is wanted and does not pass */
    FAULT_EXTRA,       /* two layers pass and must not */
    FAULT_EXTRA_QUERY, /* a query and a layer pass and must not */
    FAULT_KINDS
} FaultKind;

enum { ALL_FAULTS = (1 << FAULT_KINDS) - 1 };

typedef struct {
    LIST(NodePair) pairs;
    uint64_t size; /* in pairs of the layers and queries that the nodes stand for */
} Faults;

typedef struct {
    uint32_t node;
    uint8_t side, bit;
    bool found;
    int32_t cost; /* the change in total weight */
    uint32_t age; /* in turns since this bit last flipped */
} Flip;

typedef struct {
    Arena *arena;
    const Problem *problem;
    size_t bits;
    Word *sides[SIDES];
    Faults faults[FAULT_KINDS];
    Random random;
    Steps *budget; /* what its work is charged to */

    bool weighs_sizes;        /* whether a banned pair starts heavier if it stands for many */
    int32_t *weights;         /* count by count: negative if wanted, positive if banned */
    uint64_t raises;          /* since weights last faded */
    int32_t *costs[SIDES];    /* count by bits: of flipping that bit */
    uint32_t *flipped[SIDES]; /* count by bits: the turn in which it last flipped */
    uint32_t turns;
    uint32_t *places; /* lower triangle: 1 + the pair's index among its faults, or 0 */
    uint16_t *touched;
} FlipCosts;

FlipCosts *flip_costs_new(Arena *arena, const Problem *problem);

/* Call after setting `sides` and `bits` by hand. It forgets the weights that have been learnt. */
void reset_weights(FlipCosts *state);
/* Restarts from the low 64 bits of a cover. */
void load_cover(FlipCosts *state, BitCover cover);

/* Replaces `best` by the cheapest flip that helps this wrong pair, if that is cheaper. It passes
 * over the flip that was made last, so that the search does not just undo it. */
void consider_flips(FlipCosts *state, NodePair wrong, Flip *best);
void make_flip(FlipCosts *state, Flip flip);

/* Narrows the words by a bit that no fixed word has. The top bit moves into its place. */
void remove_bit(FlipCosts *state, size_t bit);

/* Makes a pair count for more. Now and then all weights fade towards where they began. */
void raise_weight(FlipCosts *state, NodePair pair);

/* One flip towards mending a wrong pair, whose weight rises if no flip lowers the cost. */
void mend_pair(FlipCosts *state, NodePair wrong);

/* Picks a random wrong pair. `kinds` has a bit for each FaultKind. Returns false if there is none.
 */
bool pick_wrong_pair(FlipCosts *state, unsigned kinds, NodePair *pair);

#endif
