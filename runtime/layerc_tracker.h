/* layerc: turns an engine's news of touching pairs into begins and ends that always balance.
 * It knows no engine and no rules, and lives in slots that the game owns. Nothing here is public.
 *
 * A slot holds one pair: the terms that the game was last told, and those that hold now. Reading
 * delivers the difference, so whatever happens between two reads, each begin has one end. */
#ifndef LAYERC_TRACKER_H
#define LAYERC_TRACKER_H

#include "layerc.h"

#include <stddef.h>
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

/* An engine's handle, and which child it is where a handle names a whole body. */
typedef struct {
    uint64_t shape;
    uint32_t part;
} layerc_impl_key;

/* What the rules say of a pair: its outcome, these bits and its event. 0 if it is not tracked. */
typedef uint32_t layerc_impl_terms;
enum {
    LAYERC_IMPL_TERMS_OUTCOME = 3,
    LAYERC_IMPL_TERMS_SWAPPED = 4, /* the event's order is (b, a) */
    LAYERC_IMPL_TERMS_A_RESPONDS = 8,
    LAYERC_IMPL_TERMS_B_RESPONDS = 16,
    LAYERC_IMPL_TERMS_EVENT_SHIFT = 8
};

/* Links count from 1, and 0 ends a list. The table doubles as two hash tables' buckets: one finds
 * a pair, and one all the pairs of a shape. A link of the second is 2 * slot + side. */
typedef struct {
    layerc_impl_key keys[2];
    layerc_impl_terms told, now;
    layerc_impl_terms fleeting; /* began and ended since the last read */
    uint32_t mark;              /* the adapter's own; 0 in a new pair */
    uint32_t pair_bucket, pair_next;
    uint32_t shape_bucket, shape_next[2], shape_previous[2];
    uint32_t queue_next; /* or the next free slot */
    bool is_linked, is_queued;
} layerc_impl_pair_slot;

typedef layerc_impl_terms layerc_impl_judge(const void *adapter, layerc_impl_key a,
                                            layerc_impl_key b);

typedef struct {
    layerc_impl_pair_slot *table; /* null while tracking is off */
    uint32_t count, used, first_free;
    uint32_t ready, fresh, fresh_last; /* the queue: being read, and still being added to */
    layerc_impl_judge *judge;
    const void *adapter;
    uint64_t missed; /* how often a pair found no free slot */
    bool sorts;      /* by key, for an engine with worker threads and ids that repeat */
    char lock;
} layerc_impl_tracker;

/* What a read gives, in the event's order. */
typedef struct {
    layerc_impl_key a, b;
    layerc_interaction outcome;
    unsigned event;
    bool began, a_responds, b_responds;
} layerc_impl_contact;

static inline void layerc_impl_track(layerc_impl_tracker *tracker, layerc_impl_pair_slot *table,
                                     size_t count, layerc_impl_judge *judge, const void *adapter) {
    tracker->table = count ? table : NULL;
    tracker->count = count < 0x40000000U ? (uint32_t)count : 0x40000000U;
    tracker->used = tracker->first_free = 0;
    tracker->ready = tracker->fresh = tracker->fresh_last = 0;
    tracker->judge = judge;
    tracker->adapter = adapter;
    tracker->missed = 0;
    tracker->sorts = false;
    tracker->lock = 0;
    for (uint32_t i = 0; tracker->table && i < tracker->count; i++) {
        table[i].pair_bucket = table[i].shape_bucket = 0;
    }
}

/* Worker threads hold this around touch and part. All else is for the game's thread. */
static inline void layerc_impl_lock(layerc_impl_tracker *tracker) {
#if defined(_MSC_VER) && !defined(__clang__)
    while (_InterlockedExchange8(&tracker->lock, 1)) {
    }
#else
    while (__atomic_test_and_set(&tracker->lock, __ATOMIC_ACQUIRE)) {
    }
#endif
}

static inline void layerc_impl_unlock(layerc_impl_tracker *tracker) {
#if defined(_MSC_VER) && !defined(__clang__)
    _InterlockedExchange8(&tracker->lock, 0);
#else
    __atomic_clear(&tracker->lock, __ATOMIC_RELEASE);
#endif
}

