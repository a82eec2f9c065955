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
} CoverBuilder;

/* `fixed_masks` make the pairs of fixed nodes come out right. */
CoverBuilder cover_builder_new(Arena *arena, const Problem *problem, const Word *fixed_masks,
                               size_t max_bits);

/* Gives the block the next bit. Returns false if there is none left. */
bool add_block(CoverBuilder *builder);

CoverBuilder cover_builder_copy(Arena *arena, const CoverBuilder *builder);

/* Opens links in bulk for the longest list it finds of nodes that each hit all of another list but
 * one. Returns false if there is no such list, or if bits run out. */
bool add_team_codes(Arena *arena, CoverBuilder *builder);

/* Adds the best blocks that it can find until nothing is needed. With `may_open_one_link`, it may
 * open one link of a banned pair, if the rule lets it. Returns no cover if bits run out. */
BitCover finish_greedily(Arena *arena, CoverBuilder *builder, bool may_open_one_link);

#endif
