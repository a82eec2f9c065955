/* layerc: contacts that begin and end in Box2D 3.1. Include a generated P_box2d3.h, not this.
 *
 * Box2D has no events for a pair that pre-solve refuses. So pre-solve marks each pair that it sees,
 * and after the step the unmarked ones that are awake are measured. Kinematic bodies, for which
 * Box2D makes no pairs with static ones, are looked at then too. */
#ifndef LAYERC_BOX2D3_CONTACTS_H
#define LAYERC_BOX2D3_CONTACTS_H

#include "layerc_box2d3_shapes.h"

typedef struct {
    b2ShapeId a, b; /* in the event's order */
    bool began;     /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
} layerc_impl_box2d3_contact;

static inline layerc_impl_key layerc_impl_box2d3_key(b2ShapeId shape) {
    layerc_impl_key key = {b2StoreShapeId(shape), 0};
    return key;
}

static inline layerc_impl_terms layerc_impl_box2d3_judge(const void *data, layerc_impl_key first,
                                                         layerc_impl_key second) {
    const layerc_impl_box2d3_adapter *adapter = (const layerc_impl_box2d3_adapter *)data;
    b2ShapeId a = b2LoadShapeId(first.shape);
    b2ShapeId b = b2LoadShapeId(second.shape);
    if (!b2Shape_IsValid(a) || !b2Shape_IsValid(b)) {
        return 0;
    }
    layerc_impl_terms terms =
        layerc_impl_terms_of(&adapter->state, layerc_impl_box2d3_object(adapter, a),
                             layerc_impl_box2d3_object(adapter, b));
    bool is_solid = (terms & LAYERC_IMPL_TERMS_OUTCOME) == LAYERC_COLLISION;
    return is_solid && !layerc_impl_box2d3_has_dynamic(a, b) ? 0 : terms;
}

/* Geometry. */

static inline b2ShapeProxy layerc_impl_box2d3_proxy(b2ShapeId shape) {
    b2ShapeType type = b2Shape_GetType(shape);
    if (type == b2_circleShape) {
        b2Circle circle = b2Shape_GetCircle(shape);
        return b2MakeProxy(&circle.center, 1, circle.radius);
    }
    if (type == b2_polygonShape) {
        b2Polygon polygon = b2Shape_GetPolygon(shape);
        return b2MakeProxy(polygon.vertices, polygon.count, polygon.radius);
    }
    if (type == b2_capsuleShape) {
        b2Capsule capsule = b2Shape_GetCapsule(shape);
        b2Vec2 ends[2] = {capsule.center1, capsule.center2};
        return b2MakeProxy(ends, 2, capsule.radius);
    }
    b2Segment line = type == b2_segmentShape ? b2Shape_GetSegment(shape)
                                             : b2Shape_GetChainSegment(shape).segment;
    b2Vec2 ends[2] = {line.point1, line.point2};
    return b2MakeProxy(ends, 2, 0);
}

/* Within Box2D's speculative distance, as its manifolds are. */
static inline bool layerc_impl_box2d3_are_near(b2ShapeId a, b2ShapeId b) {
    b2DistanceInput input = {layerc_impl_box2d3_proxy(a), layerc_impl_box2d3_proxy(b),
                             b2Body_GetTransform(b2Shape_GetBody(a)),
                             b2Body_GetTransform(b2Shape_GetBody(b)), true};
    b2SimplexCache cache = b2_emptySimplexCache;
    return b2ShapeDistance(&input, &cache, NULL, 0).distance <= 0.02F * b2GetLengthUnitsPerMeter();
}

/* Continuous collision calls pre-solve too, with `b` at a point on its way. It asks about walls
 * in no order, so `b` may never get there. */
