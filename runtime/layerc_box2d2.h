/* layerc: the adapter for Box2D 2.4, with `why` and the reading of contacts. C++11. Include a
 * generated P_box2d2.h, not this; engines.md is the manual. */
#ifndef LAYERC_BOX2D2_H
#define LAYERC_BOX2D2_H

#include "layerc_box2d2_adapter.h"

/* Why. */

static inline bool layerc_impl_box2d2_has_dynamic(const b2Fixture *a, const b2Fixture *b) {
    return a->GetBody()->GetType() == b2_dynamicBody || b->GetBody()->GetType() == b2_dynamicBody;
}

/* Why the pair is neither solved nor tracked, whatever the rules say; or null. */
static inline const char *layerc_impl_box2d2_refusal(const layerc_impl_box2d2_adapter *adapter,
                                                     b2Fixture *a, b2Fixture *b) {
    const b2Body *first = a->GetBody();
    const b2Body *second = b->GetBody();
    if (first == second) {
        return "both are on one body";
    }
    if (!first->IsEnabled() || !second->IsEnabled()) {
        return "a body is disabled";
    }
    if (first->GetType() == b2_staticBody && second->GetType() == b2_staticBody) {
        return "both bodies are static";
    }
    if (adapter->filter && !adapter->filter->ShouldCollide(a, b)) {
        return b2ContactFilter().ShouldCollide(a, b) ? "the game's contact filter refuses them"
                                                     : "their b2Filters reject each other";
    }
    for (const b2JointEdge *edge = first->GetJointList(); edge; edge = edge->next) {
        if (edge->other == second && !edge->joint->GetCollideConnected()) {
            return "a joint between their bodies turns collisions off";
        }
    }
    return nullptr;
}

static inline size_t layerc_impl_box2d2_why(const layerc_impl_box2d2_adapter *adapter,
                                            const layerc_rules *rules, b2Fixture *a, b2Fixture *b,
                                            char *text, size_t size) {
    const char *obstacle = layerc_impl_box2d2_refusal(adapter, a, b);
    if (!obstacle && adapter->outcome(a, b) == LAYERC_COLLISION) {
        if (!layerc_impl_box2d2_has_dynamic(a, b)) {
            obstacle = "neither body is dynamic";
        } else if (a->IsSensor() || b->IsSensor()) {
            obstacle = "one is Box2D's own sensor, so nothing is pushed";
        }
    }
    return layerc_impl_explain_pair(&adapter->state, rules, adapter->object(a), adapter->object(b),
                                    obstacle, text, size);
}

/* Contacts. */

struct layerc_impl_box2d2_contact {
    b2Fixture *a, *b; /* in the event's order */
    bool began;       /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
};

static inline layerc_impl_terms layerc_impl_box2d2_judge(const void *data, layerc_impl_key first,
                                                         layerc_impl_key second) {
    const auto *adapter = static_cast<const layerc_impl_box2d2_adapter *>(data);
    b2Fixture *a = layerc_impl_box2d2_fixture(first);
    b2Fixture *b = layerc_impl_box2d2_fixture(second);
    layerc_impl_terms terms =
        layerc_impl_terms_of(&adapter->state, adapter->object(a), adapter->object(b));
    bool is_solid = (terms & LAYERC_IMPL_TERMS_OUTCOME) == LAYERC_COLLISION;
    return is_solid && !layerc_impl_box2d2_has_dynamic(a, b) ? 0 : terms;
}

static inline void layerc_impl_box2d2_track(layerc_impl_box2d2_adapter *adapter,
                                            layerc_impl_pair_slot *table, size_t count) {
    layerc_impl_track(&adapter->state.tracker, table, count, layerc_impl_box2d2_judge, adapter);
}

/* Box2D makes no pairs without a dynamic body, so each kinematic fixture looks for its own. */
struct layerc_impl_box2d2_mover {
    layerc_impl_box2d2_adapter *adapter;
    b2Fixture *own;
    int32 child;

    bool QueryCallback(int32 id) const {
        const b2BroadPhase &tree = adapter->world->GetContactManager().m_broadPhase;
        const auto *proxy = static_cast<const b2FixtureProxy *>(tree.GetUserData(id));
        b2Fixture *other = proxy->fixture;
        if (other->GetBody()->GetType() != b2_dynamicBody && other->GetFilterData().maskBits &&
            layerc_impl_is_overlap(adapter->outcome(own, other)) &&
            !layerc_impl_box2d2_refusal(adapter, own, other) &&
            b2TestOverlap(own->GetShape(), child, other->GetShape(), proxy->childIndex,
                          own->GetBody()->GetTransform(), other->GetBody()->GetTransform())) {
            adapter->touch(own, other, layerc_impl_box2d2_adapter::FOUND);
        }
        return true;
    }

