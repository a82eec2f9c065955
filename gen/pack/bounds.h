/* Quick reasons why a problem needs at least so many bits. */
#ifndef PACK_BOUNDS_H
#define PACK_BOUNDS_H

#include "pack/problem.h"

/* The least k, from 1, for which there are `count` sets of k/2 bits out of k. No longer list of
 * k-bit words exists in which none contains another: that is Sperner's theorem. */
size_t antichain_bits(size_t count);

/* At least 1, and enough for the fixed words. */
size_t quick_lower_bound(Arena *arena, const Problem *problem, Steps *budget);

#endif
