/* Layers that are alike in every way can share their words, and so can queries. The search sees
 * only one of each. */
#ifndef PACK_REDUCTION_H
#define PACK_REDUCTION_H

#include "model/model.h"
#include "pack/problem.h"

/* The search's matrices are square, so it cannot take every query that a file may have. */
enum { MAX_SEARCHED_QUERIES = 1024 };

typedef struct {
    const Model *model;
    size_t count;
    size_t layer_count;  /* the classes from here on are of queries */
    uint32_t *of_layers; /* by layer number; NOT_FOUND if it is unused */
    uint32_t *of_sets;   /* NOT_FOUND if it is not to be packed */
    uint32_t *firsts;    /* for each class, its first layer or set */
    BitMatrix hits;      /* for each class, the classes of layers that it must pass with */
} Reduction;

Reduction reduce(Arena *arena, const Model *model, BitMatrix wanted, bool with_queries);

/* Each class is the node of the same number, unless there are too many queries. Then the last node
 * stands for all the rest: it must pass with their members, and has no bans. */
Problem reduced_problem(Arena *arena, const Reduction *reduction, FilterRule rule);

/* A bit for each class of layers, and what more the queries need. It always works if the fixed
 * words do, but gives no cover if it would take more than about 8,000 bits. */
BitCover plain_cover(Arena *arena, const Reduction *reduction, const Problem *problem,
                     const Word *fixed_masks);

#endif