static inline bool layerc_impl_box2d3_is_sweep(b2ShapeId b, const b2Manifold *manifold) {
    b2Vec2 at = b2Body_GetPosition(b2Shape_GetBody(b));
    b2Vec2 off = b2Abs(b2Sub(b2Sub(manifold->points[0].point, manifold->points[0].anchorB), at));
    float rounding = 1e-6F * (b2AbsFloat(at.x) + b2AbsFloat(at.y));
    return manifold->pointCount == 0 ||
           off.x + off.y > 0.005F * b2GetLengthUnitsPerMeter() + rounding;
}

/* From pre-solve, on any thread. A collision that a sweep predicts is seen again in the next step
 * if it happens. An overlap may not be, so it begins now, unmarked. */
static inline void layerc_impl_box2d3_seen(layerc_impl_box2d3_adapter *adapter, b2ShapeId a,
                                           b2ShapeId b, const b2Manifold *manifold, bool is_solid) {
    layerc_impl_tracker *tracker = &adapter->state.tracker;
    layerc_impl_key first = layerc_impl_box2d3_key(a);
    layerc_impl_key second = layerc_impl_box2d3_key(b);
    layerc_impl_lock(tracker);
    adapter->has_news = true;
    layerc_impl_pair_slot *slot = layerc_impl_find_pair(tracker, first, second);
    if (slot && slot->now) {
        slot->mark = 1;
    } else {
        bool is_sweep = layerc_impl_box2d3_is_sweep(b, manifold);
        slot = is_sweep && is_solid ? NULL : layerc_impl_touch(tracker, first, second);
        if (slot) {
            slot->mark = !is_sweep;
        }
    }
    layerc_impl_unlock(tracker);
}

/* The game's own pre-solve has refused the pair. */
static inline void layerc_impl_box2d3_refused(layerc_impl_box2d3_adapter *adapter, b2ShapeId a,
                                              b2ShapeId b) {
    layerc_impl_tracker *tracker = &adapter->state.tracker;
    layerc_impl_lock(tracker);
    layerc_impl_part(tracker, layerc_impl_box2d3_key(a), layerc_impl_box2d3_key(b));
    layerc_impl_unlock(tracker);
}

/* After the step. */

static inline bool layerc_impl_box2d3_lasts(void *unused, layerc_impl_pair_slot *slot) {
    b2ShapeId a = b2LoadShapeId(slot->keys[0].shape);
    b2ShapeId b = b2LoadShapeId(slot->keys[1].shape);
    (void)unused;
    if (slot->mark) {
        slot->mark = 0;
        return true;
    }
    if (!b2Shape_IsValid(a) || !b2Shape_IsValid(b)) {
        return false;
    }
    b2BodyId first = b2Shape_GetBody(a);
    b2BodyId second = b2Shape_GetBody(b);
    if (!b2Body_IsAwake(first) && !b2Body_IsAwake(second)) {
        return b2Body_IsEnabled(first) && b2Body_IsEnabled(second) &&
               b2AABB_Overlaps(b2Shape_GetAABB(a), b2Shape_GetAABB(b));
    }
    return layerc_impl_box2d3_are_near(a, b) && !layerc_impl_box2d3_refusal(a, b);
}

typedef struct {
    layerc_impl_box2d3_adapter *adapter;
    b2BodyId body;
    b2ShapeId shape;
} layerc_impl_box2d3_mover;

static inline bool layerc_impl_box2d3_meet(b2ShapeId other, void *context) {
    const layerc_impl_box2d3_mover *mover = (const layerc_impl_box2d3_mover *)context;
    layerc_impl_box2d3_adapter *adapter = mover->adapter;
    const layerc_impl_box2d3_hooks *hooks = &adapter->hooks;
    b2ShapeId own = mover->shape;
    if (layerc_impl_box2d3_type(other) != b2_dynamicBody &&
        layerc_impl_is_overlap(layerc_impl_box2d3_outcome(adapter, own, other)) &&
        !layerc_impl_box2d3_refusal(own, other) && layerc_impl_box2d3_are_near(own, other) &&
        (!hooks->custom_filter || hooks->custom_filter(own, other, hooks->context))) {
        layerc_impl_pair_slot *slot = layerc_impl_touch(
            &adapter->state.tracker, layerc_impl_box2d3_key(own), layerc_impl_box2d3_key(other));
        if (slot) {
            slot->mark = 1;
        }
    }
    return true;
}

