/* What the rules come to. Every output is a view of this. */
#ifndef SOLVE_SOLUTION_H
#define SOLVE_SOLUTION_H

#include "layerc.h"
#include "model/model.h"

typedef struct {
    const Model *model;
    BitMatrix relations[RELATION_COUNT];    /* an unused layer number is in no relation */
    BitMatrix ancestors;                    /* row g: g itself and every group above it */
    uint16_t *mrcas_together, *mrcas_apart; /* lower triangles; use group_mrca */
    BitMatrix *joints; /* for each prefab, over its bodies; no cells if it has no `ignore` */
    uint64_t fingerprint;
} Solution;

/* Returns NULL after reporting errors. Expectations are checked later: see expectations.h. */
const Solution *solve(Job *job, const Model *model);

/* Steps 4 to 7 of the outcome. `flags` are those that either shape adds to its layer's. */
layerc_interaction layer_outcome(const Solution *solution, size_t a, size_t b, unsigned flags);

/* All seven steps. Shapes of one prefab are in one instance unless `apart`. */
layerc_interaction shape_outcome(const Solution *solution, size_t a, size_t b, bool apart);

/* Steps 1 to 3: whether bodies or groups make the outcome none. */
bool shapes_pass_through(const Solution *solution, size_t a, size_t b, bool apart);

/* Steps 1 and 2, for two shapes in one instance. */
bool shapes_joined(const Solution *solution, size_t a, size_t b);

/* 0 if there is none. Local groups of one prefab are in one instance unless `apart`. */
unsigned group_mrca(const Solution *solution, size_t a, size_t b, bool apart);

/* Fills `row` with the layers that have this outcome with `layer`. */
void layers_with_outcome(const Solution *solution, size_t layer, layerc_interaction outcome,
                         Word *row);

/* The layers that have this flag, or have a shape on them that does. */
Word *layers_that_carry(Arena *arena, const Model *model, unsigned flag);

/* "none", "collision", "fluid" or "sensor". */
const char *outcome_name(layerc_interaction outcome);

/* How many cells layerc_impl_triangle spreads this many things over. */
static inline size_t triangle_cells(size_t count) {
    return (size_t)((uint64_t)count * (count + 1) / 2);
}

#endif
