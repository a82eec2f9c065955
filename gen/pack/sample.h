/* A random part of a large problem, whose words hint at words for the whole. */
#ifndef PACK_SAMPLE_H
#define PACK_SAMPLE_H

#include "pack/problem.h"

enum { SAMPLE_NODES = 128 };

typedef struct {
    Problem problem;
    Word *fixed_masks;
    uint32_t *origins; /* each node's number in the whole */
} Sample;

/* The whole must have more than SAMPLE_NODES nodes. */
Sample take_sample(Arena *arena, const Problem *whole, const Word *fixed_masks);

/* Gives each node of the whole the words of the sampled node that is most like it. The result
 * keeps fixed words, and is only a starting point: some pairs will be wrong. */
Cover spread_sample(Arena *arena, const Problem *whole, const Sample *sample, Words words,
                    size_t bits);

#endif
