#include "explain/reasons.h"

#include "base/sizes.h"
#include "base/unicode.h"
#include "model/selection.h"

enum { QUOTE_BYTES = 240, LINKS_AT_EACH_END = 3 };

Step *tell(Story *story, Span at, const char *format, ...) {
    Buffer text = {.arena = story->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    Step step = {.at = at, .text = buffer_string(&text)};
    LIST_ADD(story->arena, story->steps, step);
    return &story->steps.items[story->steps.count - 1];
}

static Text trimmed(Text text) {
    while (text.length > 0 && (unsigned char)text.bytes[0] <= ' ') {
        text = (Text){text.bytes + 1, text.length - 1};
    }
    while (text.length > 0 && (unsigned char)text.bytes[text.length - 1] <= ' ') {
        text.length--;
    }
    return text;
}

const char *quote_source(Arena *arena, const Sources *sources, Span at) {
    Place place = span_place(sources, at);
    size_t first = place.offset > QUOTE_BYTES / 2 ? place.offset : 0;
    size_t end = place.offset + at.length;
    end = larger(end, place.line_text.length);
    Text rest = {place.line_text.bytes + first, end - first};
    bool is_clipped = rest.length > QUOTE_BYTES;
    rest.length = is_clipped ? QUOTE_BYTES : rest.length;
    for (int i = 0; is_clipped && i < 3; i++) {
        rest.length -= ((unsigned char)rest.bytes[rest.length] & 0xC0) == 0x80;
    }
    Buffer quote = {.arena = arena};
    buffer_add(&quote, first > 0 ? "..." : "");
    while (rest.length > 0) {
        bool has_line_feed = memchr(rest.bytes, '\n', rest.length) != NULL;
        add_printable(&quote, trimmed(text_split(&rest, has_line_feed ? '\n' : '\r')));
        buffer_add(&quote, rest.length > 0 ? "\n    " : "");
    }
    buffer_add(&quote, is_clipped ? "..." : "");
    return buffer_string(&quote);
}

static uint32_t first_joint_from(const Model *model, uint32_t prefab) {
    Range range = {0, (uint32_t)model->joint_count};
    while (range.first < range.end) {
        uint32_t middle = range.first + (range.end - range.first) / 2;
        bool is_before = model->parts[model->joints[middle].compound].prefab < prefab;
        range = is_before ? (Range){middle + 1, range.end} : (Range){range.first, middle};
    }
    return range.first;
}

Range joints_of_prefab(const Model *model, uint32_t prefab) {
    return (Range){first_joint_from(model, prefab), first_joint_from(model, prefab + 1)};
}

static bool joins(const Model *model, const Joint *joint, uint32_t left, uint32_t right) {
    return selection_has_body(model, joint->pairs.left, joint->compound, left) &&
           selection_has_body(model, joint->pairs.right, joint->compound, right);
}

JointMatches find_joints(const Model *model, Range joints, uint32_t body_a, uint32_t body_b) {
    JointMatches matches = {{0}, 0};
    for (uint32_t i = joints.first; i < joints.end && matches.count <= JOINTS_SHOWN; i++) {
        const Joint *joint = &model->joints[i];
        if (joins(model, joint, body_a, body_b) || joins(model, joint, body_b, body_a)) {
            if (matches.count < JOINTS_SHOWN) {
                matches.found[matches.count] = i;
            }
            matches.count++;
        }
    }
    return matches;
}

void tell_same_body(Story *story, uint32_t body) {
    const Model *model = story->solution->model;
    tell(story, model->parts[model->bodies[body]].entity.at,
         "both are shapes of the body '${body_a}', and those never interact");
}

void tell_joint(Story *story, JointMatches joints) {
    tell(story, story->solution->model->joints[joints.found[0]].pairs.at,
         "their bodies, '${body_a}' and '${body_b}', ignore each other within one instance");
}

void tell_membership(Story *story, size_t shape) {
    const Model *model = story->solution->model;
    const Shape *member = &model->shapes[shape];
    if (member->group == 0) {
        tell(story, NOWHERE, "'%s' is in no group", member->entity.name);
        return;
    }
    const Part *giver = &model->parts[member->group_giver];
    const char *group = model->groups[member->group].entity.name;
    if (member->group_giver == member->part) {
        tell(story, giver->group_at, "'%s' is in the group '%s'", member->entity.name, group);
    } else {
        tell(story, giver->group_at, "'%s' inherits the group '%s' from the %s '%s'",
             member->entity.name, group, part_word(giver->kind),
             part_name(story->arena, model, member->group_giver));
    }
}

void tell_local_group(Story *story, size_t group) {
    const Entity *local = &story->solution->model->groups[group].entity;
    tell(story, local->at, "'%s' is local: each instance has its own, so these two do not share it",
         local->name);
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

size_t tell_path(Story *story, size_t group, size_t ancestor) {
    const Solution *solution = story->solution;
    const Group *groups = solution->model->groups;
    size_t links = 0;
    for (size_t at = group; at != ancestor; at = parent_towards(solution, at, ancestor)) {
        links++;
    }
    size_t skipped = links > 2 * LINKS_AT_EACH_END + 1 ? links - (size_t)2 * LINKS_AT_EACH_END : 0;
    for (size_t i = 0; i < links; i++) {
        size_t parent = parent_towards(solution, group, ancestor);
        if (i < LINKS_AT_EACH_END || i >= LINKS_AT_EACH_END + skipped) {
            tell(story, groups[group].entity.at, "the group '%s' is in '%s'",
                 groups[group].entity.name, groups[parent].entity.name);
        } else if (i == LINKS_AT_EACH_END) {
            tell(story, NOWHERE, "and so on, through %zu more links", skipped);
        }
        group = parent;
    }
    return links;
}

/* People expect a flag further up to count, so it is worth saying that it does not. */
static const char *remark_on_flags_above(const Story *story, size_t mrca) {
    const Group *groups = story->solution->model->groups;
    BitMatrix ancestors = story->solution->ancestors;
    FOR_EACH_BIT (above, matrix_row(ancestors, mrca), ancestors.words) {
        if (groups[above].ignore) {
            return arena_format(story->arena, " (that of '%s', above it, does not count)",
                                groups[above].entity.name);
        }
    }
    return "";
}

void tell_ancestor(Story *story, size_t mrca) {
    const Group *group = &story->solution->model->groups[mrca];
    if (mrca == 0) {
        tell(story, NOWHERE, "they have no group in common, so groups have no say");
        return;
    }
    tell(story, group->entity.at, "their most recent common ancestor is '%s', which has %s%s",
         group->entity.name, group->ignore ? "'ignore'" : "no 'ignore'",
         group->ignore ? "" : remark_on_flags_above(story, mrca));
}

static const char *const flag_phrases[FLAG_CHOICES] = {
    [0] = "",
    [FLAG_FLUID] = " a fluid",
    [FLAG_SENSOR] = " a sensor",
    [FLAG_SENSOR | FLAG_FLUID] = " a sensor and a fluid",
};

void tell_shape_layer(Story *story, size_t shape) {
    const Model *model = story->solution->model;
    const Shape *own = &model->shapes[shape];
    tell(story, own->entity.at, "'%s' is%s on the layer '%s'", own->entity.name,
         flag_phrases[own->flags], model->layers[own->layer].entity.name);
}

void tell_layer_flags(Story *story, size_t layer) {
    const Layer *own = &story->solution->model->layers[layer];
    if (own->flags != 0) {
        tell(story, own->entity.at, "the layer '%s' is%s", own->entity.name,
             flag_phrases[own->flags]);
    }
}

layerc_interaction ruling_outcome(const Ruling *ruling) {
    return layerc_impl_outcome(
        ruling->decisions[RELATION_COLLIDE].holds,
        (ruling->flags & FLAG_FLUID) && ruling->decisions[RELATION_FLOW].holds,
        (ruling->flags & FLAG_SENSOR) && ruling->decisions[RELATION_SENSE].holds);
}

static void tell_decision(Story *story, Decision decision, const char *relations,
                          const char *ending) {
    if (!decision.rule) {
        tell(story, NOWHERE, "no rule turns %s off for '${layer_a}' with '${layer_b}'", relations);
        return;
    }
    bool is_cell = decision.rule->matrix != NO_MATRIX;
    const char *cell = decision.holds ? "a Y in this row" : "an N in this row";
    Step *step = tell(story, decision.at, "%s turns %s %s for '${layer_a}' with '${layer_b}'%s",
                      is_cell ? cell : "this rule", relations, decision.holds ? "on" : "off",
                      decision.holds ? "" : ending);
    step->is_cell = is_cell;
}

void tell_ruling(Story *story, const Ruling *ruling) {
    static const char *const endings[RELATION_COUNT] = {
        [RELATION_COLLIDE] = "",
        [RELATION_FLOW] = ", so the fluid falls through to the next kind",
        [RELATION_SENSE] = ", so the sensor falls through to the next kind"};
    Relation tried[RELATION_COUNT] = {RELATION_SENSE};
    size_t count = ruling->flags & FLAG_SENSOR ? 1 : 0;
    if (ruling->flags & FLAG_FLUID) {
        tried[count++] = RELATION_FLOW;
    }
    tried[count++] = RELATION_COLLIDE;

    /* One `ignore` often turns them all off, and is then quoted once. */
    Buffer relations = {.arena = story->arena};
    for (size_t i = 0; i < count; i++) {
        Decision decision = ruling->decisions[tried[i]];
        bool goes_on = !decision.holds && i + 1 < count &&
                       ruling->decisions[tried[i + 1]].rule == decision.rule;
        buffer_add(&relations, relations.length == 0 ? "" : goes_on ? ", " : " and ");
        buffer_format(&relations, "'%s'", relation_word(tried[i]));
        if (!goes_on) {
            tell_decision(story, decision, buffer_string(&relations), endings[tried[i]]);
            relations.length = 0;
        }
        if (decision.holds) {
            return;
        }
    }
}