/* Finding pairs. */

static inline layerc_impl_pair_slot *layerc_impl_slot_at(const layerc_impl_tracker *tracker,
                                                         uint32_t link) {
    return &tracker->table[link - 1];
}

static inline uint32_t layerc_impl_hash(uint64_t value) {
    value *= 0x9E3779B97F4A7C15U;
    return (uint32_t)(((value ^ value >> 32) * 0x9E3779B97F4A7C15U) >> 32);
}

static inline uint32_t *layerc_impl_shape_bucket(const layerc_impl_tracker *tracker,
                                                 uint64_t shape) {
    return &tracker->table[(uint64_t)layerc_impl_hash(shape) * tracker->count >> 32].shape_bucket;
}

static inline uint32_t *layerc_impl_pair_bucket(const layerc_impl_tracker *tracker,
                                                layerc_impl_key a, layerc_impl_key b) {
    uint32_t hash = layerc_impl_hash(a.shape ^ (uint64_t)a.part << 32) +
                    layerc_impl_hash(b.shape ^ (uint64_t)b.part << 32);
    return &tracker->table[(uint64_t)hash * tracker->count >> 32].pair_bucket;
}

static inline bool layerc_impl_is_key(layerc_impl_key a, layerc_impl_key b) {
    return a.shape == b.shape && a.part == b.part;
}

static inline bool layerc_impl_key_precedes(layerc_impl_key a, layerc_impl_key b) {
    return a.shape != b.shape ? a.shape < b.shape : a.part < b.part;
}

/* The pair's slot in either order, or null. Its `now` is 0 if it has ended and is yet unread. */
static inline layerc_impl_pair_slot *layerc_impl_find_pair(const layerc_impl_tracker *tracker,
                                                           layerc_impl_key a, layerc_impl_key b) {
    for (uint32_t link = *layerc_impl_pair_bucket(tracker, a, b); link;) {
        layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link);
        unsigned side = layerc_impl_is_key(slot->keys[1], a);
        if (layerc_impl_is_key(slot->keys[side], a) &&
            layerc_impl_is_key(slot->keys[1 - side], b)) {
            return slot;
        }
        link = slot->pair_next;
    }
    return NULL;
}

static inline layerc_impl_pair_slot *layerc_impl_add_pair(layerc_impl_tracker *tracker,
                                                          layerc_impl_key a, layerc_impl_key b) {
    if (!tracker->first_free && tracker->used == tracker->count) {
        tracker->missed++;
        return NULL;
    }
    uint32_t link = tracker->first_free ? tracker->first_free : ++tracker->used;
    layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link);
    uint32_t *pairs = layerc_impl_pair_bucket(tracker, a, b);
    tracker->first_free = tracker->first_free ? slot->queue_next : 0;
    slot->keys[0] = a;
    slot->keys[1] = b;
    slot->told = slot->now = slot->fleeting = slot->mark = 0;
    slot->is_linked = true;
    slot->is_queued = false;
    slot->pair_next = *pairs;
    *pairs = link;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t *first = layerc_impl_shape_bucket(tracker, slot->keys[side].shape);
        slot->shape_previous[side] = 0;
        slot->shape_next[side] = *first;
        if (*first) {
            layerc_impl_slot_at(tracker, *first / 2)->shape_previous[*first % 2] = 2 * link + side;
        }
        *first = 2 * link + side;
    }
    return slot;
}

/* It keeps the slot's own links, so that a walk over a shape's pairs can go on from it. */
static inline void layerc_impl_unlink_pair(layerc_impl_tracker *tracker,
                                           layerc_impl_pair_slot *slot) {
    if (!slot->is_linked) {
        return;
    }
    uint32_t *link = layerc_impl_pair_bucket(tracker, slot->keys[0], slot->keys[1]);
    while (layerc_impl_slot_at(tracker, *link) != slot) {
        link = &layerc_impl_slot_at(tracker, *link)->pair_next;
    }
    *link = slot->pair_next;
    slot->is_linked = false;
    for (unsigned side = 0; side < 2; side++) {
        uint32_t before = slot->shape_previous[side];
        uint32_t after = slot->shape_next[side];
        *(before ? &layerc_impl_slot_at(tracker, before / 2)->shape_next[before % 2]
                 : layerc_impl_shape_bucket(tracker, slot->keys[side].shape)) = after;
        if (after) {
            layerc_impl_slot_at(tracker, after / 2)->shape_previous[after % 2] = before;
        }
    }
}

