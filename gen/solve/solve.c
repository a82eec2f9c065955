/* The order of the solver's steps. */
#include "solve/solve.h"

#include "solve/steps.h"

const Solution *solve(Job *job, const Model *model) {
    size_t errors = job->diagnostics.errors;
    Solution *solution = NEW(job->arena, Solution);
    solution->model = model;
    RuleEffects effects;
    if (!solve_relations(job, job->arena, solution, model->files[0].rules, &effects)) {
        return NULL;
    }
    warn_about_rules(job, solution, &effects);
    warn_about_sensors(job, solution, effects.meant_solid);
    warn_about_directions(job, solution);
    solve_events(job, solution);
    solve_joints(job, solution);
    solve_ancestry(job, solution);
    if (job->diagnostics.errors > errors) {
        return NULL;
    }
    solution->fingerprint = compute_fingerprint(job->arena, solution);
    return solution;
}
