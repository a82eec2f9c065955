/* Applies the rules to the pairs of layers. */
#ifndef SOLVE_RELATIONS_H
#define SOLVE_RELATIONS_H

#include "solve/effects.h"
#include "solve/solution.h"

/* Fills in the solution's relations and behaviours, in `arena`, as if the file had no rules but
 * `rules`. Returns false after reporting that they are past a limit. */
bool solve_relations(Job *job, Arena *arena, Solution *solution, Range rules, RuleEffects *effects);

#endif
