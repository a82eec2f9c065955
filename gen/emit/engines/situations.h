/* What conditions and one-way rules mean for filters. They cannot see owners or options, nor teams
 * unless `knows_teams`, and so must pass a pair that interacts with any of those. */
#ifndef EMIT_ENGINES_SITUATIONS_H
#define EMIT_ENGINES_SITUATIONS_H

#include "solve/solution.h"

/* The bit kinship * FLAG_CHOICES + flags, for each kinship that filters tell apart and each choice
 * of own flags with which the two may interact, but do not by default. */
unsigned opened_cases(const Solution *solution, size_t a, size_t b, bool knows_teams);

typedef struct {
    unsigned options;      /* those that change one of its pairs */
    bool depends_on_teams; /* likewise */
    bool is_opened;        /* opened_cases is not 0 for one of its pairs */
} LayerConditions;

LayerConditions layer_conditions(const Solution *solution, size_t layer, bool knows_teams);

#endif
