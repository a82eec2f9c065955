/* layerc: the adapter for Box2D 2.4: its callbacks, queries and setters. C++11. Include a generated
 * P_box2d2.h, not this. */
#ifndef LAYERC_BOX2D2_ADAPTER_H
#define LAYERC_BOX2D2_ADAPTER_H

#include "layerc_box2d_version.h"
#include "layerc_reload.h"

#if LAYERC_IMPL_BOX2D == 31
#error "This is Box2D 3.1, not 2.4. Its engine's name is box2d3."
#endif
#if LAYERC_IMPL_BOX2D != 24
/* A missing file ends the build here, before errors that would bury the one above. */
#include <layerc_cannot_use_this_box2d>
#endif

/* The game's side. All but `object_of` may be null. */
struct layerc_impl_box2d2_hooks {
    /* The object that the game keeps for a fixture, or null to leave the fixture to its masks. */
    layerc_object *(*object_of)(b2Fixture *fixture, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(b2Fixture *a, b2Fixture *b, layerc_interaction outcome, void *context);
    void *context;
};

static inline layerc_impl_key layerc_impl_box2d2_key(const b2Fixture *fixture) {
    return {reinterpret_cast<uintptr_t>(fixture), 0};
}

static inline b2Fixture *layerc_impl_box2d2_fixture(layerc_impl_key key) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it was one */
    return reinterpret_cast<b2Fixture *>(static_cast<uintptr_t>(key.shape));
}

/* Whether the contact touches where its bodies are now, as Box2D will next find. */
static inline bool layerc_impl_box2d2_will_touch(b2Contact *contact) {
    const b2Fixture *a = contact->GetFixtureA();
    const b2Fixture *b = contact->GetFixtureB();
    const b2Transform &at_a = a->GetBody()->GetTransform();
    const b2Transform &at_b = b->GetBody()->GetTransform();
    if (a->IsSensor() || b->IsSensor()) {
        return b2TestOverlap(a->GetShape(), contact->GetChildIndexA(), b->GetShape(),
                             contact->GetChildIndexB(), at_a, at_b);
    }
    b2Manifold manifold;
    contact->Evaluate(&manifold, at_a, at_b);
    return manifold.pointCount > 0;
}

/* Whether a touching contact of the two passes `test`. A chain has one for each edge. */
template <class Test> bool layerc_impl_box2d2_any_contact(b2Fixture *a, b2Fixture *b, Test test) {
    b2Body *body = (a->GetBody()->GetType() == b2_dynamicBody ? a : b)->GetBody();
    for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
        const b2Fixture *first = edge->contact->GetFixtureA();
        const b2Fixture *second = edge->contact->GetFixtureB();
        if (((first == a && second == b) || (first == b && second == a)) &&
            edge->contact->IsTouching() && test(edge->contact)) {
            return true;
        }
    }
    return false;
}

/* It stands in front of the filter and the listener that the world had. */
struct layerc_impl_box2d2_adapter : b2ContactFilter, b2ContactListener {
    layerc_impl_box2d2_hooks hooks = {};
    b2World *world = nullptr;
    b2ContactFilter *filter = nullptr;
    b2ContactListener *listener = nullptr;
    /* The categories of the sensors and fluids that have been in a pair. PreSolve comes for every
     * contact in every step, and with this it need not look up most objects. */
    uint32_t overlapping = 0;
    layerc_impl_state state = {};
    bool has_paired = false; /* if not, there is no contact or refusal for a change to undo */
    bool has_kinematic = false, is_reading = false;
    uint64_t missed_before = 0;

    static uint32_t category(const b2Fixture *fixture) {
        uint32_t bits = fixture->GetFilterData().categoryBits;
        return bits ? bits : 0x10000;
    }

    layerc_object *object(b2Fixture *fixture) const {
        return hooks.object_of(fixture, hooks.context);
    }

    layerc_interaction outcome(b2Fixture *a, b2Fixture *b) const {
        return layerc_impl_decide(&state, object(a), object(b));
    }

    /* Marks of a slot. A kinematic fixture's pair with no dynamic body is FOUND in each step. */
    enum Mark : uint32_t { SETTLED, BEGUN, FOUND, FOUND_BEFORE };

