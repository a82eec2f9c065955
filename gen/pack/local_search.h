/* Local search for an exact cover: mend wrong pairs until there are none, drop a bit, go again. */
#ifndef PACK_LOCAL_SEARCH_H
#define PACK_LOCAL_SEARCH_H

#include "pack/flip_costs.h"

/* Restarts from random words of this many bits, which must be enough for the fixed ones. */
void scatter_words(FlipCosts *state, size_t bits);

/* Flips bits until every pair is right, and returns true; or until the budget is spent. */
bool mend_all_pairs(FlipCosts *state);

/* Drops the bit that will be missed least. There must be more than the fixed words need. */
void drop_a_bit(FlipCosts *state);

#endif
