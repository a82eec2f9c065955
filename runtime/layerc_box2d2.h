/* layerc: the adapter for Box2D 2.4. C++11. Include a generated P_box2d2.h, not this; engines.md is
 * the manual. */
#ifndef LAYERC_BOX2D2_H
#define LAYERC_BOX2D2_H

#include "layerc_adapter.h"
#include "layerc_box2d_version.h"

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

    /* A filter replaces the masks. They are tested by the world's default one. */
    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override {
        if (filter && !filter->ShouldCollide(a, b)) {
            return false;
        }
        layerc_interaction result = outcome(a, b);
        if (layerc_impl_is_overlap(result)) {
            overlapping |= category(layerc_impl_is_sensor_or_fluid(&state, object(a)) ? a : b);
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
        if (listener) {
            listener->BeginContact(contact);
        }
    }

    void EndContact(b2Contact *contact) override {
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

static inline void layerc_impl_box2d2_install(const layerc_impl_rules *rules, const bool *flags,
                                              layerc_impl_box2d2_adapter *adapter, b2World *world,
                                              const layerc_impl_box2d2_hooks *hooks) {
    const b2ContactManager &contacts = world->GetContactManager();
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->world = world;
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

static inline void layerc_impl_box2d2_set_object(layerc_impl_box2d2_adapter *adapter,
                                                 b2Fixture *fixture, layerc_object object) {
    b2Filter filter = layerc_impl_box2d2_filter(layerc_impl_live_words(&adapter->state, &object));
    if (layerc_object *kept = adapter->object(fixture)) {
        *kept = object;
    }
    filter.groupIndex = fixture->GetFilterData().groupIndex;
    fixture->SetFilterData(filter);
    layerc_impl_box2d2_find_contacts(adapter->world);
    fixture->GetBody()->SetAwake(true);
    for (b2ContactEdge *edge = fixture->GetBody()->GetContactList(); edge; edge = edge->next) {
        if (edge->contact->GetFixtureA() == fixture || edge->contact->GetFixtureB() == fixture) {
            edge->other->SetAwake(true);
        }
    }
}

static inline void layerc_impl_box2d2_refresh(layerc_impl_box2d2_adapter *adapter,
                                              layerc_impl_change change) {
    for (b2Body *body = adapter->world->GetBodyList(); body; body = body->GetNext()) {
        for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            if (layerc_impl_is_affected(&adapter->state, adapter->object(fixture), change)) {
                fixture->Refilter();
                body->SetAwake(true);
            }
        }
    }
    layerc_impl_box2d2_find_contacts(adapter->world);
}

#endif
