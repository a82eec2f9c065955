/* layerc: the adapter for ODE 0.16. C99 and C++11. Include a generated P_ode.h, not this;
 * engines.md is the manual. The hooks are in layerc_ode_adapter.h. Here it takes part in a step. */
#ifndef LAYERC_ODE_H
#define LAYERC_ODE_H

#include "layerc_ode_changes.h"

/* Contacts. A space offers every pair in every step, asleep or not. Those that touch are marked,
 * and then the others end. */

typedef struct {
    dGeomID a, b; /* in the event's order */
    bool began;   /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
} layerc_impl_ode_contact;

static inline layerc_impl_key layerc_impl_ode_key(dGeomID geom) {
    layerc_impl_key key = {(uintptr_t)geom, 0};
    return key;
}

static inline dGeomID layerc_impl_ode_geom(layerc_impl_key key) {
    return (dGeomID)(uintptr_t)key.shape; /* NOLINT(performance-no-int-to-ptr): it was one */
}

static inline layerc_impl_terms layerc_impl_ode_judge(const void *data, layerc_impl_key a,
                                                      layerc_impl_key b) {
    const layerc_impl_ode_adapter *adapter = (const layerc_impl_ode_adapter *)data;
    return layerc_impl_terms_of(&adapter->state,
                                layerc_impl_ode_object(adapter, layerc_impl_ode_geom(a)),
                                layerc_impl_ode_object(adapter, layerc_impl_ode_geom(b)));
}

static inline void layerc_impl_ode_track(layerc_impl_ode_adapter *adapter,
                                         layerc_impl_pair_slot *table, size_t count) {
    layerc_impl_track(&adapter->state.tracker, table, count, layerc_impl_ode_judge, adapter);
}

static inline bool layerc_impl_ode_next_contact(layerc_impl_ode_adapter *adapter,
                                                layerc_impl_ode_contact *contact) {
    layerc_impl_contact next;
    if (!layerc_impl_next_contact(&adapter->state.tracker, &next)) {
        return false;
    }
    contact->a = layerc_impl_ode_geom(next.a);
    contact->b = layerc_impl_ode_geom(next.b);
    contact->began = next.began;
    contact->outcome = next.outcome;
    contact->event = next.event;
    contact->a_responds = next.a_responds;
    contact->b_responds = next.b_responds;
    return true;
}

static inline void layerc_impl_ode_forget(layerc_impl_ode_adapter *adapter, dGeomID geom) {
    layerc_impl_forget(&adapter->state.tracker, layerc_impl_ode_key(geom).shape);
}

/* A geom that is in no space is a query's, and may be gone in a moment. */
static inline void layerc_impl_ode_touch(layerc_impl_ode_adapter *adapter, dGeomID a, dGeomID b) {
    layerc_impl_pair_slot *slot =
        dGeomGetSpace(a) && dGeomGetSpace(b)
            ? layerc_impl_touch(&adapter->state.tracker, layerc_impl_ode_key(a),
                                layerc_impl_ode_key(b))
            : NULL;
    if (slot) {
        slot->mark = adapter->step;
    }
}

static inline bool layerc_impl_ode_lasts(void *adapter, layerc_impl_pair_slot *slot) {
    return slot->mark == ((const layerc_impl_ode_adapter *)adapter)->step;
}

/* Pairs. */

/* Whether the rules may make anything but a collision of them. A packed category may be empty. */
static inline bool layerc_impl_ode_is_in_doubt(const layerc_impl_ode_adapter *adapter, uint64_t a,
                                               uint64_t b) {
    return ((a | b) & adapter->overlapping) || ((a & adapter->related) && (b & adapter->related)) ||
           ((!a || !b) && !adapter->state.is_idle);
}

