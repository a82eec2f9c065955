/* The search for the narrowest exact cover, and for the proof that it is the narrowest. */
#ifndef PACK_SEARCH_H
#define PACK_SEARCH_H

#include "pack/problem.h"

typedef struct {
    const Problem *problem;
    const Word *fixed_masks; /* by node: masks that get the pairs of fixed nodes right */
    size_t width;            /* stop at this many bits; 0 to go as low as possible */
    bool gives_up_early;     /* when it stalls, unless it is close to the width */
    Steps budget;

    BitCover best; /* may be given, as the one to beat */
    size_t lower_bound;
} Narrowing;

/* The steps that a search of this size gets. */
Steps search_budget(const Problem *problem, unsigned effort);

/* Whether a search that gives up early goes on to the end of its budget, having come this far. */
static inline bool is_close_to(BitCover best, size_t width) {
    return best.bits > 0 && best.bits <= width + 2;
}

void narrow_cover(Arena *arena, Narrowing *search);

#endif
