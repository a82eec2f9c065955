/* layerc: the adapter for Chipmunk 7. C99 and C++11. Include a generated P_chipmunk.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_CHIPMUNK_H
#define LAYERC_CHIPMUNK_H

#include "layerc_chipmunk_contacts.h"

/* Callbacks.
 *
 * A pair that `begin` refuses stays refused until it parts, so pairs are refused in `pre_solve`,
 * step by step. Such a pair is hidden from the game, which leaves its arbiter's user data free to
 * mark it. The game gets `separate` when a pair is hidden, and `begin` when it comes back. */

static inline layerc_interaction layerc_impl_chipmunk_decide(layerc_impl_chipmunk_adapter *adapter,
                                                             cpShape *a, cpShape *b) {
    const layerc_object *first = layerc_impl_chipmunk_object(adapter, a);
    layerc_interaction outcome =
        layerc_impl_decide(&adapter->state, first, layerc_impl_chipmunk_object(adapter, b));
    if (layerc_impl_is_overlap(outcome)) {
        adapter->overlapping |=
            (layerc_impl_is_sensor_or_fluid(&adapter->state, first) ? a : b)->filter.categories;
    }
    return outcome;
}

static inline cpBool layerc_impl_chipmunk_begin(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    layerc_interaction outcome = layerc_impl_chipmunk_decide(handler->adapter, a, b);
    if (outcome == LAYERC_NONE) {
        cpArbiterSetUserData(arbiter, handler->adapter);
        return cpTrue;
    }
    if (!handler->begin(arbiter, space, handler->data)) {
        return cpFalse;
    }
    if (outcome == LAYERC_COLLISION && handler->adapter->state.tracker.table) {
        layerc_impl_chipmunk_follow(handler->adapter, a->body);
        layerc_impl_chipmunk_follow(handler->adapter, b->body);
    }
    layerc_impl_chipmunk_touched(handler->adapter, a, b);
    return cpTrue;
}

static inline cpBool layerc_impl_chipmunk_decide_again(const layerc_impl_chipmunk_handler *handler,
                                                       cpArbiter *arbiter, cpSpace *space,
                                                       bool is_changed) {
    const layerc_impl_chipmunk_hooks *hooks = &handler->adapter->hooks;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    layerc_interaction outcome = layerc_impl_chipmunk_decide(handler->adapter, a, b);
    bool was_hidden = cpArbiterGetUserData(arbiter) == handler->adapter;
    if (outcome == LAYERC_NONE) {
        if (!was_hidden) {
            handler->separate(arbiter, space, handler->data);
            cpArbiterSetUserData(arbiter, handler->adapter);
        }
        return cpFalse;
    }
    if (was_hidden) {
        cpArbiterSetUserData(arbiter, NULL);
        if (!handler->begin(arbiter, space, handler->data)) {
            return cpArbiterIgnore(arbiter);
        }
    }
    if (is_changed) { /* a pair that touches gets no second `begin` */
        layerc_impl_chipmunk_touched(handler->adapter, a, b);
    }
    if (outcome != LAYERC_COLLISION && hooks->on_overlap) {
        hooks->on_overlap(a, b, outcome, hooks->context);
    }
    return handler->pre_solve(arbiter, space, handler->data) && outcome == LAYERC_COLLISION;
}

/* In place of a missing wildcard handler, Chipmunk has one that does nothing, for any type. */
static inline bool layerc_impl_chipmunk_has_wildcards(const cpArbiter *arbiter) {
    return (arbiter->handlerA->typeA & arbiter->handlerB->typeA) != CP_WILDCARD_COLLISION_TYPE;
}

static inline cpBool layerc_impl_chipmunk_pre_solve(cpArbiter *arbiter, cpSpace *space,
                                                    void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    const layerc_impl_chipmunk_adapter *adapter = handler->adapter;
    bool is_changed = layerc_impl_chipmunk_is_changed(adapter, arbiter->a) ||
                      layerc_impl_chipmunk_is_changed(adapter, arbiter->b);
    if (is_changed || arbiter->data == adapter ||
        ((arbiter->a->filter.categories | arbiter->b->filter.categories) & adapter->overlapping)) {
        return layerc_impl_chipmunk_decide_again(handler, arbiter, space, is_changed);
    }
    return (handler->pre_solve == adapter->stock_pre_solve &&
            !layerc_impl_chipmunk_has_wildcards(arbiter)) ||
           handler->pre_solve(arbiter, space, handler->data);
}

