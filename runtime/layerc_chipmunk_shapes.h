/* layerc: the types of the adapter for Chipmunk 7, and what it answers about shapes. Include a
 * generated P_chipmunk.h, not this. */
#ifndef LAYERC_CHIPMUNK_SHAPES_H
#define LAYERC_CHIPMUNK_SHAPES_H

#include "layerc_reload.h"

#include <chipmunk/chipmunk.h>
/* No function counts steps, lists the bodies that are awake, or sets a filter and wakes nothing. */
#include <chipmunk/chipmunk_structs.h>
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
    /* Chipmunk's own default functions, which only call the wildcards; or null if not known. */
    cpCollisionPreSolveFunc stock_pre_solve;
    cpCollisionPostSolveFunc stock_post_solve;
    /* A pair is decided when it begins. After that, only those with a sensor's or fluid's category
     * are, and in the step after `changed_at`, those of the shapes whose hash is in `changed`. */
    cpBitmask overlapping;
    uint64_t changed[16];
    cpTimestamp changed_at;
    cpTimestamp swept_at; /* the last step whose fast bodies have been followed */
    bool has_doubts;      /* some pair's mark is set: see layerc_impl_chipmunk_parted */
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

#endif