static inline bool layerc_impl_box2d3_look_around(b2ShapeId shape, void *context) {
    layerc_impl_box2d3_mover *mover = (layerc_impl_box2d3_mover *)context;
    b2BodyId body = b2Shape_GetBody(shape);
    if (B2_ID_EQUALS(body, mover->body)) {
        b2Filter own = b2Shape_GetFilter(shape);
        b2QueryFilter filter = {own.categoryBits, own.maskBits};
        mover->shape = shape;
        b2World_OverlapAABB(mover->adapter->world, b2Shape_GetAABB(shape), filter,
                            layerc_impl_box2d3_meet, mover);
    }
    return true;
}

/* A query lists a body's shapes, as that needs no array for them. */
static inline void layerc_impl_box2d3_visit_kinematic(layerc_impl_box2d3_adapter *adapter) {
    const b2QueryFilter everything = {UINT64_MAX, UINT64_MAX};
    b2BodyEvents events = b2World_GetBodyEvents(adapter->world);
    for (int i = 0; i < events.moveCount; i++) {
        b2BodyId body = events.moveEvents[i].bodyId;
        if (b2Body_IsValid(body) && b2Body_GetType(body) == b2_kinematicBody) {
            layerc_impl_box2d3_mover mover = {adapter, body, b2_nullShapeId};
            b2World_OverlapAABB(adapter->world, b2Body_ComputeAABB(body), everything,
                                layerc_impl_box2d3_look_around, &mover);
        }
    }
}

/* Box2D does not count its steps, so each round of reading catches up. Doing so with no step
 * between is harmless but slow, and is spared to a round that only reads what `forget` ended. The
 * end events change their place with each step. */
static inline bool layerc_impl_box2d3_needs_catching_up(layerc_impl_box2d3_adapter *adapter) {
    const b2ContactEndTouchEvent *end_events = b2World_GetContactEvents(adapter->world).endEvents;
    bool is_needed = adapter->has_news || end_events != adapter->end_events ||
                     (!adapter->is_reading && !adapter->has_forgotten);
    adapter->end_events = end_events;
    adapter->has_news = adapter->has_forgotten = false;
    return is_needed && adapter->state.tracker.table;
}

static inline bool layerc_impl_box2d3_next_contact(layerc_impl_box2d3_adapter *adapter,
                                                   layerc_impl_box2d3_contact *contact) {
    layerc_impl_contact next;
    if (layerc_impl_box2d3_needs_catching_up(adapter)) {
        if (adapter->has_kinematic) {
            layerc_impl_box2d3_visit_kinematic(adapter);
        }
        layerc_impl_sweep(&adapter->state.tracker, layerc_impl_box2d3_lasts, NULL);
    }
    adapter->is_reading = layerc_impl_next_contact(&adapter->state.tracker, &next);
    if (adapter->is_reading) {
        contact->a = b2LoadShapeId(next.a.shape);
        contact->b = b2LoadShapeId(next.b.shape);
        contact->began = next.began;
        contact->outcome = next.outcome;
        contact->event = next.event;
        contact->a_responds = next.a_responds;
        contact->b_responds = next.b_responds;
    }
    return adapter->is_reading;
}

/* The empty mask keeps a kinematic body from finding the shape again before it is destroyed. */
static inline void layerc_impl_box2d3_forget(layerc_impl_box2d3_adapter *adapter, b2ShapeId shape) {
    layerc_impl_forget(&adapter->state.tracker, layerc_impl_box2d3_key(shape).shape);
    adapter->has_forgotten = true;
    if (adapter->state.tracker.table && layerc_impl_box2d3_type(shape) != b2_dynamicBody) {
        b2Filter filter = b2Shape_GetFilter(shape);
        filter.maskBits = 0;
        b2Shape_SetFilter(shape, filter);
    }
}

#endif
