/* An exact cover built a bit at a time. A bit is a block: it opens the link from every node that
 * has it in its mask (the block's rows) to every node that has it in its category (its columns). */
#ifndef PACK_COVER_BUILDER_H
#define PACK_COVER_BUILDER_H

#include "pack/problem.h"

typedef struct {
    const Problem *problem;
    Steps *budget;
    Words words;
    size_t next_bit, used_bits;
    size_t max_bits;      /* it is given up if it needs more */
    BitMatrix needed;     /* links that have yet to be opened; none goes to a fixed node */
    BitMatrix allowed;    /* links that could be opened now; likewise */
    Word *rows, *columns; /* the block being made */
} Draft;

/* `fixed_masks` make the pairs of fixed nodes come out right. */
Draft draft_start(Arena *arena, const Problem *problem, const Word *fixed_masks, size_t max_bits);

/* Gives the block the next bit. Returns false if there is none left. */
bool draft_add_block(Draft *draft);

Draft draft_copy(Arena *arena, const Draft *draft);

/* Opens links in bulk for the longest list it finds of nodes that each hit all of another list but
 * one. Returns false if there is no such list, or if bits run out. */
bool draft_add_crown(Arena *arena, Draft *draft);

/* Adds the best blocks that it can find until nothing is needed. With `leans`, it may open one
 * link of a banned pair, if the rule lets it. Returns no cover if bits run out. */
Cover draft_finish(Arena *arena, Draft *draft, bool leans);

#endif
