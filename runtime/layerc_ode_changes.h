/* layerc: sets ODE's bits when an object or the rules change. ODE keeps no contacts from step to
 * step, so all else that a change needs is that bodies wake. Include a generated P_ode.h, not this.
 */
#ifndef LAYERC_ODE_CHANGES_H
#define LAYERC_ODE_CHANGES_H

#include "layerc_ode_adapter.h"

/* Walking a space. */

typedef struct {
    void (*visit)(void *context, dGeomID geom);
    void *context;
    dGeomID probe;
} layerc_impl_ode_walk;

static inline void layerc_impl_ode_probed(void *data, dGeomID a, dGeomID b) {
    const layerc_impl_ode_walk *walk = (const layerc_impl_ode_walk *)data;
    walk->visit(walk->context, a == walk->probe ? b : a);
}

/* Visits the geoms and spaces that are directly in a space. A quadtree cannot list them, so it is
 * probed, which misses those that are disabled or have no bits at all. */
static inline void layerc_impl_ode_each_member(dSpaceID space,
                                               void (*visit)(void *context, dGeomID geom),
                                               void *context) {
    if (dSpaceGetClass(space) == dQuadTreeSpaceClass) {
        layerc_impl_ode_walk walk = {visit, context, dCreateSphere(NULL, (dReal)1e18)};
        dSpaceCollide2(walk.probe, (dGeomID)space, &walk, layerc_impl_ode_probed);
        dGeomDestroy(walk.probe);
        return;
    }
    for (int i = 0, count = dSpaceGetNumGeoms(space); i < count; i++) {
        visit(context, dSpaceGetGeom(space, i));
    }
}

/* Waking. No space can find a geom's neighbours without visiting all its geoms, so the places of
 * changes are noted, and one walk in the next step serves them all. */

static inline void layerc_impl_ode_wake(dGeomID geom) {
    if (dGeomGetBody(geom)) {
        dBodyEnable(dGeomGetBody(geom));
    }
}

static inline bool layerc_impl_ode_boxes_meet(const dReal *a, const dReal *b) {
    return a[0] <= b[1] && b[0] <= a[1] && a[2] <= b[3] && b[2] <= a[3] && a[4] <= b[5] &&
           b[4] <= a[5];
}

static inline void layerc_impl_ode_wake_if_near(void *data, dGeomID geom) {
    const layerc_impl_ode_adapter *adapter = (const layerc_impl_ode_adapter *)data;
    dReal box[6];
    if (dGeomIsSpace(geom)) {
        layerc_impl_ode_each_member((dSpaceID)geom, layerc_impl_ode_wake_if_near, data);
    } else if (dGeomGetBody(geom) && !dBodyIsEnabled(dGeomGetBody(geom))) {
        dGeomGetAABB(geom, box);
        for (unsigned i = 0; i < adapter->box_count; i++) {
            if (layerc_impl_ode_boxes_meet(box, adapter->boxes[i])) {
                layerc_impl_ode_wake(geom);
            }
        }
    }
}

static inline void layerc_impl_ode_wake_near_changes(layerc_impl_ode_adapter *adapter) {
    if (adapter->box_count) {
        layerc_impl_ode_each_member(adapter->space, layerc_impl_ode_wake_if_near, adapter);
        adapter->box_count = 0;
    }
}

/* The square of the distance between their lowest corners. */
static inline dReal layerc_impl_ode_box_distance(const dReal *a, const dReal *b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2]) +
           (a[4] - b[4]) * (a[4] - b[4]);
}

