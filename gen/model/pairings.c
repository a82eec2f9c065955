/* Resolves the names in rules, joints, events and expectations. */
#include "model/builder.h"

#include "model/selection.h"
#include "model/suggestions.h"

/* For a rule or a joint whose names have been looked up. `prefab` is 0 at the top level. */
static void advise_if_between_groups(const Builder *builder, Pairing pairs, uint32_t prefab,
                                     bool ignores) {
    const Model *model = builder->model;
    Range names = pairing_mentions(pairs);
    Text first = job_text(builder->job, model->mentions[names.first]);
    bool is_one_group = true;
    bool are_teams = prefab == 0;
    for (uint32_t i = names.first; i < names.end; i++) {
        Text name = job_text(builder->job, model->mentions[i]);
        uint32_t shared = map_find(&model->group_names, 0, name);
        if (model->terms[i] != NOT_FOUND ||
            (shared == NOT_FOUND && map_find(&model->group_names, prefab, name) == NOT_FOUND)) {
            return;
        }
        is_one_group &= text_equals_folded(name, first);
        are_teams = are_teams && is_team(model, shared);
    }
    if (are_teams) {
        report_advice(builder->job,
                      "a rule names layers, and asks about teams after 'if', as in "
                      "'ignore * with * if %s team'",
                      is_one_group ? "same" : "other");
    } else if (ignores && is_one_group) {
        report_advice(builder->job, "a group ignores itself by its flag: 'group %.*s ignore'",
                      TEXT_ARGS(first));
    } else if (ignores) {
        report_advice(builder->job, "groups ignore each other under a parent group with 'ignore', "
                                    "as in 'group both ignore { group a; group b }'");
    }
}

/* A query is a set too, but someone who names one here most likely means its ray. */
static void warn_of_queries(const Builder *builder, Selection side, const char *statement) {
    const Model *model = builder->model;
    for (uint32_t i = side.first; i < side.first + side.included; i++) {
        uint32_t term = model->terms[i];
        if (!is_set(term) || !model->sets[term - FIRST_SET_TERM].is_query) {
            continue;
        }
        const Entity *query = term_entity(model, term);
        report_strict_warning(builder->job, "query-in-rule", model->mentions[i],
                              "'%s' is a query: this %s is about its layers, and not about its ray",
                              query->name, statement);
        report_note(builder->job, query->at,
                    "the ray hits just the layers listed here: leave some out with 'except'");
        report_advice(builder->job,
                      "if the layers are meant, declare 'set %s_layers = %s' and "
                      "name that",
                      query->name, query->name);
    }
}

static void resolve_rule(const Builder *builder, const Rule *rule, uint32_t *scratch) {
    size_t errors = builder->job->diagnostics.errors;
    if (rule->matrix != NO_MATRIX) {
        resolve_matrix(builder, &builder->model->matrices[rule->matrix], scratch);
    } else if (resolve_layers(builder, pairing_mentions(rule->pairs))) {
        warn_of_queries(builder, rule->pairs.left, "rule");
        warn_of_queries(builder, rule->pairs.right, "rule");
    } else if (builder->job->diagnostics.errors > errors) {
        advise_if_between_groups(builder, rule->pairs, 0,
                                 rule->relations == ALL_RELATIONS && !rule->holds);
    }
}

/* A search can pass thousands of namesakes, so `found` keeps each answer for the next mention. */
static uint32_t resolve_once(const Builder *builder, Map *found, PartScope scope, Span at) {
    Text name = job_text(builder->job, at);
    uint32_t part = map_find(found, scope.parts.first, name);
    if (part == NOT_FOUND) {
        part = resolve_part(builder->job, builder->model, scope, at, name);
        map_intern(found, scope.parts.first, name, part);
    }
    return part;
}

static void resolve_joint(const Builder *builder, Map *found, const Joint *joint) {
    const Model *model = builder->model;
    size_t errors = builder->job->diagnostics.errors;
    PartScope scope = inside_compound(model, joint->compound);
    Range names = pairing_mentions(joint->pairs);
    for (uint32_t i = names.first; i < names.end; i++) {
        if (!is_star(model->terms[i])) {
            model->terms[i] = resolve_once(builder, found, scope, model->mentions[i]);
        }
    }
    if (builder->job->diagnostics.errors > errors) {
        advise_if_between_groups(builder, joint->pairs, model->parts[joint->compound].prefab, true);
    }
}

/* The first name of each kind on one side of an expectation. */
typedef struct {
    Span layer, shape;
} Named;

static uint32_t resolve_subject(const Builder *builder, Map *found, Span at, Named *named) {
    const Model *model = builder->model;
    Text name = job_text(builder->job, at);
    uint32_t term = map_find(&model->layer_names, 0, name);
    Span *first = term == NOT_FOUND ? &named->shape : &named->layer;
    PartScope shapes = all_shapes(model);
    if (term == NOT_FOUND && map_find(found, shapes.parts.first, name) == NOT_FOUND &&
        find_parts(model, shapes, name).count == 0) {
        report_unknown_item(builder->job, model, at, "layer, set or shape",
                            AMONG_LAYERS | AMONG_SHAPES);
        return NOT_FOUND;
    }
    *first = first->start ? *first : at;
    return term != NOT_FOUND ? term : resolve_once(builder, found, shapes, at);
}

