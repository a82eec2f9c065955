/* layerc: the types of the adapter for Box2D 3.1, and what it answers about shapes. Include a
 * generated P_box2d3.h, not this. */
#ifndef LAYERC_BOX2D3_SHAPES_H
#define LAYERC_BOX2D3_SHAPES_H

#include "layerc_box2d_version.h"
#include "layerc_reload.h"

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

/* How many shapes the adapter tells apart for the `pre_solve` hook. Each takes 4 bytes. */
#ifndef LAYERC_BOX2D3_SHAPES
#define LAYERC_BOX2D3_SHAPES 4096
#endif

typedef struct {
    layerc_impl_box2d3_hooks hooks;
    b2WorldId world;
    layerc_impl_state state;
    /* The shapes whose pre-solve events the adapter turned on, by index. One that loses its slot to
     * another passes for the game's, and so keeps its events. */
    uint32_t loans[LAYERC_BOX2D3_SHAPES];
    /* A bit for each layer that needs pre-solve events for its collisions to be tracked. */
    uint8_t tracked_layers[LAYERC_IMPL_MAX_LAYER_IDS / 8];
    /* Stands in for an empty category or mask, which would hide a shape from every query. */
    layerc_channel spare;
    bool has_stepped, has_kinematic;
    /* See layerc_impl_box2d3_needs_catching_up. */
    bool is_reading, has_news, has_forgotten;
    const b2ContactEndTouchEvent *end_events;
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

static inline bool layerc_impl_box2d3_stops(const layerc_impl_box2d3_adapter *adapter,
                                            const layerc_object *object, b2ShapeId shape) {
    return layerc_impl_respond(&adapter->state, object,
                               layerc_impl_box2d3_object(adapter, shape)) == LAYERC_COLLISION;
}

static inline b2QueryFilter layerc_impl_box2d3_solid(const layerc_impl_rules *rules,
                                                     const layerc_object *object) {
    return layerc_impl_box2d3_query(layerc_impl_solid_words(rules, object));
}

static inline b2QueryFilter layerc_impl_box2d3_live_query(const layerc_impl_box2d3_adapter *adapter,
                                                          unsigned query) {
    return layerc_impl_box2d3_query(layerc_impl_live_query_words(&adapter->state, query));
}

static inline b2QueryFilter layerc_impl_box2d3_live_solid(const layerc_impl_box2d3_adapter *adapter,
                                                          const layerc_object *object) {
    return layerc_impl_box2d3_query(layerc_impl_live_solid_words(&adapter->state, object));
}

static inline b2BodyType layerc_impl_box2d3_type(b2ShapeId shape) {
    return b2Body_GetType(b2Shape_GetBody(shape));
}

static inline bool layerc_impl_box2d3_has_dynamic(b2ShapeId a, b2ShapeId b) {
    return layerc_impl_box2d3_type(a) == b2_dynamicBody ||
           layerc_impl_box2d3_type(b) == b2_dynamicBody;
}

/* Why. */

/* It looks at the first 64 joints of the body that has fewer. */
static inline bool layerc_impl_box2d3_is_jointed(b2BodyId a, b2BodyId b) {
    b2JointId joints[64];
    b2BodyId own = b2Body_GetJointCount(a) < b2Body_GetJointCount(b) ? a : b;
    for (int i = b2Body_GetJoints(own, joints, 64) - 1; i >= 0; i--) {
        b2BodyId first = b2Joint_GetBodyA(joints[i]);
        b2BodyId other = B2_ID_EQUALS(first, own) ? b2Joint_GetBodyB(joints[i]) : first;
        if ((B2_ID_EQUALS(other, a) || B2_ID_EQUALS(other, b)) &&
            !b2Joint_GetCollideConnected(joints[i])) {
            return true;
        }
    }
    return false;
}

/* Why the pair is neither solved nor tracked, whatever the rules say; or null. */
static inline const char *layerc_impl_box2d3_refusal(b2ShapeId a, b2ShapeId b) {
    b2BodyId body_a = b2Shape_GetBody(a);
    b2BodyId body_b = b2Shape_GetBody(b);
    b2Filter first = b2Shape_GetFilter(a);
    b2Filter second = b2Shape_GetFilter(b);
    bool are_grouped = first.groupIndex != 0 && first.groupIndex == second.groupIndex;
    if (B2_ID_EQUALS(body_a, body_b)) {
        return "both are on one body";
    }
    if (!b2Body_IsEnabled(body_a) || !b2Body_IsEnabled(body_b)) {
        return "a body is disabled";
    }
    if (b2Body_GetType(body_a) == b2_staticBody && b2Body_GetType(body_b) == b2_staticBody) {
        return "both bodies are static";
    }
    if (b2Shape_IsSensor(a) || b2Shape_IsSensor(b)) {
        return "one is Box2D's own sensor, which only its sensor events report";
    }
    if (are_grouped && first.groupIndex < 0) {
        return "their b2Filters have the same negative groupIndex";
    }
    if (!are_grouped &&
        (!(first.categoryBits & second.maskBits) || !(second.categoryBits & first.maskBits))) {
        return "their category and mask bits reject each other";
    }
    return layerc_impl_box2d3_is_jointed(body_a, body_b)
               ? "a joint between their bodies turns collisions off"
               : NULL;
}

static inline size_t layerc_impl_box2d3_why(const layerc_impl_box2d3_adapter *adapter,
                                            const layerc_rules *rules, b2ShapeId a, b2ShapeId b,
                                            char *text, size_t size) {
    const char *obstacle = layerc_impl_box2d3_refusal(a, b);
    if (!obstacle && layerc_impl_box2d3_outcome(adapter, a, b) == LAYERC_COLLISION &&
        !layerc_impl_box2d3_has_dynamic(a, b)) {
        obstacle = "neither body is dynamic";
    }
    return layerc_impl_explain_pair(&adapter->state, rules, layerc_impl_box2d3_object(adapter, a),
                                    layerc_impl_box2d3_object(adapter, b), obstacle, text, size);
}

#endif
