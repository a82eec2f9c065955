#include "views/failed_expect.h"

void report_failed_expect(Job *job, const Solution *solution, Counterexample found) {
    const Model *model = solution->model;
    const Entity *a =
        found.of_shapes ? &model->shapes[found.a].entity : &model->layers[found.a].entity;
    const Entity *b =
        found.of_shapes ? &model->shapes[found.b].entity : &model->layers[found.b].entity;
    report_error(job, found.expectation->pairs.at, "expected %s, but '%s' with '%s' is %s",
                 outcome_name((layerc_interaction)found.expectation->outcome), a->name, b->name,
                 outcome_name(found.outcome));
}
