/* What conditions and one-way rules mean for filters, which cannot see teams, owners or options and
 * so must pass a pair that interacts in any situation. */
#ifndef EMIT_ENGINES_SITUATIONS_H
#define EMIT_ENGINES_SITUATIONS_H

#include "solve/solution.h"

/* Whether the two interact in some situation, if their objects add these flags. */
bool may_interact(const Solution *solution, size_t a, size_t b, unsigned flags);

/* A bit for each choice of flags with which the two interact, but not in the default situation. */
unsigned opened_flags(const Solution *solution, size_t a, size_t b);

typedef struct {
    unsigned options; /* those that change one of its pairs */
    bool is_opened;   /* opened_flags is not 0 for one of its pairs */
} LayerConditions;

LayerConditions layer_conditions(const Solution *solution, size_t layer);

#endif
