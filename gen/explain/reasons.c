/* The passages on what two things are: their bodies, groups, teams, layers and event. */
#include "explain/reasons.h"

enum { LINKS_AT_EACH_END = 3 };

const char *group_word(const Model *model, size_t group) {
    return is_team(model, group) ? "team" : "group";
}

void tell_same_body(StepList *steps, uint32_t body) {
    const Model *model = steps->solution->model;
    add_step(steps, model->parts[model->bodies[body]].entity.at,
             "both are shapes of the body '${body_a}', and those never interact");
}

void tell_joint(StepList *steps, JointMatches joints) {
    add_step(steps, steps->solution->model->joints[joints.found[0]].pairs.at,
             "their bodies, '${body_a}' and '${body_b}', ignore each other within one instance");
}

void tell_membership(StepList *steps, size_t shape) {
    const Model *model = steps->solution->model;
    const Shape *member = &model->shapes[shape];
    if (member->group == 0) {
        add_step(steps, NOWHERE, "'%s' is in no group", member->entity.name);
        return;
    }
    const Part *giver = &model->parts[member->group_giver];
    const char *group = model->groups[member->group].entity.name;
    if (member->group_giver == member->part) {
        add_step(steps, giver->group_at, "'%s' is in the %s '%s'", member->entity.name,
                 group_word(model, member->group), group);
    } else {
        add_step(steps, giver->group_at, "'%s' inherits the %s '%s' from the %s '%s'",
                 member->entity.name, group_word(model, member->group), group,
                 part_word(giver->kind), part_name(steps->arena, model, member->group_giver));
    }
}

void tell_local_group(StepList *steps, size_t group) {
    const Entity *local = &steps->solution->model->groups[group].entity;
    add_step(steps, local->at,
             "'%s' is local: each instance has its own, so these two do not share it", local->name);
}

static size_t parent_towards(const Solution *solution, size_t group, size_t ancestor) {
    const Group *child = &solution->model->groups[group];
    size_t best = 0;
    for (size_t i = 0; i < child->parent_count; i++) {
        size_t parent = child->parents[i];
        if (parent == ancestor || (!best && matrix_has(solution->ancestors, parent, ancestor))) {
            best = parent;
        }
    }
    return best;
}

size_t tell_path(StepList *steps, size_t group, size_t ancestor) {
    const Solution *solution = steps->solution;
    const Group *groups = solution->model->groups;
    size_t links = 0;
    for (size_t at = group; at != ancestor; at = parent_towards(solution, at, ancestor)) {
        links++;
    }
    size_t skipped = links > 2 * LINKS_AT_EACH_END + 1 ? links - (size_t)2 * LINKS_AT_EACH_END : 0;
    for (size_t i = 0; i < links; i++) {
        size_t parent = parent_towards(solution, group, ancestor);
        if (i < LINKS_AT_EACH_END || i >= LINKS_AT_EACH_END + skipped) {
            add_step(steps, groups[group].entity.at, "the %s '%s' is in '%s'",
                     group_word(solution->model, group), groups[group].entity.name,
                     groups[parent].entity.name);
        } else if (i == LINKS_AT_EACH_END) {
            add_step(steps, NOWHERE, "and so on, through %zu more links", skipped);
        }
        group = parent;
    }
    return links;
}

/* People expect a flag further up to count, so it is worth saying that it does not. */
static const char *remark_on_flags_above(const StepList *steps, size_t mrca) {
    const Group *groups = steps->solution->model->groups;
    BitMatrix ancestors = steps->solution->ancestors;
    FOR_EACH_BIT (above, matrix_row(ancestors, mrca), ancestors.words) {
        if (groups[above].ignore) {
            return arena_format(steps->arena, " (that of '%s', above it, does not count)",
                                groups[above].entity.name);
        }
    }
    return "";
}

void tell_ancestor(StepList *steps, size_t mrca) {
    const Group *group = &steps->solution->model->groups[mrca];
    if (mrca == 0) {
        add_step(steps, NOWHERE, "they have no group in common, so groups have no say");
        return;
    }
    add_step(steps, group->entity.at, "their most recent common ancestor is '%s', which has %s%s",
             group->entity.name, group->ignore ? "'ignore'" : "no 'ignore'",
             group->ignore ? "" : remark_on_flags_above(steps, mrca));
}

static const char *const flag_phrases[FLAG_CHOICES] = {
    [0] = "",
    [FLAG_FLUID] = " a fluid",
    [FLAG_SENSOR] = " a sensor",
    [FLAG_SENSOR | FLAG_FLUID] = " a sensor and a fluid",
};

void tell_shape_layer(StepList *steps, size_t shape) {
    const Model *model = steps->solution->model;
    const Shape *own = &model->shapes[shape];
    add_step(steps, own->entity.at, "'%s' is%s on the layer '%s'", own->entity.name,
             flag_phrases[own->flags], model->layers[own->layer].entity.name);
}

void tell_layer_flags(StepList *steps, size_t layer) {
    const Layer *own = &steps->solution->model->layers[layer];
    if (own->flags != 0) {
        add_step(steps, own->entity.at, "the layer '%s' is%s", own->entity.name,
                 flag_phrases[own->flags]);
    }
}

void tell_team(StepList *steps, size_t shape) {
    const Model *model = steps->solution->model;
    const Shape *member = &model->shapes[shape];
    const Entity *team = &model->groups[model->groups[member->group].team].entity;
    if (team->number != 0) {
        add_step(steps, team->at, "the team of '%s' is '%s'", member->entity.name, team->name);
    }
}

void tell_kinship(StepList *steps, Kinship kinship) {
    add_step(steps, NOWHERE, "%sso their kinship is '%s'",
             kinship == KIN_NEUTRAL ? "the other has no team, " : "", kinship_words(kinship));
}

void tell_event(StepList *steps, PairEvent event) {
    const Entity *entity = &steps->solution->model->events[event.index].entity;
    if (event.index != 0) {
        add_step(steps, entity->at, "they belong to the event '%s'%s", entity->name,
                 event.is_swapped ? ", swapped: as '${b}' with '${a}'" : "");
    }
}
