/* Which rule decided a pair. It is searched for on demand: an origin stored for each pair would
 * cost 100 MB at the limits. */
#ifndef SOLVE_DECISION_H
#define SOLVE_DECISION_H

#include "model/model.h"

typedef struct {
    const Rule *rule; /* NULL if no rule touches the pair, and the relation holds by default */
    Span at;          /* the rule, or the cell of a matrix */
    bool holds;
} Decision;

Decision find_decision(const Model *model, Relation relation, size_t a, size_t b);

#endif
