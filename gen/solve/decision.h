/* Which rule decided how one layer responds to another. It is searched for on demand: an origin
 * stored for each pair would cost 100 MB at the limits. */
#ifndef SOLVE_DECISION_H
#define SOLVE_DECISION_H

#include "model/model.h"

typedef struct {
    const Rule *rule;     /* NULL if no rule touches the pair, and the relation is as it starts */
    Span at;              /* the rule, or the cell of a matrix */
    const MatrixRow *row; /* that cell's; else NULL */
    bool holds;
} Decision;

/* For the relation from a to b. */
Decision find_decision(const Model *model, Situation situation, Relation relation, size_t a,
                       size_t b);

typedef struct {
    Decision of[RELATION_COUNT];
} Decisions;

typedef enum { FROM_LAYER, TO_LAYER } Direction;

/* The same for every relation between `layer` and each other layer, in one reading of the rules.
 * `row` has an item for each layer number. Returns roughly how many steps it took. */
uint64_t find_row_decisions(const Model *model, Situation situation, size_t layer,
                            Direction direction, Decisions *row);

#endif
