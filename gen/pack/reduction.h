/* Layers that are alike in every way can share their words, and so can queries. The search sees
 * only one of each class.
 *
 * Under RULE_ONE_WAY a layer's mask has nothing to do with its category: it is a one-sided query
 * for the layers that it sees. So it is sorted into the classes of queries. */
#ifndef PACK_REDUCTION_H
#define PACK_REDUCTION_H

#include "pack/problem.h"
#include "pack/request.h"
#include "pack/rows.h"

/* The search's matrices are square, so it cannot take every query that a file may have. */
enum { MAX_SEARCHED_QUERIES = 1024 };

typedef struct {
    const PackRows *rows;
    PackRequest request;
    size_t count;
    size_t layer_count; /* the classes from here on are of queries */
    uint32_t *of_rows;  /* NOT_FOUND for an unused layer number */
    uint32_t *of_masks; /* by row: the class whose mask it takes */
    uint32_t *of_sets;  /* NOT_FOUND if it is not to be packed */
    uint32_t *firsts;   /* for each class of layers, its first row */
    const char **names; /* for each class, that of its first layer or query */
    BitMatrix hits;     /* for each class, the classes of layers that it must pass with */
} Reduction;

Reduction reduce(Arena *arena, const PackRows *rows, PackRequest request);

/* Each class is the node of the same number, unless there are too many queries. Then the last node
 * stands for all the rest: it must pass with their members, and has no bans. */
Problem reduced_problem(Arena *arena, const Reduction *reduction);

static inline const Layer *first_layer(const Reduction *reduction, size_t id) {
    return row_layer(reduction->rows, reduction->firsts[id]);
}

#endif