    void touch(const b2Fixture *a, const b2Fixture *b, Mark mark) {
        if (layerc_impl_pair_slot *slot = layerc_impl_touch(
                &state.tracker, layerc_impl_box2d2_key(a), layerc_impl_box2d2_key(b))) {
            slot->mark = mark;
        }
    }

    /* A change refilters a pair, but one that touches gets no second BeginContact. And a new pair
     * gets none while both bodies sleep. */
    void offer(b2Fixture *a, b2Fixture *b) {
        if (world->IsLocked() &&
            layerc_impl_box2d2_any_contact(a, b, layerc_impl_box2d2_will_touch)) {
            touch(a, b, SETTLED);
        } else if (!a->GetBody()->IsAwake() && !b->GetBody()->IsAwake()) {
            a->GetBody()->SetAwake(true);
            b->GetBody()->SetAwake(true);
        }
    }

    /* A filter replaces the masks. They are tested by the world's default one. */
    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override {
        has_paired = true;
        if (filter && !filter->ShouldCollide(a, b)) {
            return false;
        }
        layerc_interaction result = outcome(a, b);
        if (layerc_impl_is_overlap(result)) {
            overlapping |= category(layerc_impl_is_sensor_or_fluid(&state, object(a)) ? a : b);
        }
        if (state.tracker.table && result != LAYERC_NONE &&
            layerc_impl_may_track(&state, object(a), object(b))) {
            offer(a, b);
        }
        return result != LAYERC_NONE;
    }

    void PreSolve(b2Contact *contact, const b2Manifold *old_manifold) override {
        b2Fixture *a = contact->GetFixtureA();
        b2Fixture *b = contact->GetFixtureB();
        bool may_overlap = ((category(a) | category(b)) & overlapping) != 0;
        layerc_interaction result = may_overlap ? outcome(a, b) : LAYERC_COLLISION;
        if (result != LAYERC_COLLISION) {
            contact->SetEnabled(false);
            if (result != LAYERC_NONE && hooks.on_overlap) {
                hooks.on_overlap(a, b, result, hooks.context);
            }
        } else if (listener) {
            listener->PreSolve(contact, old_manifold);
        }
    }

    void BeginContact(b2Contact *contact) override {
        if (state.tracker.table) {
            touch(contact->GetFixtureA(), contact->GetFixtureB(), BEGUN);
        }
        if (listener) {
            listener->BeginContact(contact);
        }
    }

    void EndContact(b2Contact *contact) override {
        b2Fixture *a = contact->GetFixtureA();
        b2Fixture *b = contact->GetFixtureB();
        auto is_another = [contact](const b2Contact *other) { return other != contact; };
        if (state.tracker.table && (a->GetType() != b2Shape::e_chain ||
                                    !layerc_impl_box2d2_any_contact(a, b, is_another))) {
            layerc_impl_part(&state.tracker, layerc_impl_box2d2_key(a), layerc_impl_box2d2_key(b));
        }
        if (listener) {
            listener->EndContact(contact);
        }
    }

    void PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) override {
        if (listener) {
            listener->PostSolve(contact, impulse);
        }
    }
};

static inline b2Filter layerc_impl_box2d2_filter(layerc_channel words) {
    b2Filter filter;
    filter.categoryBits = static_cast<uint16>(words.category);
    filter.maskBits = static_cast<uint16>(words.mask);
    return filter;
}

static inline b2Filter layerc_impl_box2d2_query(layerc_channel words) {
    return layerc_impl_box2d2_filter(words);
}

static inline layerc_interaction
layerc_impl_box2d2_outcome(const layerc_impl_box2d2_adapter *adapter, b2Fixture *a, b2Fixture *b) {
    return adapter->outcome(a, b);
}

/* Box2D 2.4 does not filter rays, so unpacked words keep no bit for them and are tested one way. */
static inline bool layerc_impl_box2d2_query_accepts(const layerc_impl_rules *rules,
                                                    const layerc_impl_box2d2_adapter *adapter,
                                                    unsigned query, b2Fixture *fixture) {
    const b2Filter &filter = fixture->GetFilterData();
    layerc_channel words = {filter.categoryBits, rules->packed ? filter.maskBits : UINT64_MAX};
    return layerc_impl_query_accepts(rules, adapter ? &adapter->state : nullptr, query,
                                     adapter ? adapter->object(fixture) : nullptr, words);
}