static void report_mixed(const Builder *builder, Named named) {
    Job *job = builder->job;
    Text layer = job_text(job, named.layer);
    report_error(
        job, "wrong-kind", named.layer,
        "'%.*s' is a layer or a set, but this side names a shape: each side takes one kind",
        TEXT_ARGS(layer));
    report_note(job, named.shape, "this is the shape");
    PartMatches hidden = find_parts(builder->model, all_shapes(builder->model), layer);
    if (hidden.count > 0 && builder->model->parts[hidden.parts[0]].parent == NO_PART) {
        report_advice(job, "a layer's name wins over a shape's: rename the shape, or wrap it in a "
                           "body and write its path");
    } else if (hidden.count > 0) {
        report_advice(job,
                      "a layer's name wins over a shape's: write the shape's path, or rename it");
    }
}

static Named resolve_side(const Builder *builder, Map *found, Selection side) {
    const Model *model = builder->model;
    Named named = {NOWHERE, NOWHERE};
    Range names = selection_mentions(side);
    for (uint32_t i = names.first; i < names.end; i++) {
        if (!is_star(model->terms[i])) {
            model->terms[i] = resolve_subject(builder, found, model->mentions[i], &named);
        }
    }
    if (named.layer.start != 0 && named.shape.start != 0) {
        report_mixed(builder, named);
    } else if (named.layer.start != 0) {
        warn_of_queries(builder, side, "'expect'");
    }
    return named;
}

/* A side that is only `*` is of the same kind as the other. */
static bool is_about_shapes(Named side, Named other) {
    return side.shape.start != 0 || (side.layer.start == 0 && other.shape.start != 0);
}

/* A file may include one that was read earlier, so its shapes need not be one run. */
static Word *find_shapes_of_file(const Builder *builder, uint32_t file) {
    const Model *model = builder->model;
    Word *shapes = bits_new(builder->arena, words_for(model->shape_count));
    Word *reached = bits_new(builder->arena, words_for(model->file_count));
    bits_add(reached, file);
    for (size_t i = builder->inclusions.count; i-- > 0;) {
        if (bits_has(reached, builder->inclusions.items[i].includer)) {
            bits_add(reached, builder->inclusions.items[i].included);
        }
    }
    FOR_EACH_BIT (each, reached, words_for(model->file_count)) {
        bits_add_range(shapes, model->files[each].shapes.first, model->files[each].shapes.end);
    }
    return shapes;
}

static void prepare_star_of_shapes(const Builder *builder, Selection side) {
    const Model *model = builder->model;
    Range names = selection_mentions(side);
    for (uint32_t i = names.first; i < names.end; i++) {
        uint32_t file = model->terms[i] - FIRST_STAR_TERM;
        if (is_star(model->terms[i]) && file != 0 && !model->files[file].star_shapes) {
            model->files[file].star_shapes = find_shapes_of_file(builder, file);
        }
    }
}

static void resolve_expectation(const Builder *builder, Map *found, Expectation *expectation) {
    Named left = resolve_side(builder, found, expectation->pairs.left);
    Named right = resolve_side(builder, found, expectation->pairs.right);
    expectation->left_is_shapes = is_about_shapes(left, right);
    expectation->right_is_shapes = is_about_shapes(right, left);
    if (expectation->left_is_shapes) {
        prepare_star_of_shapes(builder, expectation->pairs.left);
    }
    if (expectation->right_is_shapes) {
        prepare_star_of_shapes(builder, expectation->pairs.right);
    }
    if (expectation->apart.start != 0 && !job_failed(builder->job) &&
        !(expectation->left_is_shapes && expectation->right_is_shapes)) {
        report_warning(builder->job, "no-effect", expectation->apart,
                       "'apart' has no effect, as this 'expect' is about layers");
        report_advice(builder->job, "remove it, or name a shape: until then, '*' means layers");
        report_fix(builder->job, expectation->apart, "%s", "");
    }
}

static void resolve_events(Builder *builder) {
    const Model *model = builder->model;
    Map names = {.arena = builder->arena, .folds_case = true};
    give_numbers(builder, KIND_EVENT);
    list_numbers(builder, KIND_EVENT);
    for (uint32_t i = 1; i < model->event_count; i++) {
        const Event *event = &model->events[i];
        uint32_t first = declare(&names, 0, event->entity.name, i);
        if (first != NOT_FOUND) {
            report_duplicate(builder, &event->entity, &model->events[first].entity);
        }
        if (resolve_layers(builder, pairing_mentions(event->pairs))) {
            warn_of_queries(builder, event->pairs.left, "event");
            warn_of_queries(builder, event->pairs.right, "event");
        }
    }
}

void resolve_pairings(Builder *builder) {
    const Model *model = builder->model;
    uint32_t *scratch = NEW_ARRAY(builder->arena, uint32_t, 2 * model->layer_count);
    for (size_t i = 0; i < model->rule_count; i++) {
        resolve_rule(builder, &model->rules[i], scratch);
    }
    Map found = {.arena = builder->arena, .folds_case = true};
    for (size_t i = 0; i < model->joint_count; i++) {
        resolve_joint(builder, &found, &model->joints[i]);
    }
    resolve_events(builder);
    for (size_t i = 0; i < model->expectation_count; i++) {
        resolve_expectation(builder, &found, &model->expectations[i]);
    }
}