static inline void layerc_impl_chipmunk_post_solve(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    if (handler->post_solve != handler->adapter->stock_post_solve ||
        layerc_impl_chipmunk_has_wildcards(arbiter)) {
        handler->post_solve(arbiter, space, handler->data);
    }
}

static inline void layerc_impl_chipmunk_separate(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    if (cpArbiterGetUserData(arbiter) == handler->adapter) {
        cpArbiterSetUserData(arbiter, NULL);
        return;
    }
    if (handler->adapter->state.tracker.table) {
        layerc_impl_chipmunk_parted(handler->adapter, arbiter);
    }
    handler->separate(arbiter, space, handler->data);
}

static inline void layerc_impl_chipmunk_wrap(layerc_impl_chipmunk_adapter *adapter,
                                             cpCollisionHandler *handler,
                                             layerc_impl_chipmunk_handler *saved) {
    if (handler->userData == saved) {
        return;
    }
    layerc_impl_chipmunk_note_change(adapter, NULL);
    saved->adapter = adapter;
    saved->begin = handler->beginFunc;
    saved->pre_solve = handler->preSolveFunc;
    saved->post_solve = handler->postSolveFunc;
    saved->separate = handler->separateFunc;
    saved->data = handler->userData;
    handler->beginFunc = layerc_impl_chipmunk_begin;
    handler->preSolveFunc = layerc_impl_chipmunk_pre_solve;
    handler->postSolveFunc = layerc_impl_chipmunk_post_solve;
    handler->separateFunc = layerc_impl_chipmunk_separate;
    handler->userData = saved;
}

/* Asking for the default handler makes Chipmunk look up wildcards. That cannot wait until the
 * adapter is needed: an arbiter from before would call them through a null pointer as it parts. */
static inline void layerc_impl_chipmunk_engage(layerc_impl_chipmunk_adapter *adapter) {
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(adapter->space);
    if (!adapter->state.is_idle && !adapter->is_engaged) {
        adapter->is_engaged = true;
        layerc_impl_chipmunk_wrap(adapter, handler, &adapter->default_handler);
    }
}

static inline void layerc_impl_chipmunk_install(const layerc_impl_rules *rules, const bool *flags,
                                                layerc_impl_chipmunk_adapter *adapter,
                                                cpSpace *space,
                                                const layerc_impl_chipmunk_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->space = space;
    adapter->is_engaged = adapter->has_doubts = false;
    const cpCollisionHandler *stock =
        space->usesWildcards ? NULL : cpSpaceAddDefaultCollisionHandler(space);
    adapter->stock_pre_solve = stock ? stock->preSolveFunc : NULL;
    adapter->stock_post_solve = stock ? stock->postSolveFunc : NULL;
    adapter->overlapping = 0;
    adapter->changed_at = adapter->swept_at = space->stamp;
    adapter->missed_before = 0;
    memset(adapter->changed, 0, sizeof adapter->changed);
    layerc_impl_chipmunk_engage(adapter);
}

static inline void layerc_impl_chipmunk_track(layerc_impl_chipmunk_adapter *adapter,
                                              layerc_impl_pair_slot *table, size_t count) {
    layerc_impl_track(&adapter->state.tracker, table, count, layerc_impl_chipmunk_judge, adapter);
    adapter->state.is_idle = false;
    layerc_impl_chipmunk_engage(adapter);
    layerc_impl_chipmunk_note_change(adapter, NULL);
}

/* Changes. Chipmunk offers every pair in every step, so they need only be noted, and awake. */

static inline void layerc_impl_chipmunk_wake(cpShape *shape, void *unused) {
    (void)unused;
    cpBodyActivate(cpShapeGetBody(shape));
}

