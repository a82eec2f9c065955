/* layerc: the adapter for Chipmunk 7. C99 and C++11. Include a generated P_chipmunk.h, not this;
 * engines.md is the manual. */
#ifndef LAYERC_CHIPMUNK_H
#define LAYERC_CHIPMUNK_H

#include "layerc_reload.h"

#include <chipmunk/chipmunk.h>
#include <string.h>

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
    /* A pair that touches gets no second `begin` when a change makes it worth tracking. So the
     * shapes that changed are noted here, by hash, until a step has offered their pairs again. */
    uint64_t changed[16];
    bool has_changed, has_stepped;
    bool has_doubts; /* some pair's mark is set: see layerc_impl_chipmunk_parted */
    uint64_t missed_before;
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
    return layerc_impl_query_accepts(rules, adapter ? &adapter->state : NULL, query,
                                     adapter ? layerc_impl_chipmunk_object(adapter, shape) : NULL,
                                     words);
}

static inline bool layerc_impl_chipmunk_stops(const layerc_impl_chipmunk_adapter *adapter,
                                              const layerc_object *object, cpShape *shape) {
    return layerc_impl_respond(&adapter->state, object,
                               layerc_impl_chipmunk_object(adapter, shape)) == LAYERC_COLLISION;
}

static inline cpShapeFilter layerc_impl_chipmunk_solid(const layerc_impl_rules *rules,
                                                       const layerc_object *object) {
    return layerc_impl_chipmunk_query(layerc_impl_solid_words(rules, object));
}

static inline cpShapeFilter
layerc_impl_chipmunk_live_query(const layerc_impl_chipmunk_adapter *adapter, unsigned query) {
    return layerc_impl_chipmunk_query(layerc_impl_live_query_words(&adapter->state, query));
}

static inline cpShapeFilter
layerc_impl_chipmunk_live_solid(const layerc_impl_chipmunk_adapter *adapter,
                                const layerc_object *object) {
    return layerc_impl_chipmunk_query(layerc_impl_live_solid_words(&adapter->state, object));
}

/* Why. */

typedef struct {
    const cpBody *other;
    bool is_found;
} layerc_impl_chipmunk_joint_search;

static inline void layerc_impl_chipmunk_check_joint(cpBody *body, cpConstraint *joint, void *data) {
    layerc_impl_chipmunk_joint_search *search = (layerc_impl_chipmunk_joint_search *)data;
    cpBody *first = cpConstraintGetBodyA(joint);
    if ((first == body ? cpConstraintGetBodyB(joint) : first) == search->other &&
        !cpConstraintGetCollideBodies(joint)) {
        search->is_found = true;
    }
}

/* Why Chipmunk itself never offers the pair, or null. */
static inline const char *layerc_impl_chipmunk_refusal(cpShape *a, cpShape *b) {
    cpShapeFilter first = cpShapeGetFilter(a);
    cpShapeFilter second = cpShapeGetFilter(b);
    layerc_impl_chipmunk_joint_search search = {cpShapeGetBody(b), false};
    if (!cpShapeGetSpace(a) || cpShapeGetSpace(a) != cpShapeGetSpace(b)) {
        return "they are not in one space";
    }
    if (cpShapeGetBody(a) == cpShapeGetBody(b)) {
        return "both are on one body";
    }
    if (cpBodyGetType(cpShapeGetBody(a)) == CP_BODY_TYPE_STATIC &&
        cpBodyGetType(cpShapeGetBody(b)) == CP_BODY_TYPE_STATIC) {
        return "both bodies are static";
    }
    if (first.group != CP_NO_GROUP && first.group == second.group) {
        return "their cpShapeFilters have the same group";
    }
    if (!(first.categories & second.mask) || !(second.categories & first.mask)) {
        return "their category and mask bits reject each other";
    }
    cpBodyEachConstraint(cpShapeGetBody(a), layerc_impl_chipmunk_check_joint, &search);
    return search.is_found ? "a constraint between their bodies turns collisions off" : NULL;
}

static inline size_t layerc_impl_chipmunk_why(const layerc_impl_chipmunk_adapter *adapter,
                                              const layerc_rules *rules, cpShape *a, cpShape *b,
                                              char *text, size_t size) {
    const char *obstacle = layerc_impl_chipmunk_refusal(a, b);
    if (!obstacle && layerc_impl_chipmunk_outcome(adapter, a, b) == LAYERC_COLLISION) {
        if (cpShapeGetSensor(a) || cpShapeGetSensor(b)) {
            obstacle = "one is Chipmunk's own sensor, so nothing is pushed";
        } else if (cpBodyGetType(cpShapeGetBody(a)) != CP_BODY_TYPE_DYNAMIC &&
                   cpBodyGetType(cpShapeGetBody(b)) != CP_BODY_TYPE_DYNAMIC) {
            obstacle = "neither body is dynamic, so nothing is pushed";
        }
    }
    return layerc_impl_explain_pair(&adapter->state, rules, layerc_impl_chipmunk_object(adapter, a),
                                    layerc_impl_chipmunk_object(adapter, b), obstacle, text, size);
}