/* News from the engine and the game. */

static inline void layerc_impl_set_terms(layerc_impl_tracker *tracker, layerc_impl_pair_slot *slot,
                                         layerc_impl_terms terms) {
    if (slot->now == terms) {
        return;
    }
    if (slot->fleeting == terms) {
        slot->fleeting = 0;
    }
    if (!slot->fleeting && slot->now != slot->told) {
        slot->fleeting = slot->now;
    }
    slot->now = terms;
    if (!slot->is_queued) {
        uint32_t link = (uint32_t)(slot - tracker->table) + 1;
        slot->is_queued = true;
        slot->queue_next = 0;
        *(tracker->fresh ? &layerc_impl_slot_at(tracker, tracker->fresh_last)->queue_next
                         : &tracker->fresh) = link;
        tracker->fresh_last = link;
    }
}

/* The two touch. Saying so again is harmless. Returns their slot, or null if the rules do not
 * track them or there is no room. Tracking must be on. */
static inline layerc_impl_pair_slot *layerc_impl_touch(layerc_impl_tracker *tracker,
                                                       layerc_impl_key a, layerc_impl_key b) {
    layerc_impl_pair_slot *slot = layerc_impl_find_pair(tracker, a, b);
    if (slot && slot->now) {
        return slot;
    }
    bool turns = slot ? !layerc_impl_is_key(slot->keys[0], a)
                      : tracker->sorts && layerc_impl_key_precedes(b, a);
    layerc_impl_key first = turns ? b : a;
    layerc_impl_key second = turns ? a : b;
    layerc_impl_terms terms = tracker->judge(tracker->adapter, first, second);
    if (!terms) {
        return NULL;
    }
    slot = slot ? slot : layerc_impl_add_pair(tracker, first, second);
    if (slot) {
        layerc_impl_set_terms(tracker, slot, terms);
    }
    return slot;
}

/* The two no longer touch, or never did. Tracking must be on. */
static inline void layerc_impl_part(layerc_impl_tracker *tracker, layerc_impl_key a,
                                    layerc_impl_key b) {
    layerc_impl_pair_slot *slot = layerc_impl_find_pair(tracker, a, b);
    if (slot) {
        layerc_impl_set_terms(tracker, slot, 0);
    }
}

/* Ends the open pairs for which `lasts` is false: for an engine that does not say what parted. */
static inline void layerc_impl_sweep(layerc_impl_tracker *tracker,
                                     bool (*lasts)(void *context, layerc_impl_pair_slot *slot),
                                     void *context) {
    for (uint32_t i = 0; i < tracker->used; i++) {
        if (tracker->table[i].now && !lasts(context, &tracker->table[i])) {
            layerc_impl_set_terms(tracker, &tracker->table[i], 0);
        }
    }
}

static inline void layerc_impl_rejudge_slot(layerc_impl_tracker *tracker,
                                            layerc_impl_pair_slot *slot) {
    if (slot->now) {
        layerc_impl_set_terms(tracker, slot,
                              tracker->judge(tracker->adapter, slot->keys[0], slot->keys[1]));
    }
}

/* Asks the rules again about every open pair, asleep or not. */
static inline void layerc_impl_rejudge_all(layerc_impl_tracker *tracker) {
    for (uint32_t i = 0; i < tracker->used; i++) {
        layerc_impl_rejudge_slot(tracker, &tracker->table[i]);
    }
}

/* The same for one shape's pairs, without visiting the others. */
static inline void layerc_impl_rejudge(layerc_impl_tracker *tracker, uint64_t shape) {
    for (uint32_t link = tracker->table ? *layerc_impl_shape_bucket(tracker, shape) : 0; link;) {
        layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link / 2);
        if (slot->keys[link % 2].shape == shape) {
            layerc_impl_rejudge_slot(tracker, slot);
        }
        link = slot->shape_next[link % 2];
    }
}

