/* layerc: the adapter for Bullet 3. C++11. Include a generated P_bullet.h, not this; engines.md is
 * the manual. */
#ifndef LAYERC_BULLET_H
#define LAYERC_BULLET_H

#include "layerc_adapter.h"

#include <btBulletCollisionCommon.h>

#include <atomic>

/* The last two arguments of addRigidBody, or m_collisionFilterGroup and m_collisionFilterMask of a
 * ray's callback. Bullet says "group" for category. */
struct layerc_impl_bullet_bits {
    int group, mask;
};

/* The game's side. All but `object_of` may be null. */
struct layerc_impl_bullet_hooks {
    /* The object that the game keeps for a body, or null to leave the body to its masks. */
    layerc_object *(*object_of)(const btCollisionObject *body, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(const btCollisionObject *a, const btCollisionObject *b,
                       layerc_interaction outcome, void *context);
    void *context;
};

static inline layerc_impl_bullet_bits layerc_impl_bullet_filter(layerc_channel words) {
    return {static_cast<int>(static_cast<uint32_t>(words.category)),
            static_cast<int>(static_cast<uint32_t>(words.mask))};
}

static inline layerc_impl_bullet_bits layerc_impl_bullet_query(layerc_channel words) {
    return layerc_impl_bullet_filter(words);
}

static inline layerc_channel layerc_impl_bullet_words(const btBroadphaseProxy *proxy) {
    return {static_cast<uint32_t>(proxy->m_collisionFilterGroup),
            static_cast<uint32_t>(proxy->m_collisionFilterMask)};
}

/* Plain collision objects are flagged static too, but games move them and want their pairs. */
static inline bool layerc_impl_bullet_is_scenery(const btCollisionObject *body) {
    return body->getInternalType() == btCollisionObject::CO_RIGID_BODY && body->isStaticObject() &&
           !body->isKinematicObject();
}

/* It stands in front of the overlap filter that the world had. */
struct layerc_impl_bullet_adapter : btOverlapFilterCallback {
    layerc_impl_bullet_hooks hooks = {};
    btCollisionWorld *world = nullptr;
    btOverlapFilterCallback *filter = nullptr;
    layerc_impl_state state = {};

    layerc_object *object(const btCollisionObject *body) const {
        return hooks.object_of(body, hooks.context);
    }

    layerc_interaction outcome(const btCollisionObject *a, const btCollisionObject *b) const {
        return layerc_impl_decide(&state, object(a), object(b));
    }

