/* layerc: the adapter for ODE 0.16. C99 and C++11. Include a generated P_ode.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_ODE_H
#define LAYERC_ODE_H

#include "layerc_adapter.h"

#include <ode/ode.h>

/* For dGeomSetCategoryBits and dGeomSetCollideBits. Only the 32 bits that every host has are used.
 */
typedef struct {
    unsigned long category, collide;
} layerc_impl_ode_bits;

/* The game's side. All but `object_of` may be NULL. */
typedef struct {
    /* The object that the game keeps for a geom, or NULL to leave the geom to its masks. */
    layerc_object *(*object_of)(dGeomID geom, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(dGeomID a, dGeomID b, layerc_interaction outcome, void *context);
    void *context;
    /* The game's own near callback. It gets `context`, and the pairs of geoms that collide. */
    dNearCallback *near_callback;
} layerc_impl_ode_hooks;

typedef struct {
    layerc_impl_ode_hooks hooks;
    dSpaceID space;
    layerc_impl_state state;
} layerc_impl_ode_adapter;

static inline layerc_impl_ode_bits layerc_impl_ode_filter(layerc_channel words) {
    layerc_impl_ode_bits bits = {(unsigned long)words.category, (unsigned long)words.mask};
    return bits;
}

static inline layerc_impl_ode_bits layerc_impl_ode_query(layerc_channel words) {
    return layerc_impl_ode_filter(words);
}

static inline layerc_channel layerc_impl_ode_words(dGeomID geom) {
    layerc_channel words = {dGeomGetCategoryBits(geom), dGeomGetCollideBits(geom)};
    return words;
}

static inline layerc_object *layerc_impl_ode_object(const layerc_impl_ode_adapter *adapter,
                                                    dGeomID geom) {
    return adapter->hooks.object_of(geom, adapter->hooks.context);
}

static inline layerc_interaction layerc_impl_ode_outcome(const layerc_impl_ode_adapter *adapter,
                                                         dGeomID a, dGeomID b) {
    return layerc_impl_decide(&adapter->state, layerc_impl_ode_object(adapter, a),
                              layerc_impl_ode_object(adapter, b));
}

static inline bool layerc_impl_ode_query_accepts(const layerc_impl_rules *rules,
                                                 const layerc_impl_ode_adapter *adapter,
                                                 unsigned query, dGeomID geom) {
    const layerc_object *object = adapter ? layerc_impl_ode_object(adapter, geom) : NULL;
    layerc_channel ray = layerc_impl_query_words(rules, query);
    layerc_channel words = layerc_impl_ode_words(geom);
    return object ? layerc_impl_query_has(&adapter->state, query, object)
                  : ((ray.category & words.mask) | (words.category & ray.mask)) != 0;
}

/* ODE lets a pair through if either side accepts it, but an edited filter needs both. Unpacked
 * words mean the same under the two rules. Rays have no category, and keep ODE's rule. */
static inline bool layerc_impl_ode_both_accept(dGeomID a, dGeomID b) {
    layerc_channel first = layerc_impl_ode_words(a);
    layerc_channel second = layerc_impl_ode_words(b);
    return !first.category || !second.category || layerc_impl_passes(&first, &second);
}

static inline void layerc_impl_ode_near(void *data, dGeomID a, dGeomID b) {
    const layerc_impl_ode_adapter *adapter = (const layerc_impl_ode_adapter *)data;
    const layerc_impl_ode_hooks *hooks = &adapter->hooks;
    if (dGeomIsSpace(a) || dGeomIsSpace(b)) {
        dSpaceCollide2(a, b, data, layerc_impl_ode_near);
        return;
    }
    if (!adapter->state.rules->packed && !layerc_impl_ode_both_accept(a, b)) {
        return;
    }
    layerc_interaction outcome =
        adapter->state.is_idle ? LAYERC_COLLISION : layerc_impl_ode_outcome(adapter, a, b);
    dContactGeom contact;
    if (outcome == LAYERC_COLLISION && hooks->near_callback) {
        hooks->near_callback(hooks->context, a, b);
    } else if (layerc_impl_is_overlap(outcome) && hooks->on_overlap &&
               dCollide(a, b, 1, &contact, (int)sizeof contact) > 0) {
        hooks->on_overlap(a, b, outcome, hooks->context);
    }
}

/* Not every kind of space can list its geoms, but each can be probed. */
static inline dGeomID layerc_impl_ode_new_probe(void) {
    return dCreateSphere(NULL, (dReal)1e18);
}

/* ODE hands a nested space to the near callback once for each neighbour, which may be never. So
 * the pairs inside it are found by a walk of their own. */
static inline void layerc_impl_ode_collide(layerc_impl_ode_adapter *adapter, dSpaceID space);

static inline void layerc_impl_ode_descend(void *adapter, dGeomID a, dGeomID b) {
    dGeomID inner = dGeomIsSpace(a) ? a : b;
    if (dGeomIsSpace(inner)) {
        layerc_impl_ode_collide((layerc_impl_ode_adapter *)adapter, (dSpaceID)inner);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the game's spaces */
static inline void layerc_impl_ode_collide(layerc_impl_ode_adapter *adapter, dSpaceID space) {
    dSpaceCollide(space, adapter, layerc_impl_ode_near);
    if (dSpaceGetClass(space) == dQuadTreeSpaceClass) {
        dGeomID everywhere = layerc_impl_ode_new_probe();
        dSpaceCollide2(everywhere, (dGeomID)space, adapter, layerc_impl_ode_descend);
        dGeomDestroy(everywhere);
        return;
    }
    for (int i = 0, count = dSpaceGetNumGeoms(space); i < count; i++) {
        dGeomID geom = dSpaceGetGeom(space, i);
        if (dGeomIsSpace(geom) && dGeomIsEnabled(geom)) {
            layerc_impl_ode_collide(adapter, (dSpaceID)geom);
        }
    }
}

static inline void layerc_impl_ode_install(const layerc_impl_rules *rules, const bool *flags,
                                           layerc_impl_ode_adapter *adapter, dSpaceID space,
                                           const layerc_impl_ode_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->space = space;
}

/* Changes. ODE keeps no contacts from step to step, so all that they need is to be awake. */

static inline void layerc_impl_ode_wake(dGeomID geom) {
    if (dGeomGetBody(geom)) {
        dBodyEnable(dGeomGetBody(geom));
    }
}

typedef struct {
    const layerc_impl_ode_adapter *adapter;
    dGeomID probe;
    const layerc_impl_change *change; /* or null, for whatever the probe meets */
} layerc_impl_ode_sweep;

static inline void layerc_impl_ode_wake_met(void *data, dGeomID a, dGeomID b) {
    const layerc_impl_ode_sweep *sweep = (const layerc_impl_ode_sweep *)data;
    dGeomID met = a == sweep->probe ? b : a;
    if (dGeomIsSpace(met)) {
        dSpaceCollide2(sweep->probe, met, data, layerc_impl_ode_wake_met);
    } else if (!sweep->change || layerc_impl_is_affected(
                                     &sweep->adapter->state,
                                     layerc_impl_ode_object(sweep->adapter, met), *sweep->change)) {
        layerc_impl_ode_wake(met);
    }
}

static inline void layerc_impl_ode_wake_around(const layerc_impl_ode_adapter *adapter,
                                               dGeomID probe, const layerc_impl_change *change) {
    layerc_impl_ode_sweep sweep = {adapter, probe, change};
    dSpaceCollide2(probe, (dGeomID)adapter->space, &sweep, layerc_impl_ode_wake_met);
}

static inline void layerc_impl_ode_set_object(layerc_impl_ode_adapter *adapter, dGeomID geom,
                                              layerc_object object) {
    layerc_object *kept = layerc_impl_ode_object(adapter, geom);
    layerc_impl_ode_bits bits =
        layerc_impl_ode_filter(layerc_impl_live_words(&adapter->state, &object));
    if (kept) {
        *kept = object;
    }
    layerc_impl_note_object(&adapter->state, &object);
    /* The search visits every geom. One that still has ODE's bits is new, and nothing sleeps on it,
     * so loading a level stays linear. */
    if (dGeomGetCategoryBits(geom) != ~0UL || dGeomGetCollideBits(geom) != ~0UL) {
        /* With all bits set it meets both what it touched and what it will touch. */
        dGeomSetCategoryBits(geom, ~0UL);
        dGeomSetCollideBits(geom, ~0UL);
        layerc_impl_ode_wake_around(adapter, geom, NULL);
    }
    layerc_impl_ode_wake(geom);
    dGeomSetCategoryBits(geom, bits.category);
    dGeomSetCollideBits(geom, bits.collide);
}

static inline void layerc_impl_ode_refresh(layerc_impl_ode_adapter *adapter,
                                           layerc_impl_change change) {
    dGeomID everywhere = layerc_impl_ode_new_probe();
    layerc_impl_ode_wake_around(adapter, everywhere, &change);
    dGeomDestroy(everywhere);
}

#endif
