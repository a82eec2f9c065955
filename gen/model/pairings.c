/* Resolves the names in rules, joints and expectations. */
#include "model/builder.h"

#include "model/lookup.h"
#include "model/selection.h"

/* The two sides of a pairing are next to each other in Syntax.names. */
static Range names_of(Pairing pairs) {
    return (Range){pairs.left.first,
                   pairs.right.first + pairs.right.included + pairs.right.excluded};
}

/* For an `ignore` whose names have been looked up. `prefab` is 0 at the top level. */
static void advise_if_between_groups(const Builder *builder, Pairing pairs, uint32_t prefab) {
    Range names = names_of(pairs);
    Text first = job_text(builder->job, builder->syntax->names.items[names.first]);
    bool is_one_group = true;
    for (uint32_t i = names.first; i < names.end; i++) {
        if (builder->model->terms[i] != NOT_FOUND) {
            return;
        }
        Text name = job_text(builder->job, builder->syntax->names.items[i]);
        if (map_find(&builder->group_names, prefab, name) == NOT_FOUND &&
            map_find(&builder->group_names, 0, name) == NOT_FOUND) {
            return;
        }
        is_one_group &= text_equals_folded(name, first);
    }
    if (is_one_group) {
        report_advice(builder->job, "a group ignores itself by its flag: 'group %.*s ignore'",
                      TEXT_ARGS(first));
    } else {
        report_advice(builder->job, "groups ignore each other under a parent group with 'ignore', "
                                    "as in 'group both ignore { group a; group b }'");
    }
}

static void resolve_rule(const Builder *builder, const Rule *rule, uint32_t *scratch) {
    if (rule->matrix != NO_MATRIX) {
        resolve_matrix(builder, &builder->syntax->matrices.items[rule->matrix], scratch);
        return;
    }
    resolve_layers(builder, rule->pairs.left);
    resolve_layers(builder, rule->pairs.right);
    if (rule->relations == ALL_RELATIONS && !rule->holds) {
        advise_if_between_groups(builder, rule->pairs, 0);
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
    PartScope scope = inside_compound(builder->model, joint->compound);
    Range names = names_of(joint->pairs);
    for (uint32_t i = names.first; i < names.end; i++) {
        Span at = builder->syntax->names.items[i];
        bool is_all = job_text(builder->job, at).bytes[0] == '*';
        builder->model->terms[i] = is_all ? TERM_ALL : resolve_once(builder, found, scope, at);
    }
    advise_if_between_groups(builder, joint->pairs, builder->model->parts[joint->compound].prefab);
}

/* The first name of each kind in an expectation. */
typedef struct {
    Span layer, shape;
} Named;

static uint32_t resolve_subject(const Builder *builder, Map *found, Span at, Named *named) {
    const Model *model = builder->model;
    Text name = job_text(builder->job, at);
    if (name.bytes[0] == '*') {
        return TERM_ALL;
    }
    uint32_t term = map_find(&model->layer_names, 0, name);
    Span *first = term == NOT_FOUND ? &named->shape : &named->layer;
    PartScope shapes = all_shapes(model);
    if (term == NOT_FOUND && map_find(found, shapes.parts.first, name) == NOT_FOUND &&
        find_parts(model, shapes, name).count == 0) {
        report_unknown_item(builder, at, "layer, set or shape", AMONG_LAYERS | AMONG_SHAPES);
        return NOT_FOUND;
    }
    *first = first->start ? *first : at;
    return term != NOT_FOUND ? term : resolve_once(builder, found, shapes, at);
}

static void report_mixed(const Builder *builder, Named named) {
    Job *job = builder->job;
    Text layer = job_text(job, named.layer);
    report_error(job, "wrong-kind", named.layer,
                 "'%.*s' is a layer or a set, but this 'expect' names a shape: it takes one kind",
                 TEXT_ARGS(layer));
    report_note(job, named.shape, "this is the shape");
    PartMatches hidden = find_parts(builder->model, all_shapes(builder->model), layer);
    if (hidden.count > 0 && builder->syntax->parts.items[hidden.parts[0]].parent == NO_PART) {
        report_advice(job, "a layer's name wins over a shape's: rename the shape, or wrap it in a "
                           "body and write its path");
    } else if (hidden.count > 0) {
        report_advice(job,
                      "a layer's name wins over a shape's: write the shape's path, or rename it");
    }
}

/* Returns whether it is about shapes. */
static bool resolve_expectation(const Builder *builder, Map *found,
                                const Expectation *expectation) {
    Named named = {NOWHERE, NOWHERE};
    Range names = names_of(expectation->pairs);
    for (uint32_t i = names.first; i < names.end; i++) {
        builder->model->terms[i] =
            resolve_subject(builder, found, builder->syntax->names.items[i], &named);
    }
    if (named.layer.start != 0 && named.shape.start != 0) {
        report_mixed(builder, named);
    } else if (expectation->apart.start != 0 && named.shape.start == 0 &&
               !job_failed(builder->job)) {
        report_warning(builder->job, "no-effect", expectation->apart,
                       "'apart' has no effect, as this 'expect' is about layers");
        report_advice(builder->job, "remove it, or name a shape: until then, '*' means layers");
    }
    return named.shape.start != 0;
}

void resolve_pairings(const Builder *builder) {
    const Syntax *syntax = builder->syntax;
    Model *model = builder->model;
    uint32_t *scratch = NEW_ARRAY(builder->arena, uint32_t, 2 * model->layer_count);
    for (size_t i = 0; i < syntax->rules.count; i++) {
        resolve_rule(builder, &syntax->rules.items[i], scratch);
    }
    Map found = {.arena = builder->arena, .folds_case = true};
    for (size_t i = 0; i < syntax->joints.count; i++) {
        resolve_joint(builder, &found, &syntax->joints.items[i]);
    }
    model->expects_shapes = NEW_ARRAY(builder->arena, bool, syntax->expectations.count);
    for (size_t i = 0; i < syntax->expectations.count; i++) {
        model->expects_shapes[i] =
            resolve_expectation(builder, &found, &syntax->expectations.items[i]);
    }
}
