/* For rules that do not fit: words that pass every wanted pair, and as few others as can be. */
#ifndef PACK_APPROXIMATE_H
#define PACK_APPROXIMATE_H

#include "pack/search.h"

/* Takes a search that ended above its width, which is at most 64. There is always a result. */
BitCover approximate_cover(Arena *arena, const Narrowing *exact, Steps budget);

/* Merges the bits of a cover until `width` are left. If there is no cover, everything passes. */
BitCover merge_bits(Arena *arena, const Problem *problem, BitCover cover, size_t width);

#endif
