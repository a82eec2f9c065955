/* The steps of the solver, each in a file of its own. solve.c gives their order. */
#ifndef SOLVE_STEPS_H
#define SOLVE_STEPS_H

#include "solve/relations.h"

void warn_about_rules(Job *job, const Solution *solution, const RuleEffects *effects);
void warn_about_sensors(Job *job, const Solution *solution, BitMatrix meant_solid);
void warn_about_directions(Job *job, const Solution *solution);
void solve_events(Job *job, Solution *solution);
void solve_ancestry(Job *job, Solution *solution);
void solve_joints(Job *job, Solution *solution);
uint64_t compute_fingerprint(Arena *arena, const Solution *solution);

#endif
