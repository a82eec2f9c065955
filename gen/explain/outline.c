/* report/answers.js strings the same passages together, in the same order. */
#include "explain/outline.h"

#include "base/template.h"

const char *subject_name(const Model *model, bool is_shape, size_t id) {
    return is_shape ? model->shapes[id].entity.name : model->layers[id].entity.name;
}

static bool in_one_prefab(const Model *model, Pair pair) {
    return pair.of_shapes && model->shapes[pair.a].prefab == model->shapes[pair.b].prefab;
}

static bool in_one_instance(const Model *model, Pair pair) {
    return in_one_prefab(model, pair) && !pair.apart && pair.a != pair.b;
}

const char *instance_remark(const Model *model, Pair pair) {
    if (!in_one_prefab(model, pair)) {
        return NULL;
    }
    return in_one_instance(model, pair) ? "in one instance" : "in two instances";
}

static size_t layer_of(const Model *model, Pair pair, size_t id) {
    return pair.of_shapes ? model->shapes[id].layer : id;
}

static unsigned flags_of(const Model *model, Pair pair) {
    unsigned flags = model->layers[layer_of(model, pair, pair.a)].flags |
                     model->layers[layer_of(model, pair, pair.b)].flags;
    return flags | (pair.of_shapes ? model->shapes[pair.a].flags | model->shapes[pair.b].flags : 0);
}

static layerc_interaction outcome_by_layers(const Solution *solution, Pair pair) {
    const Model *model = solution->model;
    return layer_outcome(solution, layer_of(model, pair, pair.a), layer_of(model, pair, pair.b),
                         flags_of(model, pair));
}

layerc_interaction pair_outcome(const Solution *solution, Pair pair) {
    return pair.of_shapes
               ? shape_outcome(solution, pair.a, pair.b, !in_one_instance(solution->model, pair))
               : outcome_by_layers(solution, pair);
}

layerc_interaction likely_wish(const Solution *solution, Pair pair) {
    if (pair_outcome(solution, pair) != LAYERC_NONE) {
        return LAYERC_NONE;
    }
    layerc_interaction hidden = outcome_by_layers(solution, pair);
    return hidden != LAYERC_NONE ? hidden : natural_outcome(flags_of(solution->model, pair));
}

static Ruling ruling_of(const Model *model, Pair pair) {
    Ruling ruling = {.flags = flags_of(model, pair)};
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        ruling.decisions[relation] =
            find_decision(model, default_situation(model), relation, layer_of(model, pair, pair.a),
                          layer_of(model, pair, pair.b));
    }
    return ruling;
}

/* What steps 1 to 3 of the outcome find. */
typedef struct {
    bool same_body;
    JointMatches joints;
    size_t mrca;
} Ties;

static Ties kinship_of(const Solution *solution, Pair pair) {
    const Model *model = solution->model;
    const Shape *a = &model->shapes[pair.a];
    const Shape *b = &model->shapes[pair.b];
    bool together = in_one_instance(model, pair);
    Ties kinship = {.same_body = together && a->body == b->body,
                    .mrca = group_mrca(solution, a->group, b->group, !together)};
    if (together && !kinship.same_body) {
        kinship.joints = find_joints(model, joints_of_prefab(model, a->prefab), a->body, b->body);
    }
    return kinship;
}

static void tell_groups(Story *story, Pair pair, size_t mrca) {
    size_t a = story->solution->model->shapes[pair.a].group;
    size_t b = story->solution->model->shapes[pair.b].group;
    if (a == 0 && b == 0) {
        return;
    }
    tell_membership(story, pair.a);
    if (pair.b != pair.a) {
        tell_membership(story, pair.b);
    }
    size_t mrca_together = group_mrca(story->solution, a, b, false);
    if (mrca_together != mrca && story->solution->model->groups[mrca_together].prefab != 0) {
        tell_local_group(story, mrca_together);
    }
    if (mrca != 0) {
        tell_path(story, a, mrca);
        tell_path(story, b == a ? mrca : b, mrca);
    }
    tell_ancestor(story, mrca);
}

