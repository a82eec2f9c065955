/* Which rule wins. The last rule to touch a pair does, so rules are offered from the last to the
 * first, and whoever takes them keeps the first claim that it gets for each pair. The solver and
 * every explanation go through this. */
#ifndef SOLVE_CLAIMS_H
#define SOLVE_CLAIMS_H

#include "model/model.h"

/* A rule, or one Y or N of a matrix. */
typedef struct {
    const Rule *rule;
    Span at;
    bool holds;
    const MatrixRow *row; /* of a cell; else NULL, and the rule's sides say which pairs */
    size_t a, b;          /* of a cell: the layers of its row and its column, for both directions */
} Claim;

/* Returns whether it wants any more. */
typedef bool ClaimTaker(void *taker, const Claim *claim);

/* Unless `layer` is NO_BIT, cells that are not in its row or its column are left out. */
void offer_claims(const Model *model, Range rules, size_t layer, ClaimTaker *take, void *taker);

/* Whether it has an `if` or a `->`, so that it is not the same for every pair of objects. */
static inline bool is_situated(const Rule *rule) {
    return rule->one_way || !is_unconditional(rule->condition);
}

#endif
