/* Words the edits that would change an answer, one for each thing that stands in the way. */
#include "explain/advice.h"

#include "base/limits.h"
#include "explain/reasons.h"

void advise_parting_shapes(StepList *steps) {
    add_step(steps, NOWHERE, "first move '${b}' to another body: no rule reaches inside one");
}

void advise_joining_bodies(StepList *steps, uint32_t prefab) {
    const Model *model = steps->solution->model;
    Step *step = add_step(steps, NOWHERE, "add this line inside the compound '%s'",
                          model->parts[model->prefabs[prefab].part].entity.name);
    step->line = "ignore ${body_a} with ${body_b}";
}

void advise_removing_joints(StepList *steps, JointMatches joints) {
    const Joint *all = steps->solution->model->joints;
    for (size_t i = 0; i < joints.count && i < JOINTS_SHOWN; i++) {
        add_step(steps, all[joints.found[i]].pairs.at,
                 "remove this 'ignore', or narrow it until it does not pair '${body_a}' with "
                 "'${body_b}'");
    }
    if (joints.count > JOINTS_SHOWN) {
        add_step(steps, NOWHERE, "do the same with each later 'ignore' that names both bodies");
    }
}

/* Whether some pair might have a second MRCA beside `group`, whose flag must then agree with it.
 * That takes a group below it with an ancestor that is neither above nor below it. */
static bool may_share_its_role(const Solution *solution, size_t group) {
    BitMatrix ancestors = solution->ancestors;
    for (size_t below = 1; below < solution->model->group_count; below++) {
        const Group *child = &solution->model->groups[below];
        for (size_t i = 0; i < child->parent_count && matrix_has(ancestors, below, group); i++) {
            size_t parent = child->parents[i];
            if (!matrix_has(ancestors, parent, group) && !matrix_has(ancestors, group, parent)) {
                return true;
            }
        }
    }
    return false;
}

bool advice_moves_shape(const Solution *solution, size_t mrca) {
    /* The teams of one `team NAME[COUNT]` have one flag between them. */
    const Group *groups = solution->model->groups;
    for (size_t id = 1; id < solution->model->group_count && groups[mrca].ignore; id++) {
        if (groups[id].entity.at.start == groups[mrca].entity.at.start &&
            may_share_its_role(solution, id)) {
            return true;
        }
    }
    return false;
}

/* 1 for the name `alone`, N for `aloneN`, and 0 for any other. */
static size_t spare_name_number(Text name) {
    Text stem = text_of("alone");
    if (name.length < stem.length || !text_equals_folded((Text){name.bytes, stem.length}, stem)) {
        return 0;
    }
    size_t number = name.length == stem.length;
    for (size_t i = stem.length; i < name.length; i++) {
        if (!is_digit(name.bytes[i]) || number > MAX_GROUPS) {
            return 0;
        }
        number = number * 10 + hex_digit_value(name.bytes[i]);
    }
    return number;
}

static const char *unused_group_name(Arena *arena, const Model *model) {
    size_t words = words_for(model->group_count + 1);
    Word *unused = bits_new(arena, words);
    bits_add_range(unused, 1, model->group_count + 1);
    for (size_t id = 1; id < model->group_count; id++) {
        size_t number = spare_name_number(text_of(model->groups[id].own_name));
        bits_remove(unused, number <= model->group_count ? number : 0);
    }
    size_t number = bits_next(unused, words, 0);
    return number == 1 ? "alone" : arena_format(arena, "alone%zu", number);
}

void advise_leaving_group(StepList *steps, size_t mrca) {
    const Model *model = steps->solution->model;
    const Entity *group = &model->groups[mrca].entity;
    if (!advice_moves_shape(steps->solution, mrca)) {
        add_step(steps, group->at, "remove 'ignore' from the %s '%s'", group_word(model, mrca),
                 group->name);
        return;
    }
    const char *name = unused_group_name(steps->arena, model);
    Step *step = add_step(
        steps, NOWHERE,
        "put the shape '${a}' itself 'in %s', and add this line at the end of ${file}", name);
    step->line = arena_format(steps->arena, "group %s", name);
}

void advise_flag(StepList *steps, Subject a, layerc_interaction wanted) {
    add_step(steps, subject_entity(steps->solution->model, a)->at,
             "add '%s' to the declaration of '${a}' or of '${b}': neither is a %s%s",
             outcome_name(wanted), outcome_name(wanted),
             a.is_shape ? "" : ", and one needs a 'layer' statement of its own");
}

static void add_statement(Buffer *line, const char *verb, const Ruling *ruling) {
    buffer_format(line, "%s%s ${layer_a} %s ${layer_b}${if}", line->length > 0 ? "; " : "", verb,
                  link_word(ruling->one_way));
}

void advise_rule(StepList *steps, const Ruling *ruling, layerc_interaction wanted) {
    if (ruling_answer(ruling) == wanted) {
        return;
    }
    Buffer line = {.arena = steps->arena};
    unsigned relations = ruling_relations(ruling);
    if (wanted != LAYERC_NONE && response_of(relations, ruling->flags) == LAYERC_SENSOR) {
        add_statement(&line, "no sense", ruling);
        relations &= ~(1U << RELATION_SENSE);
    }
    if (wanted == LAYERC_COLLISION && response_of(relations, ruling->flags) == LAYERC_FLUID) {
        add_statement(&line, "no flow", ruling);
    }
    add_statement(&line, expectation_word(wanted), ruling);
    Step *step = add_step(steps, NOWHERE, "add this line at the end of ${file}");
    step->line = buffer_string(&line);
}
