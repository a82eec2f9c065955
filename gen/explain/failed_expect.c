#include "explain/failed_expect.h"

#include "explain/outline.h"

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
    Question question = found.question;
    Pair pair = {question.a.is_shape, question.apart, question.a.id, question.b.id};
    layerc_interaction wanted = (layerc_interaction)found.expectation->outcome;
    report_error(
        job, "failed-expect", found.expectation->pairs.at,
        "expected %s, but '%s' %s '%s' is %s%s%s", outcome_name(wanted),
        subject_entity(model, question.a)->name, question.one_way ? "->" : "with",
        subject_entity(model, question.b)->name, outcome_name(answer(solution, question)),
        condition_text(job->arena, model, question.condition),
        found.count > 1 ? arena_format(job->arena, " (%zu pairs fail)", (size_t)found.count) : "");
    if (solution->pair_behaviours || question.one_way || !is_unconditional(question.condition) ||
        question.a.is_shape != question.b.is_shape) {
        return;
    }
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
