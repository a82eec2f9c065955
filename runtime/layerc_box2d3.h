/* layerc: the adapter for Box2D 3.1. C99 and C++11. Include a generated P_box2d3.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_BOX2D3_H
#define LAYERC_BOX2D3_H

#include "layerc_box2d3_contacts.h"

#include <string.h>

/* Pre-solve events, which the adapter borrows for sensors, fluids and tracked collisions. */

/* With its slot, this tells a shape from all others, past ones too. It is never 0. */
static inline uint32_t layerc_impl_box2d3_loan(b2ShapeId shape) {
    return (uint32_t)(shape.index1 / LAYERC_BOX2D3_SHAPES + 1) << 16 | shape.generation;
}

static inline bool layerc_impl_box2d3_is_borrowed(const layerc_impl_box2d3_adapter *adapter,
                                                  b2ShapeId shape) {
    return adapter->loans[shape.index1 % LAYERC_BOX2D3_SHAPES] == layerc_impl_box2d3_loan(shape);
}

static inline bool layerc_impl_box2d3_game_watches(const layerc_impl_box2d3_adapter *adapter,
                                                   b2ShapeId shape) {
    return b2Shape_ArePreSolveEventsEnabled(shape) &&
           !layerc_impl_box2d3_is_borrowed(adapter, shape);
}

/* One side of each event is enough, and a sensor or a fluid has its events already. */
static inline void layerc_impl_box2d3_choose_tracked_layers(layerc_impl_box2d3_adapter *adapter) {
    const layerc_impl_state *state = &adapter->state;
    for (unsigned a = 0; a < state->lookups.layer_count; a++) {
        bool is_tracked = state->tracker.table && !state->lookups.has_events;
        for (unsigned b = 0; state->tracker.table && !is_tracked && b < state->lookups.layer_count;
             b++) {
            layerc_event event = state->lookups.event(a, b, &state->lookups);
            is_tracked =
                event.id && !event.swapped &&
                !(layerc_impl_layer_flags(state, b) & (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID));
        }
        unsigned lower = adapter->tracked_layers[a / 8] & ((1U << a % 8) - 1);
        adapter->tracked_layers[a / 8] = (uint8_t)(lower | (unsigned)is_tracked << a % 8);
    }
}

/* Returns whether it turned them on. Contacts that are older do not notice that. */
static inline bool layerc_impl_box2d3_give_events(layerc_impl_box2d3_adapter *adapter,
                                                  b2ShapeId shape, const layerc_object *object) {
    bool are_needed = layerc_impl_is_sensor_or_fluid(&adapter->state, object) ||
                      (adapter->tracked_layers[object->layer / 8] >> object->layer % 8 & 1);
    bool were_on = b2Shape_ArePreSolveEventsEnabled(shape);
    if (are_needed ? !were_on : layerc_impl_box2d3_is_borrowed(adapter, shape)) {
        b2Shape_EnablePreSolveEvents(shape, are_needed);
        adapter->loans[shape.index1 % LAYERC_BOX2D3_SHAPES] =
            are_needed ? layerc_impl_box2d3_loan(shape) : 0;
    }
    return are_needed && !were_on;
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
    layerc_impl_box2d3_adapter *adapter = (layerc_impl_box2d3_adapter *)context;
    const layerc_impl_box2d3_hooks *hooks = &adapter->hooks;
    const layerc_object *first = layerc_impl_box2d3_object(adapter, a);
    const layerc_object *second = layerc_impl_box2d3_object(adapter, b);
    layerc_interaction outcome = layerc_impl_decide(&adapter->state, first, second);
    bool is_solid = outcome == LAYERC_COLLISION;
    bool is_tracked =
        outcome != LAYERC_NONE && layerc_impl_may_track(&adapter->state, first, second);
    if (is_solid && hooks->pre_solve &&
        (layerc_impl_box2d3_game_watches(adapter, a) ||
         layerc_impl_box2d3_game_watches(adapter, b)) &&
        !hooks->pre_solve(a, b, manifold, hooks->context)) {
        if (is_tracked) {
            layerc_impl_box2d3_refused(adapter, a, b);
        }
        return false;
    }
    if (is_tracked) {
        layerc_impl_box2d3_seen(adapter, a, b, manifold, is_solid);
    }
    if (layerc_impl_is_overlap(outcome) && hooks->on_overlap) {
        hooks->on_overlap(a, b, outcome, hooks->context);
    }
    return is_solid;
}

/* Two bits that no packed filter has, where there are two. */
static inline layerc_channel layerc_impl_box2d3_spare_bits(const layerc_impl_rules *rules) {
    uint64_t used = rules->wild.category | rules->wild.mask;
    for (unsigned i = 0; i < rules->lookups.layer_count; i++) {
        used |= rules->layers[i].words.category | rules->layers[i].words.mask;
    }
    for (unsigned i = 0; i < rules->team_row_count; i++) {
        used |= rules->team_rows[i].words.category | rules->team_rows[i].words.mask;
    }
    for (unsigned i = 0; i < rules->lookups.set_count; i++) {
        used |= rules->queries[i].words.category | rules->queries[i].words.mask;
    }
    layerc_channel spare = {~used & (used + 1), 0};
    used |= spare.category;
    spare.mask = ~used & (used + 1);
    return spare;
}

