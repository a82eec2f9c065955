/* What the files of this folder share. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/solution.h"

/* What the warnings need to know about how the rules were applied. */
typedef struct {
    bool *takes_effect;    /* for each rule: it is the last to touch some pair */
    BitMatrix meant_solid; /* pairs that a `collide` rule names, and no later rule takes away */
} RuleEffects;

RuleEffects solve_relations(Arena *arena, Solution *solution);
void warn_about_rules(Job *job, const Solution *solution, RuleEffects effects);
void solve_ancestry(Job *job, Solution *solution);
void solve_joints(Job *job, Solution *solution);
uint64_t compute_fingerprint(const Solution *solution);

#endif