/* Contacts. */

typedef struct {
    cpShape *a, *b; /* in the event's order */
    bool began;     /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
} layerc_impl_chipmunk_contact;

static inline layerc_impl_key layerc_impl_chipmunk_key(const cpShape *shape) {
    layerc_impl_key key = {(uintptr_t)shape, 0};
    return key;
}

static inline cpShape *layerc_impl_chipmunk_shape(layerc_impl_key key) {
    return (cpShape *)(uintptr_t)key.shape; /* NOLINT(performance-no-int-to-ptr): it was one */
}

static inline layerc_impl_terms layerc_impl_chipmunk_judge(const void *data, layerc_impl_key a,
                                                           layerc_impl_key b) {
    const layerc_impl_chipmunk_adapter *adapter = (const layerc_impl_chipmunk_adapter *)data;
    return layerc_impl_terms_of(
        &adapter->state, layerc_impl_chipmunk_object(adapter, layerc_impl_chipmunk_shape(a)),
        layerc_impl_chipmunk_object(adapter, layerc_impl_chipmunk_shape(b)));
}

static inline void layerc_impl_chipmunk_drop_old_changes(layerc_impl_chipmunk_adapter *adapter) {
    if (adapter->has_stepped) {
        memset(adapter->changed, 0, sizeof adapter->changed);
        adapter->has_changed = adapter->has_stepped = false;
    }
}

/* A null shape stands for all. */
static inline void layerc_impl_chipmunk_note_change(layerc_impl_chipmunk_adapter *adapter,
                                                    const cpShape *shape) {
    uint32_t bit = layerc_impl_hash((uintptr_t)shape) >> 22;
    layerc_impl_chipmunk_drop_old_changes(adapter);
    adapter->has_changed = adapter->state.tracker.table != NULL;
    adapter->changed[bit / 64] |= (uint64_t)1 << bit % 64;
    if (!shape) {
        memset(adapter->changed, 0xFF, sizeof adapter->changed);
    }
}

static inline bool layerc_impl_chipmunk_is_changed(const layerc_impl_chipmunk_adapter *adapter,
                                                   const cpShape *shape) {
    uint32_t bit = layerc_impl_hash((uintptr_t)shape) >> 22;
    return (adapter->changed[bit / 64] >> bit % 64 & 1) != 0;
}

static inline void layerc_impl_chipmunk_touched(layerc_impl_chipmunk_adapter *adapter,
                                                const cpShape *a, const cpShape *b) {
    layerc_impl_tracker *tracker = &adapter->state.tracker;
    layerc_impl_pair_slot *slot =
        tracker->table
            ? layerc_impl_touch(tracker, layerc_impl_chipmunk_key(a), layerc_impl_chipmunk_key(b))
            : NULL;
    if (slot) {
        slot->mark = 0;
    }
}

static inline bool layerc_impl_chipmunk_still_touch(cpShape *a, cpShape *b) {
    return cpBBIntersects(cpShapeGetBB(a), cpShapeGetBB(b)) && cpShapesCollide(a, b).count > 0 &&
           !layerc_impl_chipmunk_refusal(a, b);
}

/* When a bump wakes a body in the middle of a step, Chipmunk says that its unsolved pairs have
 * parted, and in the next that they begin. Such a pair is marked, and checked until it does. */
static inline void layerc_impl_chipmunk_parted(layerc_impl_chipmunk_adapter *adapter,
                                               cpArbiter *arbiter) {
    layerc_impl_tracker *tracker = &adapter->state.tracker;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    layerc_impl_pair_slot *slot =
        layerc_impl_find_pair(tracker, layerc_impl_chipmunk_key(a), layerc_impl_chipmunk_key(b));
    if (slot && !cpArbiterIsRemoval(arbiter) && layerc_impl_chipmunk_still_touch(a, b)) {
        slot->mark = 1;
        adapter->has_doubts = true;
    } else if (slot) {
        layerc_impl_set_terms(tracker, slot, 0);
    }
}

static inline bool layerc_impl_chipmunk_lasts(void *adapter, layerc_impl_pair_slot *slot) {
    if (!slot->mark) {
        return true;
    }
    ((layerc_impl_chipmunk_adapter *)adapter)->has_doubts = true;
    return layerc_impl_chipmunk_still_touch(layerc_impl_chipmunk_shape(slot->keys[0]),
                                            layerc_impl_chipmunk_shape(slot->keys[1]));
}

/* What is put off until all else has been read. Pairs that found no slot are offered again. */
static inline void layerc_impl_chipmunk_catch_up(layerc_impl_chipmunk_adapter *adapter) {
    layerc_impl_chipmunk_drop_old_changes(adapter);
    if (adapter->missed_before != adapter->state.tracker.missed) {
        adapter->missed_before = adapter->state.tracker.missed;
        layerc_impl_chipmunk_note_change(adapter, NULL);
    }
    if (adapter->has_doubts) {
        adapter->has_doubts = false;
        layerc_impl_sweep(&adapter->state.tracker, layerc_impl_chipmunk_lasts, adapter);
    }
}

