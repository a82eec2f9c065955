/* Options, and the conditions that name them. */
#include "model/build.h"
#include "model/builder.h"

#include "model/suggestions.h"

void declare_options(Builder *builder) {
    Model *model = builder->model;
    give_numbers(builder, KIND_OPTION);
    list_numbers(builder, KIND_OPTION);
    for (uint32_t i = 0; i < model->option_count; i++) {
        const Entity *option = &model->options[i].entity;
        uint32_t first = declare(&model->option_names, 0, option->name, i);
        if (first != NOT_FOUND) {
            report_duplicate(builder, option, &model->options[first].entity);
        }
        model->default_options |= ((builder->options_on >> i) & 1) << option->number;
    }
}

static void report_unknown_option(Job *job, const Model *model, Span at) {
    Suggestion suggestion = {.typed = job_text(job, at)};
    if (text_equals_folded(suggestion.typed, text_of(kinship_words(KIN_NEUTRAL)))) {
        report_error(job, "unknown-name", at, "'neutral' cannot be named in a condition");
        report_advice(job, "name no kinship: a question about two layers is then neutral; a rule "
                           "is then for teams too, so undo it for them below");
        return;
    }
    for (size_t i = 0; i < model->option_count; i++) {
        suggestion_consider(&suggestion, text_of(model->options[i].entity.name));
    }
    if (report_not_found(job, model, at, &suggestion, "option") && suggestion.best.length == 0) {
        report_advice(job,
                      "declare it with 'option %.*s'; the other conditions are 'same team', "
                      "'other team' and 'same owner'",
                      TEXT_ARGS(suggestion.typed));
        fix_by_declaring(job, model, at, "option");
    }
}

/* Returns the option's index, or NOT_FOUND after an error. */
static uint32_t add_option(Job *job, const Model *model, Span name, bool is_negated,
                           Condition *condition) {
    uint32_t index = map_find(&model->option_names, 0, job_text(job, name));
    if (index == NOT_FOUND) {
        report_unknown_option(job, model, name);
    } else {
        *(is_negated ? &condition->off : &condition->on) |=
            (uint8_t)(1U << model->options[index].entity.number);
    }
    return index;
}

void resolve_conditions(const Builder *builder) {
    const Model *model = builder->model;
    for (size_t i = 0; i < builder->conditions.count; i++) {
        OpenCondition open = builder->conditions.items[i];
        for (unsigned j = 0; j < open.syntax.options; j++) {
            model->terms[open.first_mention + j] =
                add_option(builder->job, model, model->mentions[open.first_mention + j],
                           (open.syntax.negated >> j) & 1, open.condition);
        }
    }
}

bool read_condition(Job *job, const Model *model, const char *source, const char *text,
                    Condition *condition) {
    size_t errors = job->diagnostics.errors;
    const SourceFile *file = sources_add(&job->sources, source, text_of(text));
    ConditionSyntax typed;
    const Syntax *syntax = parse_lone_condition(job, file, &typed);
    *condition = (Condition){.kinship = typed.kinship};
    for (unsigned i = 0; i < typed.options; i++) {
        add_option(job, model, syntax->mentions.items[i], (typed.negated >> i) & 1, condition);
    }
    if (condition->on & condition->off) {
        report_error(job, "never-applies", (Span){file->start, (uint32_t)file->text.length},
                     "this asks for an option to be both on and off");
    }
    return job->diagnostics.errors == errors;
}
