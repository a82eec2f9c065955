/* For rules that do not fit: words that pass every wanted pair, and as few others as can be. */
#ifndef PACK_APPROXIMATE_H
#define PACK_APPROXIMATE_H

#include "pack/search.h"

/* Takes a search that ended above its width, which is at most 64. There is always a result. */
Cover search_loose(Arena *arena, const Search *exact, Steps budget);

/* Merges the bits of a cover until `width` are left. If there is no cover, everything passes. */
Cover fold_cover(Arena *arena, const Problem *problem, Cover cover, size_t width);

#endif
