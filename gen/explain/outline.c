/* Says which passages an explanation has, and in what order, and strings them together. */
#include "explain/outline.h"

#include "base/template.h"
#include "explain/advice.h"
#include "explain/reasons.h"

static const Model *model_of(const Findings *found) {
    return found->solution->model;
}

static const Shape *first_shape(const Findings *found) {
    return &model_of(found)->shapes[found->question.a.id];
}

static void for_each_shape(StepList *steps, const Findings *found,
                           void (*tell)(StepList *steps, size_t shape)) {
    Subject a = found->question.a;
    Subject b = found->question.b;
    if (a.is_shape) {
        tell(steps, a.id);
    }
    if (b.is_shape && !(a.is_shape && a.id == b.id)) {
        tell(steps, b.id);
    }
}

static void same_body(StepList *steps, const Findings *found) {
    tell_same_body(steps, first_shape(found)->body);
}

static void joint(StepList *steps, const Findings *found) {
    tell_joint(steps, found->joints);
}

static void membership(StepList *steps, const Findings *found) {
    for_each_shape(steps, found, tell_membership);
}

static void local_group(StepList *steps, const Findings *found) {
    size_t mrca_together = group_mrca(found->solution, first_shape(found)->group,
                                      subject_group(model_of(found), found->question.b), false);
    if (mrca_together != found->mrca && model_of(found)->groups[mrca_together].prefab != 0) {
        tell_local_group(steps, mrca_together);
    }
}

static void path(StepList *steps, const Findings *found) {
    size_t a = first_shape(found)->group;
    size_t b = subject_group(model_of(found), found->question.b);
    if (found->mrca != 0) {
        tell_path(steps, a, found->mrca);
        tell_path(steps, b == a ? found->mrca : b, found->mrca);
    }
}

static void ancestor(StepList *steps, const Findings *found) {
    tell_ancestor(steps, found->mrca);
}

static void team(StepList *steps, const Findings *found) {
    for_each_shape(steps, found, tell_team);
}

static void kinship(StepList *steps, const Findings *found) {
    tell_kinship(steps, found->situation.kinship);
}

static void shape_layer(StepList *steps, const Findings *found) {
    for_each_shape(steps, found, tell_shape_layer);
}

static void layer_flags(StepList *steps, const Findings *found) {
    tell_layer_flags(steps, found->layers.a);
    if (found->layers.b != found->layers.a) {
        tell_layer_flags(steps, found->layers.b);
    }
}

static void ruling(StepList *steps, const Findings *found) {
    tell_ruling(steps, &found->ruling);
}

static void event(StepList *steps, const Findings *found) {
    tell_event(steps, layer_event(found->solution, found->layers.a, found->layers.b));
}

static void other_direction(StepList *steps, const Findings *found) {
    tell_other_direction(steps, &found->ruling);
}

static void other_situations(StepList *steps, const Findings *found) {
    tell_other_situations(steps, found->layers, found->answer);
}

static void part_shapes(StepList *steps, const Findings *found) {
    (void)found;
    advise_parting_shapes(steps);
}

static void join_bodies(StepList *steps, const Findings *found) {
    advise_joining_bodies(steps, first_shape(found)->prefab);
}

static void remove_joints(StepList *steps, const Findings *found) {
    advise_removing_joints(steps, found->joints);
}

static void leave_group(StepList *steps, const Findings *found) {
    advise_leaving_group(steps, found->mrca);
}

/* Only an `expect` can want an answer that the flags do not allow. */
static void new_rule(StepList *steps, const Findings *found) {
    static const unsigned needs[] = {[LAYERC_FLUID] = FLAG_FLUID, [LAYERC_SENSOR] = FLAG_SENSOR};
    Ruling edited = found->edited_ruling;
    if (needs[found->wanted] & ~edited.flags) {
        advise_flag(steps, found->question.a, found->wanted);
        edited.flags |= needs[found->wanted];
    }
    advise_rule(steps, &edited, found->wanted);
}

enum {
    SAME_BODY = 1 << FACT_SAME_BODY,
    JOINED = 1 << FACT_JOINED,
    GROUPED = 1 << FACT_GROUPED,
    IGNORED = 1 << FACT_IGNORED,
    BY_TEAMS = 1 << FACT_BY_TEAMS,
    WANTS_JOINT = 1 << FACT_WANTS_JOINT,
    RULES_AGREE = 1 << FACT_RULES_AGREE,
    BODIES_DECIDE = SAME_BODY | JOINED,
    PASS_THROUGH = BODIES_DECIDE | IGNORED
};

#define PASSAGE(name) .passage = #name, .tell = (name)

