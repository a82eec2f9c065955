/* layerc: the hooks and the adapter for ODE 0.16, with the questions that a game may ask of geoms.
 * Include a generated P_ode.h, not this. */
#ifndef LAYERC_ODE_ADAPTER_H
#define LAYERC_ODE_ADAPTER_H

#include "layerc_reload.h"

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

enum { LAYERC_IMPL_ODE_BOXES = 32 };

typedef struct {
    layerc_impl_ode_hooks hooks;
    dSpaceID space;
    uint32_t step; /* the mark of the tracked pairs that touch in this one */
    /* The category bits of all the objects so far that are related, that have a group, and that are
     * sensors or fluids. Other pairs are collisions, without a call to the game. */
    uint64_t related, grouped, overlapping;
    /* Where objects have changed, as ODE's bounding boxes. What sleeps there is yet to be woken. */
    dReal boxes[LAYERC_IMPL_ODE_BOXES][6];
    unsigned box_count;
    bool has_finished;  /* a step, so the adapter knows where steps end */
    bool has_own_calls; /* of dSpaceCollide, by the game */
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

static inline bool layerc_impl_ode_either_accepts(layerc_channel a, layerc_channel b) {
    return ((a.category & b.mask) | (b.category & a.mask)) != 0;
}

/* ODE lets a pair through if either side accepts it, but an edited filter needs both. Unpacked
 * words mean the same under the two rules. Rays have no category, and keep ODE's rule. */
static inline bool layerc_impl_ode_both_accept(layerc_channel a, layerc_channel b) {
    return layerc_impl_passes(&a, &b) || !a.category || !b.category;
}

/* Casts. While bits are not packed a ray has no category, or each geom that accepts it is hit. */

static inline layerc_channel layerc_impl_ode_ray(const layerc_impl_rules *rules,
                                                 layerc_channel words) {
    words.category = rules->packed ? words.category : 0;
    return words;
}

static inline layerc_impl_ode_bits layerc_impl_ode_solid(const layerc_impl_rules *rules,
                                                         const layerc_object *object) {
    return layerc_impl_ode_filter(
        layerc_impl_ode_ray(rules, layerc_impl_solid_words(rules, object)));
}

static inline layerc_impl_ode_bits
layerc_impl_ode_live_solid(const layerc_impl_ode_adapter *adapter, const layerc_object *object) {
    const layerc_impl_state *state = &adapter->state;
    return layerc_impl_ode_filter(
        layerc_impl_ode_ray(state->rules, layerc_impl_live_solid_words(state, object)));
}

static inline layerc_channel layerc_impl_ode_live_ray(const layerc_impl_state *state,
                                                      unsigned query) {
    return layerc_impl_ode_ray(state->rules, layerc_impl_live_query_words(state, query));
}

static inline layerc_impl_ode_bits
layerc_impl_ode_live_query(const layerc_impl_ode_adapter *adapter, unsigned query) {
    return layerc_impl_ode_filter(layerc_impl_ode_live_ray(&adapter->state, query));
}

static inline bool layerc_impl_ode_query_accepts(const layerc_impl_rules *rules,
                                                 const layerc_impl_ode_adapter *adapter,
                                                 unsigned query, dGeomID geom) {
    const layerc_object *object = adapter ? layerc_impl_ode_object(adapter, geom) : NULL;
    if (object) {
        return layerc_impl_query_has(&adapter->state, query, object);
    }
    return layerc_impl_ode_either_accepts(adapter ? layerc_impl_ode_live_ray(&adapter->state, query)
                                                  : layerc_impl_query_words(rules, query),
                                          layerc_impl_ode_words(geom));
}

static inline bool layerc_impl_ode_stops(const layerc_impl_ode_adapter *adapter,
                                         const layerc_object *object, dGeomID geom) {
    return layerc_impl_respond(&adapter->state, object, layerc_impl_ode_object(adapter, geom)) ==
           LAYERC_COLLISION;
}

/* Why. */

static inline bool layerc_impl_ode_is_dynamic(dGeomID geom) {
    return dGeomGetBody(geom) && !dBodyIsKinematic(dGeomGetBody(geom));
}

/* Whether game_ode_collide comes to the geom. */
static inline bool layerc_impl_ode_is_visited(const layerc_impl_ode_adapter *adapter,
                                              dGeomID geom) {
    while (geom && geom != (dGeomID)adapter->space && dGeomIsEnabled(geom)) {
        geom = (dGeomID)dGeomGetSpace(geom);
    }
    return geom == (dGeomID)adapter->space;
}

/* Why ODE would not do what the rules say, or null. */
static inline const char *layerc_impl_ode_obstacle(const layerc_impl_ode_adapter *adapter,
                                                   dGeomID a, dGeomID b) {
    layerc_channel first = layerc_impl_ode_words(a);
    layerc_channel second = layerc_impl_ode_words(b);
    if (!layerc_impl_ode_is_visited(adapter, a) || !layerc_impl_ode_is_visited(adapter, b)) {
        return "one is disabled, or is not in the adapter's space";
    }
    if (dGeomGetBody(a) && dGeomGetBody(a) == dGeomGetBody(b)) {
        return "both are on one body";
    }
    if (!layerc_impl_ode_either_accepts(first, second) ||
        (!adapter->state.rules->packed && !layerc_impl_ode_both_accept(first, second))) {
        return "their category and collide bits reject each other";
    }
    return layerc_impl_ode_outcome(adapter, a, b) == LAYERC_COLLISION &&
                   !layerc_impl_ode_is_dynamic(a) && !layerc_impl_ode_is_dynamic(b)
               ? "neither has a dynamic body, so nothing is pushed"
               : NULL;
}

static inline size_t layerc_impl_ode_why(const layerc_impl_ode_adapter *adapter,
                                         const layerc_rules *rules, dGeomID a, dGeomID b,
                                         char *text, size_t size) {
    return layerc_impl_explain_pair(&adapter->state, rules, layerc_impl_ode_object(adapter, a),
                                    layerc_impl_ode_object(adapter, b),
                                    layerc_impl_ode_obstacle(adapter, a, b), text, size);
}

#endif