static inline bool layerc_impl_chipmunk_next_contact(layerc_impl_chipmunk_adapter *adapter,
                                                     layerc_impl_chipmunk_contact *contact) {
    layerc_impl_contact next;
    if (!layerc_impl_next_contact(&adapter->state.tracker, &next)) {
        layerc_impl_chipmunk_catch_up(adapter);
        if (!layerc_impl_next_contact(&adapter->state.tracker, &next)) {
            return false;
        }
    }
    contact->a = layerc_impl_chipmunk_shape(next.a);
    contact->b = layerc_impl_chipmunk_shape(next.b);
    contact->began = next.began;
    contact->outcome = next.outcome;
    contact->event = next.event;
    contact->a_responds = next.a_responds;
    contact->b_responds = next.b_responds;
    return true;
}

static inline void layerc_impl_chipmunk_forget(layerc_impl_chipmunk_adapter *adapter,
                                               const cpShape *shape) {
    layerc_impl_forget(&adapter->state.tracker, layerc_impl_chipmunk_key(shape).shape);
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
    if (!handler->begin(arbiter, space, handler->data)) {
        return cpFalse;
    }
    layerc_impl_chipmunk_touched(handler->adapter, a, b);
    return cpTrue;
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
    if (handler->adapter->has_changed) {
        handler->adapter->has_stepped = true;
        if (layerc_impl_chipmunk_is_changed(handler->adapter, a) ||
            layerc_impl_chipmunk_is_changed(handler->adapter, b)) {
            layerc_impl_chipmunk_touched(handler->adapter, a, b);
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
    adapter->is_engaged = adapter->has_changed = adapter->has_stepped = adapter->has_doubts = false;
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

/* Changes. Chipmunk asks about every pair in every step, so all that they need is to be awake. */

static inline void layerc_impl_chipmunk_wake(cpShape *shape, void *unused) {
    (void)unused;
    cpBodyActivate(cpShapeGetBody(shape));
}

/* It wakes the shape's body. */
static inline void layerc_impl_chipmunk_refilter(const layerc_impl_chipmunk_adapter *adapter,
                                                 cpShape *shape, const layerc_object *object) {
    cpShapeFilter filter =
        layerc_impl_chipmunk_filter(layerc_impl_live_words(&adapter->state, object));
    filter.group = cpShapeGetFilter(shape).group;
    cpShapeSetFilter(shape, filter);
}

static inline void layerc_impl_chipmunk_set_object(layerc_impl_chipmunk_adapter *adapter,
                                                   cpShape *shape, layerc_object object) {
    layerc_object *kept = layerc_impl_chipmunk_object(adapter, shape);
    if (kept) {
        *kept = object;
    }
    layerc_impl_note_object(&adapter->state, &object);
    layerc_impl_chipmunk_engage(adapter);
    layerc_impl_chipmunk_refilter(adapter, shape, &object);
    layerc_impl_rejudge(&adapter->state.tracker, layerc_impl_chipmunk_key(shape).shape);
    layerc_impl_chipmunk_note_change(adapter, shape);
    if (cpShapeGetSpace(shape) && cpBodyGetType(cpShapeGetBody(shape)) == CP_BODY_TYPE_STATIC) {
        cpSpaceBBQuery(adapter->space, cpShapeGetBB(shape), CP_SHAPE_FILTER_ALL,
                       layerc_impl_chipmunk_wake, NULL);
    }
}

typedef struct {
    const layerc_impl_chipmunk_adapter *adapter;
    layerc_impl_change change;
} layerc_impl_chipmunk_toggle;

static inline void layerc_impl_chipmunk_refresh_shape(cpShape *shape, void *data) {
    const layerc_impl_chipmunk_toggle *toggle = (const layerc_impl_chipmunk_toggle *)data;
    const layerc_object *object = layerc_impl_chipmunk_object(toggle->adapter, shape);
    if (object && toggle->change.filters) {
        layerc_impl_chipmunk_refilter(toggle->adapter, shape, object);
    } else if (layerc_impl_is_affected(&toggle->adapter->state, object, toggle->change)) {
        layerc_impl_chipmunk_wake(shape, NULL);
    }
}

static inline void layerc_impl_chipmunk_refresh(layerc_impl_chipmunk_adapter *adapter,
                                                layerc_impl_change change) {
    layerc_impl_chipmunk_toggle toggle = {adapter, change};
    layerc_impl_chipmunk_note_change(adapter, NULL);
    layerc_impl_chipmunk_engage(adapter);
    cpSpaceEachShape(adapter->space, layerc_impl_chipmunk_refresh_shape, &toggle);
}

#endif
