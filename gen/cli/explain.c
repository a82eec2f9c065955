/* `layerc explain`. */
#include "cli/command.h"

#include "base/terminal.h"
#include "explain/explain.h"
#include "model/selection.h"
#include "model/suggestions.h"

typedef struct {
    bool is_shape;
    size_t id;
} Named;

/* As in an `expect`, a layer's name wins over a shape's. Returns false after an error. */
static bool find_subject(Job *job, const Model *model, const char *typed, Named *subject) {
    Text name = text_of(typed);
    uint32_t term = map_find(&model->layer_names, 0, name);
    if (term < FIRST_SET_TERM) {
        *subject = (Named){false, term};
        return true;
    }
    if (term != NOT_FOUND) {
        report_error(job, "wrong-kind", NOWHERE, "'%s' is a set: name one of its layers", typed);
        report_note(job, model->sets[term - FIRST_SET_TERM].entity.at, "it is declared here");
        return false;
    }
    if (find_parts(model, all_shapes(model), name).count == 0) {
        report_unknown_name(job, model, NOWHERE, name, "layer or shape",
                            AMONG_LAYERS | AMONG_SHAPES);
        return false;
    }
    uint32_t part = resolve_part(job, model, all_shapes(model), NOWHERE, name);
    *subject = (Named){true, part == NO_PART ? 0 : model->parts[part].shapes.first};
    return part != NO_PART;
}

static void report_mixed(Job *job, const Model *model, size_t layer, size_t shape) {
    const char *layer_name = model->layers[layer].entity.name;
    const Shape *other = &model->shapes[shape];
    report_error(job, "wrong-kind", NOWHERE,
                 "'%s' is a layer and '%s' is a shape: name two of one kind", layer_name,
                 other->entity.name);
    report_note(job, other->entity.at, "the shape is on the layer '%s': ask about that and '%s'",
                model->layers[other->layer].entity.name, layer_name);
    PartMatches hidden = find_parts(model, all_shapes(model), text_of(layer_name));
    if (hidden.count > 0) {
        bool has_path = model->parts[hidden.parts[0]].parent != NO_PART;
        report_advice(job, "a layer's name wins over a shape's: %s",
                      has_path ? "write the shape's path"
                               : "rename the shape, or put it in a body");
    }
}

static Status run_explain(Invocation *call) {
    Job *job = call->job;
    Compiled compiled;
    if (!compile_rules_unchecked(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    bool is_pair = call->operands.count == 3;
    Named a = {0};
    Named b = {0};
    bool found = find_subject(job, compiled.model, call->operands.items[1], &a);
    if ((is_pair && !find_subject(job, compiled.model, call->operands.items[2], &b)) || !found) {
        return STATUS_FAILED;
    }
    if (is_pair && a.is_shape != b.is_shape) {
        report_mixed(job, compiled.model, a.is_shape ? b.id : a.id, a.is_shape ? a.id : b.id);
        return STATUS_FAILED;
    }
    Pair pair = {a.is_shape, has_option(call, "--apart"), a.id, b.id};
    (is_pair ? write_explanation : write_partners)(call->out, compiled.solution, pair,
                                                   wants_colour(job->host, HOST_STDOUT));
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--apart", .help = "shapes of one prefab are in two instances"},
    {0},
};

const Command explain_command = {
    .name = "explain",
    .operands = "FILE A [B]",
    .min_operands = 2,
    .max_operands = 3,
    .summary = "say why two layers or two shapes have their outcome",
    .details = "Quotes each line that decides it, and ends with the edit that would change it.\n"
               "With one name, lists what it interacts with. A failed 'expect' does not stop it.\n",
    .options = options,
    .run = run_explain,
};