/* Returns whether their layers get a say. */
static bool tell_shapes(Story *story, Pair pair) {
    const Model *model = story->solution->model;
    Ties kinship = kinship_of(story->solution, pair);
    if (kinship.same_body) {
        tell_same_body(story, model->shapes[pair.a].body);
        return false;
    }
    if (kinship.joints.count > 0) {
        tell_joint(story, kinship.joints);
        return false;
    }
    tell_groups(story, pair, kinship.mrca);
    if (model->groups[kinship.mrca].ignore) {
        return false;
    }
    tell_shape_layer(story, pair.a);
    if (pair.b != pair.a) {
        tell_shape_layer(story, pair.b);
    }
    return true;
}

static const char *body_name(Arena *arena, const Model *model, Pair pair, size_t id) {
    return pair.of_shapes ? part_name(arena, model, model->bodies[model->shapes[id].body]) : "";
}

static void fill_in_names(Story *story, Pair pair) {
    const Model *model = story->solution->model;
    Bindings names = bindings_new(story->arena);
    bind_text(&names, "a", subject_name(model, pair.of_shapes, pair.a));
    bind_text(&names, "b", subject_name(model, pair.of_shapes, pair.b));
    bind_text(&names, "layer_a", subject_name(model, false, layer_of(model, pair, pair.a)));
    bind_text(&names, "layer_b", subject_name(model, false, layer_of(model, pair, pair.b)));
    bind_text(&names, "body_a", body_name(story->arena, model, pair, pair.a));
    bind_text(&names, "body_b", body_name(story->arena, model, pair, pair.b));
    bind_text(&names, "file", root_path(model));
    for (size_t i = 0; i < story->steps.count; i++) {
        Step *step = &story->steps.items[i];
        step->text = fill_template(&names, step->text);
        step->line = step->line ? fill_template(&names, step->line) : NULL;
    }
}

Story reasons_for(Arena *arena, const Solution *solution, Pair pair) {
    const Model *model = solution->model;
    Story story = {.arena = arena, .solution = solution};
    if (!pair.of_shapes || tell_shapes(&story, pair)) {
        tell_layer_flags(&story, layer_of(model, pair, pair.a));
        if (layer_of(model, pair, pair.b) != layer_of(model, pair, pair.a)) {
            tell_layer_flags(&story, layer_of(model, pair, pair.b));
        }
        Ruling ruling = ruling_of(model, pair);
        tell_ruling(&story, &ruling);
    }
    fill_in_names(&story, pair);
    return story;
}

/* Returns whether their layers may need an edit too. */
static bool advise_on_shapes(Story *story, Pair pair, layerc_interaction wanted) {
    const Model *model = story->solution->model;
    Ties kinship = kinship_of(story->solution, pair);
    if (kinship.same_body) {
        advise_parting_shapes(story);
        return false;
    }
    if (wanted == LAYERC_NONE && in_one_instance(model, pair)) {
        advise_joining_bodies(story, model->shapes[pair.a].prefab);
        return false;
    }
    advise_removing_joints(story, kinship.joints);
    if (model->groups[kinship.mrca].ignore) {
        advise_leaving_group(story, kinship.mrca);
    }
    return true;
}

static void advise_on_layers(Story *story, Pair pair, layerc_interaction wanted) {
    const Model *model = story->solution->model;
    Ruling ruling = ruling_of(model, pair);
    unsigned needed = wanted == LAYERC_SENSOR  ? FLAG_SENSOR
                      : wanted == LAYERC_FLUID ? FLAG_FLUID
                                               : 0;
    if (needed & ~ruling.flags) {
        tell(story,
             pair.of_shapes ? model->shapes[pair.a].entity.at : model->layers[pair.a].entity.at,
             "add '%s' to the declaration of '${a}' or of '${b}': neither is a %s%s",
             outcome_name(wanted), outcome_name(wanted),
             pair.of_shapes ? "" : ", and one needs a 'layer' statement of its own");
        ruling.flags |= needed;
    }
    advise_rule(story, &ruling, wanted);
}

Story edits_for(Arena *arena, const Solution *solution, Pair pair, layerc_interaction wanted) {
    Story story = {.arena = arena, .solution = solution};
    if (!pair.of_shapes || advise_on_shapes(&story, pair, wanted)) {
        advise_on_layers(&story, pair, wanted);
    }
    fill_in_names(&story, pair);
    return story;
}
