/* `layerc explain`: finds the layers or shapes that were named, and the situation. */
#include "cli/command.h"

#include "base/terminal.h"
#include "explain/explain.h"
#include "model/build.h"
#include "model/selection.h"
#include "model/suggestions.h"
#include "solve/team_warnings.h"

/* As in an `expect`, a layer's name wins over a shape's. Returns false after an error. */
static bool find_subject(Job *job, const Model *model, const char *typed, Subject *subject) {
    Text name = text_of(typed);
    uint32_t term = map_find(&model->layer_names, 0, name);
    if (term < FIRST_SET_TERM) {
        *subject = (Subject){false, term};
        return true;
    }
    if (term != NOT_FOUND) {
        const Set *set = &model->sets[term - FIRST_SET_TERM];
        report_error(job, "wrong-kind", NOWHERE, "'%s' is a %s", typed,
                     set->is_query
                         ? "query: it finds the layers that it lists, and no rule has a say"
                         : "set: name one of its layers");
        report_note(job, set->entity.at, "it is declared here");
        return false;
    }
    if (find_parts(model, all_shapes(model), name).count == 0) {
        report_unknown_name(job, model, NOWHERE, name, "layer or shape",
                            AMONG_LAYERS | AMONG_SHAPES);
        return false;
    }
    uint32_t part = resolve_part(job, model, all_shapes(model), NOWHERE, name);
    *subject = (Subject){true, part == NO_PART ? 0 : model->parts[part].shapes.first};
    return part != NO_PART;
}

/* Reports all that is wrong with it. */
static bool read_question(Invocation *call, const Model *model, Question *question) {
    *question = (Question){.apart = has_option(call, "--apart"),
                           .one_way = has_option(call, "--responses")};
    bool is_good = find_subject(call->job, model, call->operands.items[1], &question->a);
    if (call->operands.count == 3) {
        is_good &= find_subject(call->job, model, call->operands.items[2], &question->b);
    }
    const char *condition = option_value(call, "--if", NULL);
    if (condition && !read_condition(call->job, model, "--if", condition, &question->condition)) {
        return false;
    }
    return is_good;
}

/* People type the question as they would a rule. */
static Status refuse_more_operands(Invocation *call) {
    const char *const *words = call->operands.items;
    if (text_equals_folded(text_of(words[2]), text_of("with"))) {
        return usage_error(call, "unexpected 'with': write 'layerc explain %s %s %s'", words[0],
                           words[1], words[3]);
    }
    return usage_error(call, "unexpected '%s': 'explain' takes %s%s", words[3],
                       call->command->operands,
                       strcmp(words[3], "if") == 0 ? ", and a condition after --if" : "");
}

static Status run_explain(Invocation *call) {
    if (call->operands.count > 3) {
        return refuse_more_operands(call);
    }
    Compiled compiled;
    Question question;
    if (!compile_rules_unchecked(call, call->operands.items[0], &compiled) ||
        !read_question(call, compiled.model, &question)) {
        return STATUS_FAILED;
    }
    (call->operands.count == 3 ? write_explanation : write_partners)(
        call->out, compiled.solution, question, wants_colour(call->job->host, HOST_STDOUT));
    remark_on_kinship(call->job, compiled.model, question.condition);
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--if",
     .value = "CONDITION",
     .help = "the situation, such as \"same team and not cheats\""},
    {.name = "--responses", .help = "ask how A responds to B, not for their outcome"},
    {.name = "--apart", .help = "shapes of one prefab are in two instances"},
    {0},
};

const Command explain_command = {
    .name = "explain",
    .operands = "FILE A [B]",
    .min_operands = 2,
    .max_operands = SIZE_MAX,
    .summary = "say why two layers or shapes have their outcome",
    .details = "Quotes each line that decides it, and ends with the edit that would change it.\n"
               "With one name, lists what it interacts with. A failed 'expect' does not stop it.\n",
    .options = options,
    .run = run_explain,
};