/* Unlike cpShapeSetFilter, it wakes nothing. */
static inline void layerc_impl_chipmunk_refilter(const layerc_impl_chipmunk_adapter *adapter,
                                                 cpShape *shape, const layerc_object *object) {
    layerc_channel words = layerc_impl_live_words(&adapter->state, object);
    shape->filter.categories = (cpBitmask)words.category;
    shape->filter.mask = (cpBitmask)words.mask;
}

static inline void layerc_impl_chipmunk_set_object(layerc_impl_chipmunk_adapter *adapter,
                                                   cpShape *shape, layerc_object object) {
    layerc_object *kept = layerc_impl_chipmunk_object(adapter, shape);
    layerc_impl_chipmunk_follow_all(adapter, shape->body);
    if (kept) {
        *kept = object;
    }
    layerc_impl_note_object(&adapter->state, &object);
    layerc_impl_chipmunk_engage(adapter);
    layerc_impl_chipmunk_refilter(adapter, shape, &object);
    layerc_impl_rejudge(&adapter->state.tracker, layerc_impl_chipmunk_key(shape).shape);
    layerc_impl_chipmunk_note_change(adapter, shape);
    layerc_impl_chipmunk_wake(shape, NULL);
    if (adapter->space->sleepingComponents->num > 0 && cpShapeGetSpace(shape) &&
        cpBodyGetType(cpShapeGetBody(shape)) == CP_BODY_TYPE_STATIC) {
        cpSpaceBBQuery(adapter->space, cpShapeGetBB(shape), CP_SHAPE_FILTER_ALL,
                       layerc_impl_chipmunk_wake, NULL);
    }
}

typedef struct {
    const layerc_impl_chipmunk_adapter *adapter;
    layerc_impl_change change;
} layerc_impl_chipmunk_toggle;

static inline cpCollisionID layerc_impl_chipmunk_wake_pair(void *shape, void *other,
                                                           cpCollisionID id, void *data) {
    const layerc_impl_chipmunk_toggle *toggle = (const layerc_impl_chipmunk_toggle *)data;
    const layerc_object *object = layerc_impl_chipmunk_object(toggle->adapter, (cpShape *)other);
    if (shape != other && cpBBIntersects(((cpShape *)shape)->bb, ((cpShape *)other)->bb) &&
        layerc_impl_is_disturbed(&toggle->adapter->state, object, toggle->change)) {
        layerc_impl_chipmunk_wake((cpShape *)shape, NULL);
    }
    return id;
}

/* Waking is slow, so a sleeper needs a neighbour that is disturbed too. Chipmunk keeps sleepers
 * with the static shapes, and offers their pairs with all others anyway. */
static inline void layerc_impl_chipmunk_refresh_shape(cpShape *shape, void *data) {
    const layerc_impl_chipmunk_toggle *toggle = (const layerc_impl_chipmunk_toggle *)data;
    const layerc_object *object = layerc_impl_chipmunk_object(toggle->adapter, shape);
    if (object && toggle->change.filters) {
        layerc_impl_chipmunk_refilter(toggle->adapter, shape, object);
    }
    if (cpBodyIsSleeping(shape->body) &&
        layerc_impl_is_disturbed(&toggle->adapter->state, object, toggle->change)) {
        cpSpatialIndexQuery(toggle->adapter->space->staticShapes, shape, shape->bb,
                            layerc_impl_chipmunk_wake_pair, data);
    }
}

static inline void layerc_impl_chipmunk_refresh(layerc_impl_chipmunk_adapter *adapter,
                                                layerc_impl_change change) {
    layerc_impl_chipmunk_toggle toggle = {adapter, change};
    if (change.filters) { /* the sensors that it spares may have new categories */
        adapter->overlapping = CP_ALL_CATEGORIES;
    }
    layerc_impl_chipmunk_note_change(adapter, NULL);
    layerc_impl_chipmunk_engage(adapter);
    cpSpaceEachShape(adapter->space, layerc_impl_chipmunk_refresh_shape, &toggle);
}

#endif