    /* A filter replaces the masks, and it is only Bullet's default masks that keep scenery apart.
     */
    bool needBroadphaseCollision(btBroadphaseProxy *first,
                                 btBroadphaseProxy *second) const override {
        const auto *a = static_cast<const btCollisionObject *>(first->m_clientObject);
        const auto *b = static_cast<const btCollisionObject *>(second->m_clientObject);
        layerc_channel words[] = {layerc_impl_bullet_words(first),
                                  layerc_impl_bullet_words(second)};
        bool passes = filter ? filter->needBroadphaseCollision(first, second)
                             : layerc_impl_passes(&words[0], &words[1]) != 0;
        return passes && !(layerc_impl_bullet_is_scenery(a) && layerc_impl_bullet_is_scenery(b)) &&
               outcome(a, b) != LAYERC_NONE;
    }
};

/* Bullet has no callback for whether to solve a pair, so it takes a dispatcher. */
template <class Base> class layerc_impl_bullet_dispatcher : public Base {
public:
    using Base::Base;

    const layerc_impl_bullet_adapter *layerc_impl_adapter = nullptr;

    /* Solvers skip the points that are beyond a manifold's threshold. A change of object makes new
     * manifolds, so once for each is enough. */
    btPersistentManifold *getNewManifold(const btCollisionObject *a,
                                         const btCollisionObject *b) override {
        btPersistentManifold *manifold = Base::getNewManifold(a, b);
        if (manifold && is_overlap(a, b)) {
            manifold->setContactProcessingThreshold(-BT_LARGE_FLOAT);
            may_have_overlaps = true;
        }
        return manifold;
    }

    /* Continuous collision asks this, and has no manifold. */
    bool needsResponse(const btCollisionObject *a, const btCollisionObject *b) override {
        bool is_swept = a->getCcdMotionThreshold() > 0 || b->getCcdMotionThreshold() > 0;
        return Base::needsResponse(a, b) && !(is_swept && is_overlap(a, b));
    }

    void dispatchAllCollisionPairs(btOverlappingPairCache *pairs, const btDispatcherInfo &info,
                                   btDispatcher *dispatcher) override {
        Base::dispatchAllCollisionPairs(pairs, info, dispatcher);
        if (!may_have_overlaps || !layerc_impl_adapter->hooks.on_overlap) {
            return;
        }
        bool has_overlaps = false;
        for (int i = 0, count = this->getNumManifolds(); i < count; i++) {
            /* Asked for each time, as a contact query in the hook can move the array. */
            const btPersistentManifold *manifold = this->getManifoldByIndexInternal(i);
            if (manifold->getContactProcessingThreshold() < 0) {
                has_overlaps = true;
                if (manifold->getNumContacts()) {
                    report(manifold->getBody0(), manifold->getBody1());
                }
            }
        }
        may_have_overlaps = has_overlaps;
    }

private:
    /* It saves a visit to every manifold. btCollisionDispatcherMt makes them on many threads. */
    std::atomic<bool> may_have_overlaps{false};

    bool is_overlap(const btCollisionObject *a, const btCollisionObject *b) const {
        return layerc_impl_adapter && layerc_impl_is_overlap(layerc_impl_adapter->outcome(a, b));
    }

    void report(const btCollisionObject *a, const btCollisionObject *b) const {
        const layerc_impl_bullet_hooks &hooks = layerc_impl_adapter->hooks;
        layerc_interaction outcome = layerc_impl_adapter->outcome(a, b);
        if (layerc_impl_is_overlap(outcome) && (a->isActive() || b->isActive())) {
            hooks.on_overlap(a, b, outcome, hooks.context);
        }
    }
};

static inline layerc_interaction
layerc_impl_bullet_outcome(const layerc_impl_bullet_adapter *adapter, const btCollisionObject *a,
                           const btCollisionObject *b) {
    return adapter->outcome(a, b);
}

static inline bool layerc_impl_bullet_query_accepts(const layerc_impl_rules *rules,
                                                    const layerc_impl_bullet_adapter *adapter,
                                                    unsigned query, const btCollisionObject *body) {
    const btBroadphaseProxy *proxy = body->getBroadphaseHandle();
    return layerc_impl_query_accepts(rules, adapter ? &adapter->state : nullptr, query,
                                     adapter ? adapter->object(body) : nullptr,
                                     proxy ? layerc_impl_bullet_words(proxy) : layerc_channel());
}

template <class Base>
static inline void layerc_impl_bullet_install(const layerc_impl_rules *rules, const bool *flags,
                                              layerc_impl_bullet_adapter *adapter,
                                              btCollisionWorld *world,
                                              layerc_impl_bullet_dispatcher<Base> *dispatcher,
                                              const layerc_impl_bullet_hooks *hooks) {
    btOverlappingPairCache *pairs = world->getPairCache();
    LAYERC_ASSERT(world->getDispatcher() == dispatcher);
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->world = world;
    if (pairs->getOverlapFilterCallback() != adapter) {
        adapter->filter = pairs->getOverlapFilterCallback();
    }
    pairs->setOverlapFilterCallback(adapter);
    dispatcher->layerc_impl_adapter = adapter;
}

struct layerc_impl_bullet_waker final : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy *proxy) override {
        static_cast<const btCollisionObject *>(proxy->m_clientObject)->activate();
        return true;
    }
};

/* Character controllers ask the body, not the dispatcher, whether it is solid. A flag far above
 * Bullet's own marks the bodies whose CF_NO_CONTACT_RESPONSE is the adapter's to take back. */
static inline void layerc_impl_bullet_set_response(btCollisionObject *body, bool is_never_solid) {
    const int mark = 1 << 30;
    const int marked = mark | btCollisionObject::CF_NO_CONTACT_RESPONSE;
    int flags = body->getCollisionFlags();
    if (is_never_solid && body->hasContactResponse()) {
        body->setCollisionFlags(flags | marked);
    } else if (!is_never_solid && (flags & mark)) {
        body->setCollisionFlags(flags & ~marked);
    }
}

/* A body that is in no world has no words yet: give it object_filter's when you add it. */
static inline void layerc_impl_bullet_set_object(layerc_impl_bullet_adapter *adapter,
                                                 btCollisionObject *body, layerc_object object) {
    layerc_impl_bullet_bits bits =
        layerc_impl_bullet_filter(layerc_impl_live_words(&adapter->state, &object));
    layerc_impl_bullet_waker waker;
    if (layerc_object *kept = adapter->object(body)) {
        *kept = object;
    }
    layerc_impl_bullet_set_response(body, layerc_impl_is_never_solid(&adapter->state, &object));
    if (btBroadphaseProxy *proxy = body->getBroadphaseHandle()) {
        proxy->m_collisionFilterGroup = bits.group;
        proxy->m_collisionFilterMask = bits.mask;
        adapter->world->getBroadphase()->aabbTest(proxy->m_aabbMin, proxy->m_aabbMax, waker);
        adapter->world->refreshBroadphaseProxy(body);
    }
}

static inline void layerc_impl_bullet_refresh(layerc_impl_bullet_adapter *adapter,
                                              layerc_impl_change change) {
    btCollisionObjectArray &bodies = adapter->world->getCollisionObjectArray();
    for (int i = 0; i < bodies.size(); i++) {
        const layerc_object *object = adapter->object(bodies[i]);
        if (layerc_impl_is_affected(&adapter->state, object, change)) {
            if (change.options) {
                layerc_impl_bullet_set_response(
                    bodies[i], layerc_impl_is_never_solid(&adapter->state, object));
            }
            adapter->world->refreshBroadphaseProxy(bodies[i]);
            bodies[i]->activate();
        }
    }
}

#endif
