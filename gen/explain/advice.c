/* The edits that would change an outcome. */
#include "explain/reasons.h"

#include "base/limits.h"

void advise_parting_shapes(Story *story) {
    tell(story, NOWHERE, "first move '${b}' to another body: no rule reaches inside one");
}

void advise_joining_bodies(Story *story, uint32_t prefab) {
    const Model *model = story->solution->model;
    Span name = model->parts[model->prefabs[prefab].part].entity.at;
    Step *step = tell(story, NOWHERE, "add this line inside the compound '%.*s'",
                      TEXT_ARGS(span_text(model->sources, name)));
    step->line = "ignore ${body_a} with ${body_b}";
}

void advise_removing_joints(Story *story, JointMatches joints) {
    const Joint *all = story->solution->model->joints;
    for (size_t i = 0; i < joints.count && i < JOINTS_SHOWN; i++) {
        tell(story, all[joints.found[i]].pairs.at,
             "remove this 'ignore', or narrow it until it does not pair '${body_a}' with "
             "'${body_b}'");
    }
    if (joints.count > JOINTS_SHOWN) {
        tell(story, NOWHERE, "do the same with each later 'ignore' that names both bodies");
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
        size_t number = spare_name_number(span_text(model->sources, model->groups[id].entity.at));
        bits_remove(unused, number <= model->group_count ? number : 0);
    }
    size_t number = bits_next(unused, words, 0);
    return number == 1 ? "alone" : arena_format(arena, "alone%zu", number);
}

void advise_leaving_group(Story *story, size_t mrca) {
    const Model *model = story->solution->model;
    const Entity *group = &model->groups[mrca].entity;
    if (!may_share_its_role(story->solution, mrca)) {
        tell(story, group->at, "remove 'ignore' from the group '%s'", group->name);
        return;
    }
    const char *name = unused_group_name(story->arena, model);
    Step *step =
        tell(story, NOWHERE,
             "put the shape '${a}' itself 'in %s', and add this line at the end of ${file}", name);
    step->line = arena_format(story->arena, "group %s", name);
}

static void add_statement(Buffer *line, const char *verb) {
    buffer_format(line, "%s%s ${layer_a} with ${layer_b}", line->length > 0 ? "; " : "", verb);
}

void advise_rule(Story *story, const Ruling *ruling, layerc_interaction wanted) {
    if (ruling_outcome(ruling) == wanted) {
        return;
    }
    Buffer line = {.arena = story->arena};
    Ruling edited = *ruling;
    if (wanted != LAYERC_NONE && ruling_outcome(&edited) == LAYERC_SENSOR) {
        add_statement(&line, "no sense");
        edited.decisions[RELATION_SENSE].holds = false;
    }
    if (wanted == LAYERC_COLLISION && ruling_outcome(&edited) == LAYERC_FLUID) {
        add_statement(&line, "no flow");
    }
    add_statement(&line, expectation_word(wanted));
    Step *step = tell(story, NOWHERE, "add this line at the end of ${file}");
    step->line = buffer_string(&line);
}