    void look_around(b2Body *body) {
        for (own = body->GetFixtureList(); own; own = own->GetNext()) {
            for (child = 0;
                 own->GetFilterData().maskBits && child < own->GetShape()->GetChildCount();
                 child++) {
                adapter->world->GetContactManager().m_broadPhase.Query(this, own->GetAABB(child));
            }
        }
    }
};

/* Has the next step offer the pair again, if it touches then. */
static inline void layerc_impl_box2d2_look_again(b2Fixture *a, b2Fixture *b) {
    (a->GetBody()->GetType() == b2_dynamicBody ? a : b)->Refilter();
}

/* A pair that began on a fast body's way may be apart already, which Box2D says a step late. */
static inline bool layerc_impl_box2d2_lasts(void * /*context*/, layerc_impl_pair_slot *slot) {
    using Marks = layerc_impl_box2d2_adapter;
    b2Fixture *a = layerc_impl_box2d2_fixture(slot->keys[0]);
    b2Fixture *b = layerc_impl_box2d2_fixture(slot->keys[1]);
    uint32_t mark = slot->mark;
    slot->mark = mark == Marks::FOUND ? Marks::FOUND_BEFORE : Marks::SETTLED;
    if (mark == Marks::BEGUN &&
        !layerc_impl_box2d2_any_contact(a, b, layerc_impl_box2d2_will_touch)) {
        layerc_impl_box2d2_look_again(a, b);
        return false;
    }
    return mark != Marks::FOUND_BEFORE;
}

/* Once in each round of reading. Pairs that found no slot are offered again. */
static inline void layerc_impl_box2d2_catch_up(layerc_impl_box2d2_adapter *adapter) {
    layerc_impl_tracker *tracker = &adapter->state.tracker;
    if (adapter->has_kinematic) {
        layerc_impl_box2d2_mover mover = {adapter, nullptr, 0};
        for (b2Body *body = adapter->world->GetBodyList(); body; body = body->GetNext()) {
            if (body->GetType() == b2_kinematicBody && body->IsEnabled()) {
                mover.look_around(body);
            }
        }
    }
    layerc_impl_sweep(tracker, layerc_impl_box2d2_lasts, nullptr);
    if (adapter->missed_before == tracker->missed) {
        return;
    }
    adapter->missed_before = tracker->missed;
    for (b2Contact *each = adapter->world->GetContactList(); each; each = each->GetNext()) {
        b2Fixture *a = each->GetFixtureA();
        b2Fixture *b = each->GetFixtureB();
        if (each->IsTouching() &&
            layerc_impl_may_track(&adapter->state, adapter->object(a), adapter->object(b)) &&
            !layerc_impl_find_pair(tracker, layerc_impl_box2d2_key(a), layerc_impl_box2d2_key(b))) {
            layerc_impl_box2d2_look_again(a, b);
        }
    }
}

static inline bool layerc_impl_box2d2_next_contact(layerc_impl_box2d2_adapter *adapter,
                                                   layerc_impl_box2d2_contact *contact) {
    layerc_impl_contact next;
    if (!adapter->is_reading && adapter->state.tracker.table) {
        layerc_impl_box2d2_catch_up(adapter);
    }
    adapter->is_reading = layerc_impl_next_contact(&adapter->state.tracker, &next);
    if (adapter->is_reading) {
        *contact = {layerc_impl_box2d2_fixture(next.a),
                    layerc_impl_box2d2_fixture(next.b),
                    next.began,
                    next.outcome,
                    next.event,
                    next.a_responds,
                    next.b_responds};
    }
    return adapter->is_reading;
}

/* The empty filter keeps the fixture from being found again before it is destroyed. */
static inline void layerc_impl_box2d2_forget(layerc_impl_box2d2_adapter *adapter,
                                             b2Fixture *fixture) {
    if (adapter->state.tracker.table) {
        layerc_impl_forget(&adapter->state.tracker, layerc_impl_box2d2_key(fixture).shape);
        layerc_impl_box2d2_store_words(fixture, {0, 0});
    }
}

#endif