/* Ends a shape's pairs. Begins that are yet unread are dropped, as the game is done with it. A new
 * shape may then have the same handle at once. */
static inline void layerc_impl_forget(layerc_impl_tracker *tracker, uint64_t shape) {
    for (uint32_t link = tracker->table ? *layerc_impl_shape_bucket(tracker, shape) : 0; link;) {
        layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link / 2);
        if (slot->keys[link % 2].shape == shape) {
            layerc_impl_set_terms(tracker, slot, 0);
            slot->fleeting = 0;
            layerc_impl_unlink_pair(tracker, slot);
        }
        link = slot->shape_next[link % 2];
    }
}

/* Reading. */

/* Of equal pairs, those of `earlier` stay first. */
static inline uint32_t layerc_impl_merge(const layerc_impl_tracker *tracker, uint32_t earlier,
                                         uint32_t later) {
    uint32_t first = 0;
    uint32_t *tail = &first;
    while (earlier && later) {
        const layerc_impl_key *a = layerc_impl_slot_at(tracker, earlier)->keys;
        const layerc_impl_key *b = layerc_impl_slot_at(tracker, later)->keys;
        unsigned side = layerc_impl_is_key(a[0], b[0]);
        uint32_t *taken = layerc_impl_key_precedes(b[side], a[side]) ? &later : &earlier;
        *tail = *taken;
        tail = &layerc_impl_slot_at(tracker, *taken)->queue_next;
        *taken = *tail;
    }
    *tail = earlier ? earlier : later;
    return first;
}

/* A merge sort. Run n holds 2^n pairs, or none. */
static inline uint32_t layerc_impl_sort_queue(const layerc_impl_tracker *tracker, uint32_t link) {
    uint32_t runs[32] = {0};
    while (link) {
        uint32_t run = link;
        unsigned size = 0;
        link = layerc_impl_slot_at(tracker, run)->queue_next;
        layerc_impl_slot_at(tracker, run)->queue_next = 0;
        for (; runs[size]; size++) {
            run = layerc_impl_merge(tracker, runs[size], run);
            runs[size] = 0;
        }
        runs[size] = run;
    }
    for (unsigned size = 0; size < 32; size++) {
        link = layerc_impl_merge(tracker, runs[size], link);
    }
    return link;
}

/* Tells the game the next step from what it knows to what holds, if the two differ. */
static inline bool layerc_impl_tell(layerc_impl_pair_slot *slot, layerc_impl_contact *contact) {
    layerc_impl_terms goal = slot->fleeting ? slot->fleeting : slot->now;
    if (slot->told == goal) {
        return false;
    }
    layerc_impl_terms terms = slot->told ? slot->told : goal;
    unsigned a = (terms & LAYERC_IMPL_TERMS_SWAPPED) != 0;
    contact->a = slot->keys[a];
    contact->b = slot->keys[1 - a];
    contact->outcome = (layerc_interaction)(terms & LAYERC_IMPL_TERMS_OUTCOME);
    contact->event = terms >> LAYERC_IMPL_TERMS_EVENT_SHIFT;
    contact->began = !slot->told;
    contact->a_responds = (terms >> a & LAYERC_IMPL_TERMS_A_RESPONDS) != 0;
    contact->b_responds = (terms << a & LAYERC_IMPL_TERMS_B_RESPONDS) != 0;
    slot->told = contact->began ? goal : 0;
    slot->fleeting = contact->began ? 0 : slot->fleeting;
    return true;
}

static inline bool layerc_impl_next_contact(layerc_impl_tracker *tracker,
                                            layerc_impl_contact *contact) {
    while (tracker->ready || tracker->fresh) {
        if (!tracker->ready) {
            tracker->ready =
                tracker->sorts ? layerc_impl_sort_queue(tracker, tracker->fresh) : tracker->fresh;
            tracker->fresh = 0;
        }
        uint32_t link = tracker->ready;
        layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link);
        if (layerc_impl_tell(slot, contact)) {
            return true;
        }
        tracker->ready = slot->queue_next;
        slot->is_queued = false;
        if (!slot->now) {
            layerc_impl_unlink_pair(tracker, slot);
            slot->queue_next = tracker->first_free;
            tracker->first_free = link;
        }
    }
    return false;
}

#endif
