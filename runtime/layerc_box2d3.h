/* layerc: the adapter for Box2D 3.1. C99 and C++11. Include a generated P_box2d3.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_BOX2D3_H
#define LAYERC_BOX2D3_H

#include "layerc_adapter.h"
#include "layerc_box2d_version.h"

#if LAYERC_IMPL_BOX2D == 24
#error "This is Box2D 2.4, not 3.1. Its engine's name is box2d2."
#endif
#if LAYERC_IMPL_BOX2D != 31
/* A missing file ends the build here, before errors that would bury the one above. */
#include <layerc_cannot_use_this_box2d>
#endif

/* The game's side. All but `object_of` may be NULL. They are called on Box2D's worker threads. */
typedef struct {
    /* The object that the game keeps for a shape, or NULL to leave the shape to its masks. */
    layerc_object *(*object_of)(b2ShapeId shape, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(b2ShapeId a, b2ShapeId b, layerc_interaction outcome, void *context);
    void *context;
    /* The game's own callbacks, as Box2D has no way to ask for them. They get `context` too. */
    b2CustomFilterFcn *custom_filter;
    b2PreSolveFcn *pre_solve;
} layerc_impl_box2d3_hooks;

enum { LAYERC_IMPL_BOX2D3_LOANS = 4096 };

typedef struct {
    layerc_impl_box2d3_hooks hooks;
    b2WorldId world;
    layerc_impl_state state;
    /* The shapes whose pre-solve events the adapter turned on, by index. One that loses its slot to
     * another passes for the game's, and so keeps its events. */
    uint32_t loans[LAYERC_IMPL_BOX2D3_LOANS];
} layerc_impl_box2d3_adapter;

static inline b2Filter layerc_impl_box2d3_filter(layerc_channel words) {
    b2Filter filter = {words.category, words.mask, 0};
    return filter;
}

static inline b2QueryFilter layerc_impl_box2d3_query(layerc_channel words) {
    b2QueryFilter filter = {words.category, words.mask};
    return filter;
}

static inline layerc_object *layerc_impl_box2d3_object(const layerc_impl_box2d3_adapter *adapter,
                                                       b2ShapeId shape) {
    return adapter->hooks.object_of(shape, adapter->hooks.context);
}

static inline layerc_interaction
layerc_impl_box2d3_outcome(const layerc_impl_box2d3_adapter *adapter, b2ShapeId a, b2ShapeId b) {
    return layerc_impl_decide(&adapter->state, layerc_impl_box2d3_object(adapter, a),
                              layerc_impl_box2d3_object(adapter, b));
}

static inline bool layerc_impl_box2d3_query_accepts(const layerc_impl_rules *rules,
                                                    const layerc_impl_box2d3_adapter *adapter,
                                                    unsigned query, b2ShapeId shape) {
    b2Filter filter = b2Shape_GetFilter(shape);
    layerc_channel words = {filter.categoryBits, filter.maskBits};
    return layerc_impl_query_accepts(rules, adapter ? &adapter->state : NULL, query,
                                     adapter ? layerc_impl_box2d3_object(adapter, shape) : NULL,
                                     words);
}

/* Pre-solve events, which the adapter borrows for sensors and fluids. */

/* With its slot, this tells a shape from all others, past ones too. It is never 0. */
static inline uint32_t layerc_impl_box2d3_loan(b2ShapeId shape) {
    return (uint32_t)(shape.index1 / LAYERC_IMPL_BOX2D3_LOANS + 1) << 16 | shape.generation;
}

static inline bool layerc_impl_box2d3_is_borrowed(const layerc_impl_box2d3_adapter *adapter,
                                                  b2ShapeId shape) {
    return adapter->loans[shape.index1 % LAYERC_IMPL_BOX2D3_LOANS] ==
           layerc_impl_box2d3_loan(shape);
}

static inline bool layerc_impl_box2d3_game_watches(const layerc_impl_box2d3_adapter *adapter,
                                                   b2ShapeId shape) {
    return b2Shape_ArePreSolveEventsEnabled(shape) &&
           !layerc_impl_box2d3_is_borrowed(adapter, shape);
}

static inline void layerc_impl_box2d3_borrow_events(layerc_impl_box2d3_adapter *adapter,
                                                    b2ShapeId shape, bool are_needed) {
    if (are_needed ? !b2Shape_ArePreSolveEventsEnabled(shape)
                   : layerc_impl_box2d3_is_borrowed(adapter, shape)) {
        b2Shape_EnablePreSolveEvents(shape, are_needed);
        adapter->loans[shape.index1 % LAYERC_IMPL_BOX2D3_LOANS] =
            are_needed ? layerc_impl_box2d3_loan(shape) : 0;
    }
}

/* Callbacks. */

static inline bool layerc_impl_box2d3_custom_filter(b2ShapeId a, b2ShapeId b, void *context) {
    const layerc_impl_box2d3_adapter *adapter = (const layerc_impl_box2d3_adapter *)context;
    layerc_interaction outcome = layerc_impl_box2d3_outcome(adapter, a, b);
    if (outcome == LAYERC_NONE) {
        return false;
    }
    if (outcome != LAYERC_COLLISION && !b2Shape_ArePreSolveEventsEnabled(a) &&
        !b2Shape_ArePreSolveEventsEnabled(b)) {
        /* The shape was never given to set_object, so nothing could keep this from the solver. */
        LAYERC_ASSERT(b2Shape_ArePreSolveEventsEnabled(a));
        return false;
    }
    return !adapter->hooks.custom_filter ||
           adapter->hooks.custom_filter(a, b, adapter->hooks.context);
}

static inline bool layerc_impl_box2d3_pre_solve(b2ShapeId a, b2ShapeId b, b2Manifold *manifold,
                                                void *context) {
    const layerc_impl_box2d3_adapter *adapter = (const layerc_impl_box2d3_adapter *)context;
    const layerc_impl_box2d3_hooks *hooks = &adapter->hooks;
    layerc_interaction outcome = layerc_impl_box2d3_outcome(adapter, a, b);
    if (outcome == LAYERC_COLLISION) {
        bool is_wanted = hooks->pre_solve && (layerc_impl_box2d3_game_watches(adapter, a) ||
                                              layerc_impl_box2d3_game_watches(adapter, b));
        return !is_wanted || hooks->pre_solve(a, b, manifold, hooks->context);
    }
    if (outcome != LAYERC_NONE && hooks->on_overlap) {
        hooks->on_overlap(a, b, outcome, hooks->context);
    }
    return false;
}

static inline void layerc_impl_box2d3_install(const layerc_impl_rules *rules, const bool *flags,
                                              layerc_impl_box2d3_adapter *adapter, b2WorldId world,
                                              const layerc_impl_box2d3_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->world = world;
    for (int slot = 0; slot < LAYERC_IMPL_BOX2D3_LOANS; slot++) {
        adapter->loans[slot] = 0;
    }
    b2World_SetCustomFilterCallback(world, layerc_impl_box2d3_custom_filter, adapter);
    b2World_SetPreSolveCallback(world, layerc_impl_box2d3_pre_solve, adapter);
}

/* Changes. */

static inline bool layerc_impl_box2d3_wake(b2ShapeId shape, void *unused) {
    (void)unused;
    b2Body_SetAwake(b2Shape_GetBody(shape), true);
    return true;
}

/* Box2D drops a shape's contacts, and looks for new ones, only if its filter differs. */
static inline void layerc_impl_box2d3_refilter(b2ShapeId shape, b2Filter filter) {
    b2Filter old = b2Shape_GetFilter(shape);
    if (old.categoryBits == filter.categoryBits && old.maskBits == filter.maskBits) {
        old.maskBits = ~old.maskBits;
        b2Shape_SetFilter(shape, old);
    }
    b2Shape_SetFilter(shape, filter);
    layerc_impl_box2d3_wake(shape, NULL);
}

static inline void layerc_impl_box2d3_set_object(layerc_impl_box2d3_adapter *adapter,
                                                 b2ShapeId shape, layerc_object object) {
    layerc_object *kept = layerc_impl_box2d3_object(adapter, shape);
    layerc_channel words = layerc_impl_live_words(&adapter->state, &object);
    b2Filter filter = layerc_impl_box2d3_filter(words);
    if (kept) {
        *kept = object;
    }
    layerc_impl_box2d3_borrow_events(adapter, shape,
                                     layerc_impl_is_sensor_or_fluid(&adapter->state, &object));
    filter.groupIndex = b2Shape_GetFilter(shape).groupIndex;
    layerc_impl_box2d3_refilter(shape, filter);
    if (b2Body_GetType(b2Shape_GetBody(shape)) == b2_staticBody) {
        /* A new contact sleeps unless one of its bodies is awake. */
        b2World_OverlapAABB(adapter->world, b2Shape_GetAABB(shape), layerc_impl_box2d3_query(words),
                            layerc_impl_box2d3_wake, NULL);
    }
}

/* Only a query lists a world's shapes, and filters cannot change during one. So those that a change
 * affects are gathered a range of indexes at a time. */
enum { LAYERC_IMPL_BOX2D3_BATCH = 1024 };

typedef struct {
    const layerc_impl_box2d3_adapter *adapter;
    layerc_impl_change change;
    int32_t first, next; /* the lowest index of this batch, and of the next or INT32_MAX */
    b2ShapeId shapes[LAYERC_IMPL_BOX2D3_BATCH];
} layerc_impl_box2d3_batch;

static inline bool layerc_impl_box2d3_gather(b2ShapeId shape, void *context) {
    layerc_impl_box2d3_batch *batch = (layerc_impl_box2d3_batch *)context;
    if (shape.index1 < batch->first || shape.index1 >= batch->next ||
        !layerc_impl_is_affected(&batch->adapter->state,
                                 layerc_impl_box2d3_object(batch->adapter, shape), batch->change)) {
        return true;
    }
    if (shape.index1 - batch->first < LAYERC_IMPL_BOX2D3_BATCH) {
        batch->shapes[shape.index1 - batch->first] = shape;
    } else {
        batch->next = shape.index1;
    }
    return true;
}

static inline void layerc_impl_box2d3_refresh(layerc_impl_box2d3_adapter *adapter,
                                              layerc_impl_change change) {
    const b2AABB everywhere = {{-1e30F, -1e30F}, {1e30F, 1e30F}};
    const b2QueryFilter everything = {UINT64_MAX, UINT64_MAX};
    int32_t first = 1;
    while (first != INT32_MAX) {
        layerc_impl_box2d3_batch batch = {adapter, change, first, INT32_MAX, {{0, 0, 0}}};
        b2World_OverlapAABB(adapter->world, everywhere, everything, layerc_impl_box2d3_gather,
                            &batch);
        for (int i = 0; i < LAYERC_IMPL_BOX2D3_BATCH; i++) {
            if (B2_IS_NON_NULL(batch.shapes[i])) {
                layerc_impl_box2d3_refilter(batch.shapes[i], b2Shape_GetFilter(batch.shapes[i]));
            }
        }
        first = batch.next;
    }
}

#endif