static inline void layerc_impl_box2d3_install(const layerc_impl_rules *rules, const bool *flags,
                                              layerc_impl_box2d3_adapter *adapter, b2WorldId world,
                                              const layerc_impl_box2d3_hooks *hooks) {
    memset(adapter, 0, sizeof *adapter);
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->world = world;
    adapter->spare = layerc_impl_box2d3_spare_bits(rules);
    b2World_SetCustomFilterCallback(world, layerc_impl_box2d3_custom_filter, adapter);
    b2World_SetPreSolveCallback(world, layerc_impl_box2d3_pre_solve, adapter);
}

static inline void layerc_impl_box2d3_track(layerc_impl_box2d3_adapter *adapter,
                                            layerc_impl_pair_slot *table, size_t count) {
    layerc_impl_track(&adapter->state.tracker, table, count, layerc_impl_box2d3_judge, adapter);
    adapter->state.tracker.sorts = true;
    layerc_impl_box2d3_choose_tracked_layers(adapter);
}

/* Changes. */

static inline bool layerc_impl_box2d3_wake(b2ShapeId shape, void *unused) {
    (void)unused;
    b2Body_SetAwake(b2Shape_GetBody(shape), true);
    return true;
}

/* Neither word is empty, so that a reload can find the shape. */
static inline b2Filter layerc_impl_box2d3_live_filter(const layerc_impl_box2d3_adapter *adapter,
                                                      b2ShapeId shape,
                                                      const layerc_object *object) {
    layerc_channel words = layerc_impl_live_words(&adapter->state, object);
    b2Filter filter = b2Shape_GetFilter(shape);
    uint64_t no_mask = adapter->state.rules->packed ? adapter->spare.mask : words.category;
    filter.categoryBits = words.category ? words.category : adapter->spare.category;
    filter.maskBits = words.mask ? words.mask : no_mask;
    return filter;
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

/* A new contact sleeps unless one of its bodies is awake. */
static inline void layerc_impl_box2d3_wake_around(const layerc_impl_box2d3_adapter *adapter,
                                                  b2ShapeId shape) {
    if (layerc_impl_box2d3_type(shape) == b2_staticBody) {
        b2Filter own = b2Shape_GetFilter(shape);
        b2QueryFilter filter = {own.categoryBits, own.maskBits};
        b2World_OverlapAABB(adapter->world, b2Shape_GetAABB(shape), filter, layerc_impl_box2d3_wake,
                            NULL);
    }
}

/* Until its first step a world has run no task, and has no pairs to make again. */
static inline void layerc_impl_box2d3_set_object(layerc_impl_box2d3_adapter *adapter,
                                                 b2ShapeId shape, layerc_object object) {
    layerc_object *kept = layerc_impl_box2d3_object(adapter, shape);
    b2Filter filter = layerc_impl_box2d3_live_filter(adapter, shape, &object);
    if (kept) {
        *kept = object;
    }
    layerc_impl_box2d3_give_events(adapter, shape, &object);
    adapter->has_kinematic |= layerc_impl_box2d3_type(shape) == b2_kinematicBody;
    adapter->has_stepped =
        adapter->has_stepped || b2World_GetCounters(adapter->world).taskCount > 0;
    if (!adapter->has_stepped) {
        b2Shape_SetFilter(shape, filter);
        layerc_impl_box2d3_wake(shape, NULL);
        return;
    }
    layerc_impl_box2d3_refilter(shape, filter);
    layerc_impl_box2d3_wake_around(adapter, shape);
    layerc_impl_rejudge(&adapter->state.tracker, layerc_impl_box2d3_key(shape).shape);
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

static inline void layerc_impl_box2d3_refresh_shape(layerc_impl_box2d3_adapter *adapter,
                                                    b2ShapeId shape, layerc_impl_change change) {
    if (!change.filters) {
        layerc_impl_box2d3_refilter(shape, b2Shape_GetFilter(shape));
        return;
    }
    const layerc_object *object = layerc_impl_box2d3_object(adapter, shape);
    b2Filter filter = layerc_impl_box2d3_live_filter(adapter, shape, object);
    if (layerc_impl_box2d3_give_events(adapter, shape, object) ||
        layerc_impl_is_disturbed(&adapter->state, object, change)) {
        layerc_impl_box2d3_refilter(shape, filter);
    } else {
        b2Shape_SetFilter(shape, filter);
    }
}

static inline void layerc_impl_box2d3_refresh(layerc_impl_box2d3_adapter *adapter,
                                              layerc_impl_change change) {
    const b2AABB everywhere = {{-1e30F, -1e30F}, {1e30F, 1e30F}};
    const b2QueryFilter everything = {UINT64_MAX, UINT64_MAX};
    int32_t first = 1;
    if (change.filters) {
        layerc_impl_box2d3_choose_tracked_layers(adapter);
    }
    while (first != INT32_MAX) {
        layerc_impl_box2d3_batch batch = {adapter, change, first, INT32_MAX, {{0, 0, 0}}};
        b2World_OverlapAABB(adapter->world, everywhere, everything, layerc_impl_box2d3_gather,
                            &batch);
        for (int i = 0; i < LAYERC_IMPL_BOX2D3_BATCH; i++) {
            if (B2_IS_NON_NULL(batch.shapes[i])) {
                layerc_impl_box2d3_refresh_shape(adapter, batch.shapes[i], change);
            }
        }
        first = batch.next;
    }
}

#endif