/* Reports a pair that touches. Returns whether it is a collision. */
static inline bool layerc_impl_ode_consider(layerc_impl_ode_adapter *adapter, dGeomID a, dGeomID b,
                                            bool is_in_doubt) {
    const layerc_impl_ode_hooks *hooks = &adapter->hooks;
    const layerc_object *first = layerc_impl_ode_object(adapter, a);
    const layerc_object *second = layerc_impl_ode_object(adapter, b);
    layerc_interaction outcome =
        is_in_doubt ? layerc_impl_decide(&adapter->state, first, second) : LAYERC_COLLISION;
    bool tracks = outcome != LAYERC_NONE && layerc_impl_may_track(&adapter->state, first, second);
    bool reports = layerc_impl_is_overlap(outcome) && hooks->on_overlap;
    dContactGeom point;
    if ((tracks || reports) && dCollide(a, b, 1, &point, (int)sizeof point) > 0) {
        if (tracks) {
            layerc_impl_ode_touch(adapter, a, b);
        }
        if (reports) {
            hooks->on_overlap(a, b, outcome, hooks->context);
        }
    }
    return outcome == LAYERC_COLLISION;
}

static inline void layerc_impl_ode_near(void *data, dGeomID a, dGeomID b) {
    layerc_impl_ode_adapter *adapter = (layerc_impl_ode_adapter *)data;
    if (dGeomIsSpace(a) || dGeomIsSpace(b)) {
        dSpaceCollide2(a, b, data, layerc_impl_ode_near);
        return;
    }
    layerc_channel first = layerc_impl_ode_words(a);
    layerc_channel second = layerc_impl_ode_words(b);
    if (!layerc_impl_ode_both_accept(first, second) && !adapter->state.rules->packed) {
        return;
    }
    bool is_in_doubt = layerc_impl_ode_is_in_doubt(adapter, first.category, second.category);
    if ((is_in_doubt || adapter->state.tracker.table) &&
        !layerc_impl_ode_consider(adapter, a, b, is_in_doubt)) {
        return;
    }
    if (adapter->hooks.near_callback) {
        adapter->hooks.near_callback(adapter->hooks.context, a, b);
    }
}

/* Steps. */

static inline void layerc_impl_ode_own_near(void *adapter, dGeomID a, dGeomID b) {
    ((layerc_impl_ode_adapter *)adapter)->has_own_calls = true;
    layerc_impl_ode_near(adapter, a, b);
}

static inline void layerc_impl_ode_finish_collide(layerc_impl_ode_adapter *adapter) {
    layerc_impl_ode_wake_near_changes(adapter);
    layerc_impl_sweep(&adapter->state.tracker, layerc_impl_ode_lasts, adapter);
    adapter->step++;
    adapter->has_finished = true;
}

/* ODE hands a nested space to the near callback once for each neighbour, which may be never. So
 * the pairs inside it are found by a walk of their own. */
static inline void layerc_impl_ode_descend(void *adapter, dGeomID geom) {
    if (dGeomIsSpace(geom) && dGeomIsEnabled(geom)) {
        dSpaceCollide((dSpaceID)geom, adapter, layerc_impl_ode_near);
        layerc_impl_ode_each_member((dSpaceID)geom, layerc_impl_ode_descend, adapter);
    }
}

/* It wakes first, as a game's near callback may skip pairs that sleep. */
static inline void layerc_impl_ode_collide(layerc_impl_ode_adapter *adapter) {
    layerc_impl_ode_wake_near_changes(adapter);
    dSpaceCollide(adapter->space, adapter, layerc_impl_ode_near);
    layerc_impl_ode_each_member(adapter->space, layerc_impl_ode_descend, adapter);
    layerc_impl_ode_finish_collide(adapter);
}

/* If the file needs the adapter, every pair is in doubt, even one that set_object never saw. */
static inline void layerc_impl_ode_install(const layerc_impl_rules *rules, const bool *flags,
                                           layerc_impl_ode_adapter *adapter, dSpaceID space,
                                           const layerc_impl_ode_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->space = space;
    adapter->step = 0;
    adapter->box_count = 0;
    adapter->has_finished = adapter->has_own_calls = false;
    adapter->grouped = adapter->overlapping = 0;
    adapter->related = rules->masks_suffice ? 0 : rules->all_bits;
}

#endif
