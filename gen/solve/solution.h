/* What the rules come to. Every output is a view of this. solve.h makes one. */
#ifndef SOLVE_SOLUTION_H
#define SOLVE_SOLUTION_H

#include "layerc.h"
#include "model/model.h"
#include "solve/behaviours.h"

typedef struct {
    const Model *model;

    /* In the default situation, row a says how a responds to each layer. They are symmetric unless
     * `has_one_way`. An unused layer number is in no relation. */
    BitMatrix relations[RELATION_COUNT];
    /* In every situation. Use behaviour_of. */
    Behaviours behaviours;
    uint16_t *pair_behaviours; /* NULL if no rule has an `if` or a `->` */
    /* What makes a difference to some pair. A rule that changes nothing does not count. */
    bool has_one_way, has_conditions, depends_on_teams, depends_on_owners;
    unsigned options_that_matter;

    uint16_t *pair_events; /* NULL if there is no event; use layer_event */

    BitMatrix ancestors;                    /* row g: g itself and every group above it */
    uint16_t *mrcas_together, *mrcas_apart; /* lower triangles; use group_mrca */
    bool order_breaks_ties; /* of several MRCAs, the first declared has not the lowest number */
    BitMatrix *joints;      /* for each prefab, over its bodies; no cells if it has no `ignore` */
    uint64_t fingerprint;
} Solution;

/* How layer a responds to layer b, as an index in `behaviours`. Equal ones have one index. */
size_t behaviour_index(const Solution *solution, size_t a, size_t b);

static inline const Behaviour *behaviour_of(const Solution *solution, size_t a, size_t b) {
    return &solution->behaviours.all.items[behaviour_index(solution, a, b)];
}

/* Steps 4 to 7, on the relations from a to b. `flags` are those that either object adds to its
 * layer's. */
layerc_interaction layer_response(const Solution *solution, Situation situation, size_t a, size_t b,
                                  unsigned flags);

/* The higher of the two responses. */
layerc_interaction layer_outcome_in(const Solution *solution, Situation situation, size_t a,
                                    size_t b, unsigned flags);

/* The same in the default situation. */
layerc_interaction layer_outcome(const Solution *solution, size_t a, size_t b, unsigned flags);

/* A bit for each response that a has to b in some situation that can occur. */
unsigned possible_responses(const Solution *solution, size_t a, size_t b, unsigned flags);

/* All seven steps, with the default options and the kinship that the shapes' groups give. Shapes of
 * one prefab are in one instance unless `apart`. For other situations, see question.h. */
layerc_interaction shape_outcome(const Solution *solution, size_t a, size_t b, bool apart);

/* Steps 1 to 3: whether bodies or groups make the outcome none. */
bool shapes_pass_through(const Solution *solution, size_t a, size_t b, bool apart);

/* Steps 1 and 2, for two shapes in one instance. */
bool shapes_joined(const Solution *solution, size_t a, size_t b);

/* 0 if there is none. Local groups of one prefab are in one instance unless `apart`. */
unsigned group_mrca(const Solution *solution, size_t a, size_t b, bool apart);

typedef struct {
    size_t index; /* in Model.events; 0 for none */
    bool is_swapped;
} PairEvent;

PairEvent layer_event(const Solution *solution, size_t a, size_t b);

/* Fills `row` with the layers that have this outcome with `layer` in the default situation. */
void layers_with_outcome(const Solution *solution, size_t layer, layerc_interaction outcome,
                         Word *row);

/* The layers that have this flag, or have a shape on them that does. */
Word *layers_that_carry(Arena *arena, const Model *model, unsigned flag);

/* The flags that two layers have, or that shapes on them add. */
static inline unsigned carried_flags(const Model *model, size_t a, size_t b) {
    const Layer *first = &model->layers[a];
    const Layer *second = &model->layers[b];
    return first->flags | first->shape_flags | second->flags | second->shape_flags;
}

/* The pairs of layers that interact in some situation that can occur, in either direction, with
 * their carried flags. It is symmetric. */
BitMatrix interacting_layers(Arena *arena, const Solution *solution);

/* "none", "collision", "fluid" or "sensor". */
const char *outcome_name(layerc_interaction outcome);

/* How many cells layerc_impl_triangle spreads this many things over. */
static inline size_t triangle_cells(size_t count) {
    return (size_t)((uint64_t)count * (count + 1) / 2);
}

#endif
