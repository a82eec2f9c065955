#include "explain/failed_expect.h"

#include "explain/pair.h"

static void report_step(Job *job, const char *lead, Step step) {
    const char *colon = step.line ? ": " : "";
    const char *line = step.line ? step.line : "";
    if (step.at.start != 0) {
        report_note(job, step.at, "%s%s%s%s", lead, step.text, colon, line);
    } else {
        report_advice(job, "%s%s%s%s", lead, step.text, colon, line);
    }
}

void report_failed_expect(Job *job, const Solution *solution, Counterexample found) {
    const Model *model = solution->model;
    Pair pair = {found.of_shapes, found.expectation->apart.start != 0, found.a, found.b};
    layerc_interaction wanted = (layerc_interaction)found.expectation->outcome;
    report_error(
        job, "failed-expect", found.expectation->pairs.at, "expected %s, but '%s' with '%s' is %s",
        outcome_name(wanted), subject_name(model, pair.of_shapes, pair.a),
        subject_name(model, pair.of_shapes, pair.b), outcome_name(pair_outcome(solution, pair)));
    const char *instances = instance_remark(model, pair);
    if (instances) {
        report_advice(job, "they are taken to be %s", instances);
    }
    Story reasons = reasons_for(job->arena, solution, pair);
    for (size_t i = 0; i < reasons.steps.count; i++) {
        report_step(job, "", reasons.steps.items[i]);
    }
    Story edits = edits_for(job->arena, solution, pair, wanted);
    const char *lead = arena_format(job->arena, "to make it %s, ", outcome_name(wanted));
    for (size_t i = 0; i < edits.steps.count; i++) {
        report_step(job, i == 0 ? lead : "also ", edits.steps.items[i]);
    }
}
