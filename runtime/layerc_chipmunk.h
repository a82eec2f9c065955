/* layerc: the adapter for Chipmunk 7. C99 and C++11. Include a generated P_chipmunk.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_CHIPMUNK_H
#define LAYERC_CHIPMUNK_H

#include "layerc_engine.h"

#include <chipmunk/chipmunk.h>

/* The game's side. All but `object_of` may be NULL. */
typedef struct {
    /* The object that the game keeps for a shape, or NULL to leave the shape to its masks. */
    layerc_object *(*object_of)(cpShape *shape, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(cpShape *a, cpShape *b, layerc_interaction outcome, void *context);
    void *context;
} layerc_impl_chipmunk_hooks;

typedef struct layerc_impl_chipmunk_adapter layerc_impl_chipmunk_adapter;

/* What a collision handler held before the adapter stepped in front of it. */
typedef struct {
    layerc_impl_chipmunk_adapter *adapter;
    cpCollisionBeginFunc begin;
    cpCollisionPreSolveFunc pre_solve;
    cpCollisionPostSolveFunc post_solve;
    cpCollisionSeparateFunc separate;
    cpDataPointer data;
} layerc_impl_chipmunk_handler;

struct layerc_impl_chipmunk_adapter {
    layerc_impl_chipmunk_hooks hooks;
    cpSpace *space;
    bool is_engaged;
    layerc_impl_chipmunk_handler default_handler;
    layerc_impl_state state;
};

static inline cpShapeFilter layerc_impl_chipmunk_filter(layerc_channel words) {
    return cpShapeFilterNew(CP_NO_GROUP, (cpBitmask)words.category, (cpBitmask)words.mask);
}

static inline cpShapeFilter layerc_impl_chipmunk_query(layerc_channel words) {
    return layerc_impl_chipmunk_filter(words);
}

static inline layerc_object *
layerc_impl_chipmunk_object(const layerc_impl_chipmunk_adapter *adapter, cpShape *shape) {
    return adapter->hooks.object_of(shape, adapter->hooks.context);
}

static inline layerc_interaction
layerc_impl_chipmunk_outcome(const layerc_impl_chipmunk_adapter *adapter, cpShape *a, cpShape *b) {
    return layerc_impl_decide(&adapter->state, layerc_impl_chipmunk_object(adapter, a),
                              layerc_impl_chipmunk_object(adapter, b));
}

static inline bool layerc_impl_chipmunk_query_accepts(const layerc_impl_rules *rules,
                                                      const layerc_impl_chipmunk_adapter *adapter,
                                                      unsigned query, cpShape *shape) {
    cpShapeFilter filter = cpShapeGetFilter(shape);
    layerc_channel words = {filter.categories, filter.mask};
    return layerc_impl_query_accepts(
        rules, query, adapter ? layerc_impl_chipmunk_object(adapter, shape) : NULL, words);
}

/* Callbacks.
 *
 * A pair that `begin` refuses stays refused until it parts, so pairs are refused in `pre_solve`,
 * step by step. Such a pair is hidden from the game, which leaves its arbiter's user data free to
 * mark it. The game gets `separate` when a pair is hidden, and `begin` when it comes back. */

static inline cpBool layerc_impl_chipmunk_begin(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    if (layerc_impl_chipmunk_outcome(handler->adapter, a, b) == LAYERC_NONE) {
        cpArbiterSetUserData(arbiter, handler->adapter);
        return cpTrue;
    }
    return handler->begin(arbiter, space, handler->data);
}

static inline cpBool layerc_impl_chipmunk_pre_solve(cpArbiter *arbiter, cpSpace *space,
                                                    void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    const layerc_impl_chipmunk_hooks *hooks = &handler->adapter->hooks;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    layerc_interaction outcome = layerc_impl_chipmunk_outcome(handler->adapter, a, b);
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
    if (outcome != LAYERC_COLLISION && hooks->on_overlap) {
        hooks->on_overlap(a, b, outcome, hooks->context);
    }
    return handler->pre_solve(arbiter, space, handler->data) && outcome == LAYERC_COLLISION;
}

static inline void layerc_impl_chipmunk_post_solve(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    handler->post_solve(arbiter, space, handler->data);
}

static inline void layerc_impl_chipmunk_separate(cpArbiter *arbiter, cpSpace *space, void *data) {
    const layerc_impl_chipmunk_handler *handler = (const layerc_impl_chipmunk_handler *)data;
    if (cpArbiterGetUserData(arbiter) == handler->adapter) {
        cpArbiterSetUserData(arbiter, NULL);
    } else {
        handler->separate(arbiter, space, handler->data);
    }
}

static inline void layerc_impl_chipmunk_wrap(layerc_impl_chipmunk_adapter *adapter,
                                             cpCollisionHandler *handler,
                                             layerc_impl_chipmunk_handler *saved) {
    if (handler->userData == saved) {
        return;
    }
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
    adapter->is_engaged = false;
    layerc_impl_chipmunk_engage(adapter);
}

/* Changes. Chipmunk asks about every pair in every step, so all that they need is to be awake. */

static inline void layerc_impl_chipmunk_wake(cpShape *shape, void *unused) {
    (void)unused;
    cpBodyActivate(cpShapeGetBody(shape));
}

static inline void layerc_impl_chipmunk_set_object(layerc_impl_chipmunk_adapter *adapter,
                                                   cpShape *shape, layerc_object object) {
    layerc_object *kept = layerc_impl_chipmunk_object(adapter, shape);
    cpShapeFilter filter =
        layerc_impl_chipmunk_filter(layerc_impl_object_words(adapter->state.rules, &object));
    if (kept) {
        *kept = object;
    }
    layerc_impl_note_object(&adapter->state, &object);
    layerc_impl_chipmunk_engage(adapter);
    filter.group = cpShapeGetFilter(shape).group;
    cpShapeSetFilter(shape, filter);
    if (cpShapeGetSpace(shape) && cpBodyGetType(cpShapeGetBody(shape)) == CP_BODY_TYPE_STATIC) {
        cpSpaceBBQuery(adapter->space, cpShapeGetBB(shape), CP_SHAPE_FILTER_ALL,
                       layerc_impl_chipmunk_wake, NULL);
    }
}

typedef struct {
    const layerc_impl_chipmunk_adapter *adapter;
    unsigned group;
} layerc_impl_chipmunk_toggle;

static inline void layerc_impl_chipmunk_wake_member(cpShape *shape, void *data) {
    const layerc_impl_chipmunk_toggle *toggle = (const layerc_impl_chipmunk_toggle *)data;
    if (layerc_impl_is_under(&toggle->adapter->state,
                             layerc_impl_chipmunk_object(toggle->adapter, shape), toggle->group)) {
        layerc_impl_chipmunk_wake(shape, NULL);
    }
}

static inline void layerc_impl_chipmunk_set_ignore(layerc_impl_chipmunk_adapter *adapter,
                                                   unsigned group, bool ignore) {
    layerc_impl_chipmunk_toggle toggle = {adapter, group};
    if (layerc_impl_set_flag(&adapter->state, group, ignore)) {
        layerc_impl_chipmunk_engage(adapter);
        cpSpaceEachShape(adapter->space, layerc_impl_chipmunk_wake_member, &toggle);
    }
}

#endif
