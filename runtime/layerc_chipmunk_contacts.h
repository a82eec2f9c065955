/* layerc: contacts that begin and end in Chipmunk 7. Include a generated P_chipmunk.h, not this. */
#ifndef LAYERC_CHIPMUNK_CONTACTS_H
#define LAYERC_CHIPMUNK_CONTACTS_H

#include "layerc_chipmunk_shapes.h"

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

/* A null shape stands for all. */
static inline void layerc_impl_chipmunk_note_change(layerc_impl_chipmunk_adapter *adapter,
                                                    const cpShape *shape) {
    uint32_t bit = layerc_impl_hash((uintptr_t)shape) >> 22;
    if (adapter->changed_at != adapter->space->stamp && !cpSpaceIsLocked(adapter->space)) {
        memset(adapter->changed, 0, sizeof adapter->changed);
    }
    adapter->changed_at = adapter->space->stamp;
    adapter->changed[bit / 64] |= (uint64_t)1 << bit % 64;
    if (!shape) {
        memset(adapter->changed, 0xFF, sizeof adapter->changed);
    }
}

static inline bool layerc_impl_chipmunk_is_changed(const layerc_impl_chipmunk_adapter *adapter,
                                                   const cpShape *shape) {
    if (adapter->space->stamp - adapter->changed_at > 1) {
        return false;
    }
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

/* Chipmunk has no continuous collision. So the largest circle at the middle of a fast shape is
 * swept back along its velocity, and each sensor or fluid that it crossed begins and ends. */
typedef struct {
    layerc_impl_chipmunk_adapter *adapter;
    cpShape *shape;
    cpVect from, to;
    cpFloat radius;
} layerc_impl_chipmunk_path;

static inline void layerc_impl_chipmunk_cross(cpShape *other, void *data) {
    const layerc_impl_chipmunk_path *path = (const layerc_impl_chipmunk_path *)data;
    layerc_impl_tracker *tracker = &path->adapter->state.tracker;
    layerc_impl_key a = layerc_impl_chipmunk_key(path->shape);
    layerc_impl_key b = layerc_impl_chipmunk_key(other);
    if (!layerc_impl_is_overlap(layerc_impl_chipmunk_outcome(path->adapter, path->shape, other))) {
        return;
    }
    const layerc_impl_pair_slot *slot = layerc_impl_find_pair(tracker, a, b);
    if (!(slot && slot->now) && !layerc_impl_chipmunk_refusal(path->shape, other) &&
        cpShapeSegmentQuery(other, path->from, path->to, path->radius, NULL) &&
        !layerc_impl_chipmunk_still_touch(path->shape, other)) {
        layerc_impl_touch(tracker, a, b);
        layerc_impl_part(tracker, a, b);
    }
}

static inline void layerc_impl_chipmunk_note_bump(cpBody *body, cpArbiter *arbiter, void *bumped) {
    (void)body;
    *(bool *)bumped = *(bool *)bumped || cpArbiterIsFirstContact(arbiter);
}

/* A bump changes the velocity, so such a body is followed as the bump begins, and not after. */
static inline void layerc_impl_chipmunk_follow(layerc_impl_chipmunk_adapter *adapter,
                                               cpBody *body) {
    cpVect travel = cpvmult(body->v, adapter->space->curr_dt);
    for (cpShape *shape = body->shapeList; shape; shape = shape->next) {
        cpFloat width = cpfmin(shape->bb.r - shape->bb.l, shape->bb.t - shape->bb.b);
        bool has_bumped = false;
        if (4 * cpvlengthsq(travel) <= width * width) {
            continue;
        }
        if (!cpSpaceIsLocked(adapter->space)) {
            cpBodyEachArbiter(body, layerc_impl_chipmunk_note_bump, &has_bumped);
        }
        if (has_bumped) {
            return;
        }
        cpVect to = cpBBCenter(shape->bb);
        layerc_impl_chipmunk_path path = {adapter, shape, cpvsub(to, travel), to,
                                          cpfmax(0, -cpShapePointQuery(shape, to, NULL))};
        cpSpaceBBQuery(adapter->space, cpBBMerge(shape->bb, cpBBOffset(shape->bb, cpvneg(travel))),
                       shape->filter, layerc_impl_chipmunk_cross, &path);
    }
}

/* Once for each step, at the game's first call after it. `except` may be newer than the step. */
static inline void layerc_impl_chipmunk_follow_all(layerc_impl_chipmunk_adapter *adapter,
                                                   const cpBody *except) {
    const cpSpace *space = adapter->space;
    if (adapter->swept_at == space->stamp || !adapter->state.tracker.table || space->locked) {
        return;
    }
    adapter->swept_at = space->stamp;
    for (int i = 0; i < space->dynamicBodies->num; i++) {
        if (space->dynamicBodies->arr[i] != except) {
            layerc_impl_chipmunk_follow(adapter, (cpBody *)space->dynamicBodies->arr[i]);
        }
    }
}

/* What is put off until all else has been read. Pairs that found no slot are offered again. */
static inline void layerc_impl_chipmunk_catch_up(layerc_impl_chipmunk_adapter *adapter) {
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
    layerc_impl_chipmunk_follow_all(adapter, NULL);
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
    layerc_impl_chipmunk_follow_all(adapter, NULL);
    layerc_impl_forget(&adapter->state.tracker, layerc_impl_chipmunk_key(shape).shape);
}

#endif