static const OutlineEntry outline[] = {
    {SECTION_REASONS, PASSAGE(same_body), .when = SAME_BODY},
    {SECTION_REASONS, PASSAGE(joint), .when = JOINED},
    {SECTION_REASONS, PASSAGE(membership), .when = GROUPED, .unless = BODIES_DECIDE},
    {SECTION_REASONS, PASSAGE(local_group), .when = GROUPED, .unless = BODIES_DECIDE},
    {SECTION_REASONS, PASSAGE(path), .when = GROUPED, .unless = BODIES_DECIDE},
    {SECTION_REASONS, PASSAGE(ancestor), .when = GROUPED, .unless = BODIES_DECIDE},
    {SECTION_REASONS, PASSAGE(team), .when = BY_TEAMS, .unless = PASS_THROUGH},
    {SECTION_REASONS, PASSAGE(kinship), .when = BY_TEAMS, .unless = PASS_THROUGH},
    {SECTION_REASONS, PASSAGE(shape_layer), .unless = PASS_THROUGH},
    {SECTION_REASONS, PASSAGE(layer_flags), .unless = PASS_THROUGH},
    {SECTION_REASONS, PASSAGE(ruling), .unless = PASS_THROUGH},
    {SECTION_EVENT, PASSAGE(event)},
    {SECTION_OTHERS, PASSAGE(other_direction), .unless = PASS_THROUGH},
    {SECTION_OTHERS, PASSAGE(other_situations), .unless = PASS_THROUGH},
    {SECTION_EDITS, PASSAGE(part_shapes), .when = SAME_BODY},
    {SECTION_EDITS, PASSAGE(join_bodies), .when = WANTS_JOINT, .unless = SAME_BODY},
    {SECTION_EDITS, PASSAGE(remove_joints), .when = JOINED},
    {SECTION_EDITS, PASSAGE(leave_group), .when = IGNORED, .unless = SAME_BODY},
    {SECTION_EDITS, PASSAGE(new_rule), .unless = SAME_BODY | WANTS_JOINT | RULES_AGREE},
    {.passage = NULL},
};

const OutlineEntry *explanation_outline(void) {
    return outline;
}

const char *section_name(Section section) {
    static const char *const names[SECTIONS] = {"reasons", "event", "others", "edits"};
    return names[section];
}

const char *fact_name(Fact fact) {
    static const char *const names[FACTS] = {
        [FACT_SAME_BODY] = "same_body",    [FACT_JOINED] = "joined",
        [FACT_GROUPED] = "grouped",        [FACT_IGNORED] = "ignored",
        [FACT_BY_TEAMS] = "by_teams",      [FACT_WANTS_JOINT] = "wants_joint",
        [FACT_RULES_AGREE] = "rules_agree"};
    return names[fact];
}

static unsigned facts_of(const Findings *found) {
    const Model *model = model_of(found);
    Subject a = found->question.a;
    Subject b = found->question.b;
    bool has_group = subject_group(model, a) != 0 || subject_group(model, b) != 0;
    return (found->same_body ? SAME_BODY : 0U) | (found->joints.count > 0 ? JOINED : 0U) |
           (a.is_shape && b.is_shape && has_group ? GROUPED : 0U) |
           (model->groups[found->mrca].ignore ? IGNORED : 0U) | (found->by_teams ? BY_TEAMS : 0U) |
           (found->together && found->wanted == LAYERC_NONE ? WANTS_JOINT : 0U) |
           (ruling_answer(&found->edited_ruling) == found->wanted ? RULES_AGREE : 0U);
}

static const char *body_name(Arena *arena, const Model *model, Subject subject) {
    return subject.is_shape ? part_name(arena, model, model->bodies[model->shapes[subject.id].body])
                            : "";
}

static void fill_in_names(StepList *steps, const Findings *found) {
    const Model *model = model_of(found);
    Bindings names = bindings_new(steps->arena);
    bind_text(&names, "a", subject_entity(model, found->question.a)->name);
    bind_text(&names, "b", subject_entity(model, found->question.b)->name);
    bind_text(&names, "layer_a", model->layers[found->layers.a].entity.name);
    bind_text(&names, "layer_b", model->layers[found->layers.b].entity.name);
    bind_text(&names, "body_a", body_name(steps->arena, model, found->question.a));
    bind_text(&names, "body_b", body_name(steps->arena, model, found->question.b));
    bind_text(&names, "file", root_path(model));
    bind_text(&names, "if", situation_text(steps->arena, model, found->edited_situation));
    for (size_t i = 0; i < steps->list.count; i++) {
        Step *step = &steps->list.items[i];
        step->text = fill_template(&names, step->text);
        step->line = step->line ? fill_template(&names, step->line) : NULL;
    }
}

StepList section_steps(Arena *arena, const Findings *found, Section section) {
    StepList steps = {.arena = arena, .solution = found->solution};
    unsigned facts = facts_of(found);
    for (const OutlineEntry *entry = outline; entry->passage; entry++) {
        bool is_told = (facts & entry->when) == entry->when && (facts & entry->unless) == 0;
        if (entry->section == section && is_told) {
            entry->tell(&steps, found);
        }
    }
    fill_in_names(&steps, found);
    return steps;
}
