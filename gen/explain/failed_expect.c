/* Turns the explanation of one pair into an error and its notes. */
#include "explain/failed_expect.h"

#include "explain/outline.h"

/* `lead` goes before the first step, and `also` before the rest. */
static void report_section(Job *job, const Findings *found, Section section, const char *lead,
                           const char *also) {
    StepList steps = section_steps(job->arena, found, section);
    for (size_t i = 0; i < steps.list.count; i++) {
        Step step = steps.list.items[i];
        const char *text = arena_format(job->arena, "%s%s%s%s", i == 0 ? lead : also, step.text,
                                        step.line ? ": " : "", step.line ? step.line : "");
        if (step.at.start != 0) {
            report_note(job, step.at, "%s", text);
        } else {
            report_advice(job, "%s", text);
        }
    }
}

void report_failed_expect(Job *job, const Solution *solution, Counterexample failure) {
    const Model *model = solution->model;
    Question question = failure.question;
    Findings found = investigate(job->arena, solution, question);
    found.wanted = (layerc_interaction)failure.expectation->outcome;
    const char *count = failure.count > 1
                            ? arena_format(job->arena, " (%zu pairs fail)", (size_t)failure.count)
                            : "";
    report_error(job, "failed-expect", failure.expectation->pairs.at,
                 "expected %s, but '%s' %s '%s' is %s%s%s", outcome_name(found.wanted),
                 subject_entity(model, question.a)->name, link_word(question.one_way),
                 subject_entity(model, question.b)->name, outcome_name(found.answer),
                 situation_text(job->arena, model, found.situation), count);
    if (instance_remark(&found)) {
        report_advice(job, "they are taken to be %s", instance_remark(&found));
    }
    report_section(job, &found, SECTION_REASONS, "", "");
    report_section(job, &found, SECTION_OTHERS, "by contrast, ", "by contrast, ");
    report_section(job, &found, SECTION_EDITS,
                   arena_format(job->arena, "to make it %s, ", outcome_name(found.wanted)),
                   "also ");
}