/* Once all the boxes are taken, the nearest grows, and wakes more than it must. */
static inline void layerc_impl_ode_note_place(layerc_impl_ode_adapter *adapter, dGeomID geom) {
    if (adapter->box_count < LAYERC_IMPL_ODE_BOXES) {
        dGeomGetAABB(geom, adapter->boxes[adapter->box_count++]);
        return;
    }
    dReal box[6];
    dReal *nearest = adapter->boxes[0];
    dReal least = dInfinity;
    dGeomGetAABB(geom, box);
    for (unsigned i = 0; i < LAYERC_IMPL_ODE_BOXES; i++) {
        dReal distance = layerc_impl_ode_box_distance(box, adapter->boxes[i]);
        nearest = distance < least ? adapter->boxes[i] : nearest;
        least = distance < least ? distance : least;
    }
    for (unsigned low = 0; low < 6; low += 2) {
        nearest[low] = box[low] < nearest[low] ? box[low] : nearest[low];
        nearest[low + 1] = box[low + 1] > nearest[low + 1] ? box[low + 1] : nearest[low + 1];
    }
}

/* Objects. */

static inline void layerc_impl_ode_note_bits(layerc_impl_ode_adapter *adapter,
                                             const layerc_object *object, uint64_t category) {
    adapter->related |= layerc_impl_is_related(&adapter->state, object) ? category : 0;
    adapter->grouped |= object->group ? category : 0;
    adapter->overlapping |= layerc_impl_is_sensor_or_fluid(&adapter->state, object) ? category : 0;
}

static inline void layerc_impl_ode_refilter(layerc_impl_ode_adapter *adapter, dGeomID geom,
                                            const layerc_object *object) {
    layerc_channel words = layerc_impl_live_words(&adapter->state, object);
    layerc_impl_ode_note_bits(adapter, object, words.category);
    dGeomSetCategoryBits(geom, layerc_impl_ode_filter(words).category);
    dGeomSetCollideBits(geom, layerc_impl_ode_filter(words).collide);
}

static inline void layerc_impl_ode_set_object(layerc_impl_ode_adapter *adapter, dGeomID geom,
                                              layerc_object object) {
    layerc_object *kept = layerc_impl_ode_object(adapter, geom);
    if (kept) {
        *kept = object;
    }
    layerc_impl_note_object(&adapter->state, &object);
    /* Nothing sleeps on a geom before the first step, or on a new one, which has ODE's bits. */
    if ((adapter->has_finished || adapter->has_own_calls) &&
        (dGeomGetCategoryBits(geom) != ~0UL || dGeomGetCollideBits(geom) != ~0UL)) {
        layerc_impl_ode_note_place(adapter, geom);
    }
    if (!adapter->has_finished) {
        layerc_impl_ode_wake_near_changes(adapter);
    }
    layerc_impl_ode_refilter(adapter, geom, &object);
    layerc_impl_ode_wake(geom);
    layerc_impl_rejudge(&adapter->state.tracker, (uintptr_t)geom);
}

/* The whole world. */

typedef struct {
    layerc_impl_ode_adapter *adapter;
    layerc_impl_change change;
} layerc_impl_ode_toggle;

static inline void layerc_impl_ode_refresh_geom(void *data, dGeomID geom) {
    const layerc_impl_ode_toggle *toggle = (const layerc_impl_ode_toggle *)data;
    if (dGeomIsSpace(geom)) {
        layerc_impl_ode_each_member((dSpaceID)geom, layerc_impl_ode_refresh_geom, data);
        return;
    }
    const layerc_object *object = layerc_impl_ode_object(toggle->adapter, geom);
    if (object && toggle->change.filters) {
        layerc_impl_ode_refilter(toggle->adapter, geom, object);
    }
    if (layerc_impl_is_disturbed(&toggle->adapter->state, object, toggle->change)) {
        layerc_impl_ode_wake(geom);
    }
}

static inline void layerc_impl_ode_refresh(layerc_impl_ode_adapter *adapter,
                                           layerc_impl_change change) {
    layerc_impl_ode_toggle toggle = {adapter, change};
    adapter->related |= adapter->state.groups_matter ? adapter->grouped : 0;
    layerc_impl_ode_each_member(adapter->space, layerc_impl_ode_refresh_geom, &toggle);
}

#endif
