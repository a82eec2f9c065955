/* Unity has one box for a pair of layers, and a collider is a trigger to everything or to nothing.
 * This finds where the rules say more than that. */
#include "exchange/unity/review.h"

#include "exchange/common/losses.h"

/* The first layer that is solid to a trigger on `slot`, or SLOT_COUNT. */
static unsigned solid_to_trigger(const Export *plan, unsigned slot) {
    const Layer *layer = plan->layers[slot];
    for (unsigned flag = FLAG_FLUID; flag <= FLAG_SENSOR; flag <<= 1) {
        FOR_EACH_SLOT (other, (layer->flags | layer->shape_flags) & flag ? plan->declared : 0) {
            if (slot_outcome(plan, slot, other, flag) == LAYERC_COLLISION) {
                return other;
            }
        }
    }
    return SLOT_COUNT;
}

/* The first layer whose box with `slot` is ticked only for the sake of a sensor or fluid shape. */
static unsigned ticked_only_for_shapes(const Export *plan, unsigned slot) {
    Slots ticked = plan->grid.rows[slot] & plan->declared;
    FOR_EACH_SLOT (other, plan->layers[slot]->shape_flags ? ticked : 0) {
        if (slot_outcome(plan, slot, other, 0) == LAYERC_NONE) {
            return other;
        }
    }
    return SLOT_COUNT;
}

/* Returns whether Is Trigger is all that the layer needs. */
static bool review_trigger(Job *job, const Export *plan, unsigned slot) {
    const Entity *layer = &plan->layers[slot]->entity;
    unsigned solid = solid_to_trigger(plan, slot);
    unsigned ticked = ticked_only_for_shapes(plan, slot);
    if (solid < SLOT_COUNT) {
        report_strict_warning(job, "part-solid-sensor", layer->at,
                              "a sensor or fluid on '%s' is solid to '%s', but a Unity trigger is "
                              "solid to nothing",
                              slot_identifier(plan, slot), slot_identifier(plan, solid));
        report_advice(job, "split it into a solid layer and a sensor layer, and give the object a "
                           "child with a collider for each");
    } else if (ticked < SLOT_COUNT) {
        report_strict_warning(job, "part-solid-sensor", layer->at,
                              "only the sensor or fluid shapes of '%s' meet '%s', but in Unity its "
                              "solid colliders will too",
                              slot_identifier(plan, slot), slot_identifier(plan, ticked));
        report_advice(job, "move those shapes to a layer of their own");
    }
    return solid == SLOT_COUNT && plan->layers[slot]->flags;
}

static void review_triggers(Job *job, const Export *plan) {
    Buffer names = {.arena = job->arena};
    Span first = NOWHERE;
    FOR_EACH_SLOT (slot, plan->declared) {
        const Entity *layer = &plan->layers[slot]->entity;
        if (review_trigger(job, plan, slot)) {
            first = names.length == 0 ? layer->at : first;
            buffer_format(&names, "%s'%s'", names.length == 0 ? "" : ", ",
                          slot_identifier(plan, slot));
        }
    }
    if (names.length > 0) {
        report_remark(job, "not-exported", first,
                      "Unity's matrix has no sensors or fluids: their pairs are ticked boxes, so "
                      "set Is Trigger on the colliders of %s",
                      buffer_string(&names));
    }
}

void review_what_is_lost(Job *job, const Export *plan) {
    Word split[1] = {plan->split};
    review_triggers(job, plan);
    report_losses(job, plan->solution,
                  (Capacity){.holder = "Unity's matrix",
                             .ignore_call = "IgnoreCollision in a script",
                             .team_layers = split});
}
