/* Scenes store a layer's number, and the editor owns some numbers. So a name in the wrong slot
 * changes what objects are, with nothing to show for it. */
#include "exchange/unity/review.h"

/* NULL for a slot that has no name of Unity's. */
static const char *built_in_name(unsigned slot) {
    static const char *const names[] = {"Default", "TransparentFX", "Ignore Raycast",
                                        NULL,      "Water",         "UI"};
    return slot < COUNT_OF(names) ? names[slot] : NULL;
}

static Slots built_in_slots(const Project *project) {
    Slots slots = 0;
    for (unsigned slot = 0; slot < FIRST_USER_SLOT; slot++) {
        const char *name = built_in_name(slot);
        slots |= name && slot_is_called(project, slot, name) ? slot_bit(slot) : 0;
    }
    return slots;
}

/* Advice, which takes the slot that it names out of `free_slots`. */
static const char *pin_elsewhere(Job *job, Slots *free_slots) {
    unsigned slot = slots_next(*free_slots, FIRST_USER_SLOT);
    if (slot == SLOT_COUNT) {
        return "free a number from 8 to 31 for it";
    }
    *free_slots &= ~slot_bit(slot);
    return arena_format(job->arena, "pin it to a free number, as with '= %u'", slot);
}

/* Old editors keep 3, 6 and 7 for themselves. The oldest files say so, and a name in one of those
 * slots shows an editor that does not. Otherwise a pin is taken as the user's word. */
static bool may_be_locked(const Export *plan, unsigned slot) {
    const Project *project = plan->project;
    Slots once_locked = slot_bit(3) | slot_bit(6) | slot_bit(7);
    return slots_have(once_locked, slot) &&
           (project->has_a_key_for_each_slot ||
            (!(project->named & once_locked) && !plan->layers[slot]->entity.is_pinned));
}

/* The slot that has this one's new name now and will lose it, or SLOT_COUNT. */
static unsigned former_slot(const Export *plan, unsigned slot) {
    FOR_EACH_SLOT (old, ~plan->declared | plan->renamed) {
        if (slot_is_called(plan->project, old, plan->names[slot])) {
            return old;
        }
    }
    return SLOT_COUNT;
}

static void review_renaming(Job *job, const Export *plan, unsigned slot, Slots *free_slots) {
    const Project *project = plan->project;
    const Entity *layer = &plan->layers[slot]->entity;
    unsigned old = former_slot(plan, slot);
    if (slots_have(built_in_slots(project), slot)) {
        report_error(job, "built-in-layer", layer->at,
                     "'%s' would rename Unity's built-in layer %u, '%s'", layer->name, slot,
                     built_in_name(slot));
        report_advice(job, "if this is the project's rule file, give it the label \"%s\", or %s",
                      built_in_name(slot), pin_elsewhere(job, free_slots));
    } else if (old < SLOT_COUNT) {
        report_warning(job, "unity-slot", layer->at, "'%s' is layer %u here, but layer %u in Unity",
                       plan->names[slot], slot, old);
        report_advice(job,
                      plan->teams[slot]
                          ? "scenes store the number, so objects will not follow; leave %u to it"
                          : "scenes store the number, so objects will not follow; '= %u' pins it",
                      old);
    } else if (slots_have(project->named, slot) && !plan->layers[slot]->entity.is_pinned) {
        report_warning(job, "unity-slot", layer->at,
                       "'%s' is not pinned, and takes over Unity's layer %u, '%s'", layer->name,
                       slot, slot_name(project, slot).bytes);
        report_advice(job, "pin it to a free number, or to %u if the renaming is meant", slot);
    } else if (may_be_locked(plan, slot)) {
        report_strict_warning(job, "built-in-slot", layer->at,
                              "'%s' lands on layer %u, which %s as a built-in layer", layer->name,
                              slot,
                              project->has_a_key_for_each_slot ? "this project's Unity keeps"
                                                               : "older Unity editors keep");
        report_advice(job, "%s", pin_elsewhere(job, free_slots));
    }
}

/* A slot keeps the boxes of a deleted layer, and export sets only those between declared layers. */
static void review_old_boxes(Job *job, const Export *plan, unsigned slot) {
    const Project *project = plan->project;
    unsigned other = slots_next(project->named & ~plan->declared & ~plan->grid.rows[slot], 0);
    if (!slots_have(project->named, slot) && other < SLOT_COUNT) {
        report_strict_warning(job, "unnamed-slot", plan->layers[slot]->entity.at,
                              "'%s' takes over a slot that ignores %s, which is not in the rules",
                              plan->names[slot], describe_slot(job->arena, project, other));
        report_advice(job, "declare that layer with '= %u', so that the rules decide the pair",
                      other);
    }
}

/* Another project's file is pinned throughout, so none of its renamings looks wrong alone. */
void review_whole_renaming(Job *job, const Export *plan) {
    Slots own = plan->project->named & ~built_in_slots(plan->project);
    unsigned count = word_count_bits(own & plan->renamed);
    if (count >= 2 && !(own & plan->declared & ~plan->renamed)) {
        unsigned slot = slots_next(own & plan->renamed, 0);
        report_grave_warning(job, "other-project", plan->layers[slot]->entity.at,
                             "these rules rename %u of the project's own layers, and keep none",
                             count);
        report_advice(job, "is this the project's rule file? --check lists what would change");
    }
}

void review_slots(Job *job, const Export *plan) {
    const Project *project = plan->project;
    Slots free_slots = ~(project->named | plan->declared);
    FOR_EACH_SLOT (slot, plan->renamed) {
        review_renaming(job, plan, slot, &free_slots);
        review_old_boxes(job, plan, slot);
    }
    FOR_EACH_SLOT (slot, project->named & ~plan->declared & ~built_in_slots(project)) {
        report_warning(job, "unity-slot", project->names[slot]->at,
                       "layer %u, '%s', is not in the rules, so it keeps its name and boxes", slot,
                       slot_name(project, slot).bytes);
        report_advice(job, "declare it with '= %u', or delete it in Unity", slot);
    }
}
