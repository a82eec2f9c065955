/* Unity has one box for a pair of layers, and a collider is a trigger to everything or to nothing.
 * This finds where the rules say more than that. */
#include "exchange/unity/review.h"

/* The first layer that is solid to a trigger on `slot`, or SLOT_COUNT. */
static unsigned solid_to_trigger(const Export *plan, unsigned slot) {
    const Layer *layer = &plan->model->layers[slot];
    for (unsigned flag = FLAG_FLUID; flag <= FLAG_SENSOR; flag <<= 1) {
        FOR_EACH_SLOT (other, (layer->flags | layer->shape_flags) & flag ? plan->declared : 0) {
            if (layer_outcome(plan->solution, slot, other, flag) == LAYERC_COLLISION) {
                return other;
            }
        }
    }
    return SLOT_COUNT;
}

/* The first layer whose box with `slot` is ticked only for the sake of a sensor or fluid shape. */
static unsigned ticked_only_for_shapes(const Export *plan, unsigned slot) {
    Slots ticked = plan->grid.rows[slot] & plan->declared;
    FOR_EACH_SLOT (other, plan->model->layers[slot].shape_flags ? ticked : 0) {
        if (layer_outcome(plan->solution, slot, other, 0) == LAYERC_NONE) {
            return other;
        }
    }
    return SLOT_COUNT;
}

/* Returns whether Is Trigger is all that the layer needs. */
static bool review_trigger(Job *job, const Export *plan, unsigned slot) {
    const Layer *layers = plan->model->layers;
    const Entity *layer = &layers[slot].entity;
    unsigned solid = solid_to_trigger(plan, slot);
    unsigned ticked = ticked_only_for_shapes(plan, slot);
    if (solid < SLOT_COUNT) {
        report_strict_warning(job, "part-solid-sensor", layer->at,
                              "a sensor or fluid on '%s' is solid to '%s', but a Unity trigger is "
                              "solid to nothing",
                              layer->name, layers[solid].entity.name);
        report_advice(job, "split it into a solid layer and a sensor layer, and give the object a "
                           "child with a collider for each");
    } else if (ticked < SLOT_COUNT) {
        report_strict_warning(job, "part-solid-sensor", layer->at,
                              "only the sensor or fluid shapes of '%s' meet '%s', but in Unity its "
                              "solid colliders will too",
                              layer->name, layers[ticked].entity.name);
        report_advice(job, "move those shapes to a layer of their own");
    }
    return solid == SLOT_COUNT && layers[slot].flags;
}

static void review_triggers(Job *job, const Export *plan) {
    Buffer names = {.arena = job->arena};
    Span first = NOWHERE;
    FOR_EACH_SLOT (slot, plan->declared) {
        const Entity *layer = &plan->model->layers[slot].entity;
        if (review_trigger(job, plan, slot)) {
            first = names.length == 0 ? layer->at : first;
            buffer_format(&names, "%s'%s'", names.length == 0 ? "" : ", ", layer->name);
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
    const Model *model = plan->model;
    review_triggers(job, plan);
    if (model->group_count > 1) {
        report_remark(job, "not-exported", model->groups[1].entity.at,
                      "groups are not exported: Unity's matrix holds only layers, so pairs that "
                      "a group ignores need IgnoreCollision in a script");
    }
    if (model->shape_count > 1) {
        report_remark(job, "not-exported", model->shapes[1].entity.at,
                      "shapes, bodies and compounds are not exported: Unity's matrix holds only "
                      "layers, and a box is ticked if any shapes on the two can interact");
    }
}