static inline bool layerc_impl_box2d2_stops(const layerc_impl_box2d2_adapter *adapter,
                                            const layerc_object *object, b2Fixture *fixture) {
    return layerc_impl_respond(&adapter->state, object, adapter->object(fixture)) ==
           LAYERC_COLLISION;
}

static inline b2Filter layerc_impl_box2d2_solid(const layerc_impl_rules *rules,
                                                const layerc_object *object) {
    return layerc_impl_box2d2_query(layerc_impl_solid_words(rules, object));
}

static inline b2Filter layerc_impl_box2d2_live_query(const layerc_impl_box2d2_adapter *adapter,
                                                     unsigned query) {
    return layerc_impl_box2d2_query(layerc_impl_live_query_words(&adapter->state, query));
}

static inline b2Filter layerc_impl_box2d2_live_solid(const layerc_impl_box2d2_adapter *adapter,
                                                     const layerc_object *object) {
    return layerc_impl_box2d2_query(layerc_impl_live_solid_words(&adapter->state, object));
}

static inline void layerc_impl_box2d2_install(const layerc_impl_rules *rules, const bool *flags,
                                              layerc_impl_box2d2_adapter *adapter, b2World *world,
                                              const layerc_impl_box2d2_hooks *hooks) {
    const b2ContactManager &contacts = world->GetContactManager();
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->world = world;
    adapter->has_paired = world->GetBodyCount() > 0;
    adapter->has_kinematic = adapter->is_reading = false;
    adapter->missed_before = 0;
    if (contacts.m_contactFilter != adapter) {
        adapter->filter = contacts.m_contactFilter;
    }
    if (contacts.m_contactListener != adapter) {
        adapter->listener = contacts.m_contactListener;
    }
    world->SetContactFilter(adapter);
    world->SetContactListener(adapter);
}

/* Left alone, Box2D finds the pairs that Refilter opens only after it has solved the next step. */
static inline void layerc_impl_box2d2_find_contacts(b2World *world) {
    if (!world->IsLocked()) {
        const_cast<b2ContactManager &>(world->GetContactManager()).FindNewContacts();
    }
}

/* Unlike SetFilterData, it leaves Box2D no pairs to look at again. */
static inline void layerc_impl_box2d2_store_words(b2Fixture *fixture, layerc_channel words) {
    b2Filter &filter = const_cast<b2Filter &>(fixture->GetFilterData());
    filter.categoryBits = static_cast<uint16>(words.category);
    filter.maskBits = static_cast<uint16>(words.mask);
}

static inline void layerc_impl_box2d2_set_object(layerc_impl_box2d2_adapter *adapter,
                                                 b2Fixture *fixture, layerc_object object) {
    if (layerc_object *kept = adapter->object(fixture)) {
        *kept = object;
    }
    layerc_impl_box2d2_store_words(fixture, layerc_impl_live_words(&adapter->state, &object));
    layerc_impl_rejudge(&adapter->state.tracker, layerc_impl_box2d2_key(fixture).shape);
    adapter->has_kinematic |= fixture->GetBody()->GetType() == b2_kinematicBody;
    if (adapter->has_paired) {
        fixture->Refilter();
        layerc_impl_box2d2_find_contacts(adapter->world);
    }
    fixture->GetBody()->SetAwake(true);
    for (b2ContactEdge *edge = fixture->GetBody()->GetContactList(); edge; edge = edge->next) {
        if (edge->contact->GetFixtureA() == fixture || edge->contact->GetFixtureB() == fixture) {
            edge->other->SetAwake(true);
        }
    }
}

static inline void layerc_impl_box2d2_refresh(layerc_impl_box2d2_adapter *adapter,
                                              layerc_impl_change change) {
    if (change.filters) { /* the sensors that it spares may have new categories */
        adapter->overlapping = UINT32_MAX;
    }
    for (b2Body *body = adapter->world->GetBodyList(); body; body = body->GetNext()) {
        for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            const layerc_object *object = adapter->object(fixture);
            if (object && change.filters) {
                layerc_impl_box2d2_store_words(fixture,
                                               layerc_impl_live_words(&adapter->state, object));
            }
            if (layerc_impl_is_disturbed(&adapter->state, object, change)) {
                fixture->Refilter();
                body->SetAwake(true);
            }
        }
    }
    layerc_impl_box2d2_find_contacts(adapter->world);
}

#endif
