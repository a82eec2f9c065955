/* layerc: brings Bullet's filters and pairs up to date when an object or the rules change. Include
 * a generated P_bullet.h, not this.
 *
 * Bullet's own way, refreshBroadphaseProxy, visits every pair in the world. With a btDbvtBroadphase
 * the body's neighbours are looked up instead. That misses pairs that have drifted apart and that
 * Bullet has yet to drop, so the body is also marked, and the next step renews those. */
#ifndef LAYERC_BULLET_CHANGES_H
#define LAYERC_BULLET_CHANGES_H

#include "layerc_bullet_adapter.h"

#include <cstring>

/* A dynamic_cast for games that have no RTTI: objects of one class open with the same pointer. */
static inline btDbvtBroadphase *layerc_impl_bullet_tree_of(btCollisionWorld *world) {
    const btDbvtBroadphase sample(world->getPairCache());
    const btBroadphaseInterface *known = &sample;
    bool is_tree = std::memcmp(static_cast<const void *>(world->getBroadphase()),
                               static_cast<const void *>(known), sizeof(void *)) == 0;
    return is_tree && !world->getPairCache()->hasDeferredRemoval()
               ? static_cast<btDbvtBroadphase *>(world->getBroadphase())
               : nullptr;
}

/* Marks. Two proxies may share one, which costs the other a needless renewal. */

static inline void layerc_impl_bullet_mark(layerc_impl_bullet_adapter *adapter,
                                           const btBroadphaseProxy *proxy) {
    adapter->changed[static_cast<uint16_t>(proxy->getUid())] = true;
    adapter->has_changes = true;
}

/* A change of rules marks both sides of a pair, and a change of object only one. */
static inline bool layerc_impl_bullet_is_marked(const layerc_impl_bullet_adapter *adapter,
                                                const btBroadphaseProxy *a,
                                                const btBroadphaseProxy *b) {
    bool first = adapter->changed[static_cast<uint16_t>(a->getUid())];
    bool second = adapter->changed[static_cast<uint16_t>(b->getUid())];
    return adapter->has_changed_objects ? first || second : first && second;
}

static inline bool layerc_impl_bullet_is_new(const layerc_impl_bullet_adapter *adapter,
                                             const btBroadphaseProxy *proxy) {
    return proxy->getUid() > adapter->last_stepped_id;
}

/* Drops the pair with its manifolds, and offers it to the filter again. */
static inline void layerc_impl_bullet_renew(btCollisionWorld *world, btBroadphaseProxy *a,
                                            btBroadphaseProxy *b) {
    world->getPairCache()->removeOverlappingPair(a, b, world->getDispatcher());
    world->getPairCache()->addOverlappingPair(a, b);
}

/* An old ruling lives on in a pair's algorithm, and in a ghost's list. */
static inline void layerc_impl_bullet_settle_pair(const layerc_impl_bullet_adapter *adapter,
                                                  btBroadphasePair &pair) {
    btBroadphaseProxy *proxies[] = {pair.m_pProxy0, pair.m_pProxy1};
    bool has_ghost = false;
    for (int side = 0; side < 2; side++) {
        const btCollisionObject *body = layerc_impl_bullet_body(proxies[side]);
        has_ghost = has_ghost || body->getInternalType() == btCollisionObject::CO_GHOST_OBJECT;
        if (!layerc_impl_bullet_is_new(adapter, proxies[side]) &&
            layerc_impl_bullet_is_new(adapter, proxies[1 - side])) {
            body->activate();
        }
    }
    if (has_ghost || !adapter->needBroadphaseCollision(proxies[0], proxies[1])) {
        layerc_impl_bullet_renew(adapter->world, proxies[0], proxies[1]);
    } else {
        adapter->world->getPairCache()->cleanOverlappingPair(pair, adapter->world->getDispatcher());
    }
}

/* It goes backwards, as a removal moves the last pair into the gap. */
static inline void layerc_impl_bullet_settle(layerc_impl_bullet_adapter *adapter) {
    if (!adapter->has_changes) {
        return;
    }
    btBroadphasePairArray &pairs = adapter->world->getPairCache()->getOverlappingPairArray();
    for (int i = pairs.size() - 1; i >= 0; i--) {
        if (layerc_impl_bullet_is_marked(adapter, pairs[i].m_pProxy0, pairs[i].m_pProxy1)) {
            layerc_impl_bullet_settle_pair(adapter, pairs[i]);
        }
    }
    adapter->changed.reset();
    adapter->has_changes = adapter->has_changed_objects = false;
}

/* One body. */

/* Character controllers ask the body, not the dispatcher, whether it is solid. */
static inline void layerc_impl_bullet_set_response(btCollisionObject *body, bool is_never_solid) {
    const int lent = int{LAYERC_IMPL_BULLET_LENT} | int{btCollisionObject::CF_NO_CONTACT_RESPONSE};
    int flags = body->getCollisionFlags();
    if (is_never_solid && body->hasContactResponse()) {
        body->setCollisionFlags(flags | lent);
    } else if (!is_never_solid && (flags & LAYERC_IMPL_BULLET_LENT)) {
        body->setCollisionFlags(flags & ~lent);
    }
}

static inline void layerc_impl_bullet_note_children(const layerc_impl_bullet_adapter *adapter,
                                                    btCollisionObject *body) {
    const btCompoundShape *compound = layerc_impl_bullet_compound(body);
    int flags = body->getCollisionFlags() & ~LAYERC_IMPL_BULLET_MIXED;
    bool is_mixed = false;
    for (int i = 0; compound && !is_mixed && i < compound->getNumChildShapes(); i++) {
        is_mixed = adapter->child_object(body, i) != nullptr;
    }
    body->setCollisionFlags(is_mixed ? flags | LAYERC_IMPL_BULLET_MIXED : flags);
}

/* Sets the response flag from all the body's parts, and returns a filter that passes what any of
 * theirs does. `fallback` is for a part with no object, which is otherwise solid and passes all. */
static inline layerc_channel layerc_impl_bullet_sum_up(const layerc_impl_bullet_adapter *adapter,
                                                       btCollisionObject *body,
                                                       const layerc_object *fallback) {
    const layerc_impl_state *state = &adapter->state;
    const layerc_channel everything = {state->rules->all_bits, state->rules->all_bits};
    layerc_channel sum = {0, 0};
    bool is_never_solid = true;
    adapter->any_part(body, [&](layerc_impl_bullet_part part) {
        const layerc_object *object = part.object ? part.object : fallback;
        layerc_channel words = object ? layerc_impl_live_words(state, object) : everything;
        sum.category |= words.category;
        sum.mask |= words.mask;
        is_never_solid = is_never_solid && object && layerc_impl_is_never_solid(state, object);
        return false;
    });
    layerc_impl_bullet_set_response(body, is_never_solid);
    return sum;
}

static inline void layerc_impl_bullet_set_words(btBroadphaseProxy *proxy, layerc_channel words) {
    proxy->m_collisionFilterGroup = layerc_impl_bullet_filter(words).group;
    proxy->m_collisionFilterMask = layerc_impl_bullet_filter(words).mask;
}

struct layerc_impl_bullet_neighbours final : btBroadphaseAabbCallback {
    btCollisionWorld *world = nullptr;
    btBroadphaseProxy *changed = nullptr; /* null if they are only to be woken */

    bool process(const btBroadphaseProxy *proxy) override {
        btCollisionObject *body = layerc_impl_bullet_body(proxy);
        body->activate();
        if (changed && changed != proxy) {
            layerc_impl_bullet_renew(world, changed, body->getBroadphaseHandle());
        }
        return true;
    }
};

/* A step pads each box. A new body then outgrows its place in the tree, so Bullet itself looks up
 * its neighbours again, and loading a level needs no search. */
static inline bool layerc_impl_bullet_will_be_offered(const layerc_impl_bullet_adapter *adapter,
                                                      const btCollisionObject *body,
                                                      const btDbvtVolume &place) {
    if (!layerc_impl_bullet_is_new(adapter, body->getBroadphaseHandle()) ||
        !(adapter->world->getForceUpdateAllAabbs() || body->isActive())) {
        return false;
    }
    btDbvtVolume box;
    body->getCollisionShape()->getAabb(body->getWorldTransform(), box.tMins(), box.tMaxs());
    box.Expand(btVector3(1, 1, 1) * gContactBreakingThreshold);
    return !place.Contain(box);
}

static inline void layerc_impl_bullet_renew_pairs(layerc_impl_bullet_adapter *adapter,
                                                  btCollisionObject *body) {
    btBroadphaseProxy *proxy = body->getBroadphaseHandle();
    layerc_impl_bullet_neighbours neighbours;
    if (!adapter->tree) {
        adapter->world->getBroadphase()->aabbTest(proxy->m_aabbMin, proxy->m_aabbMax, neighbours);
        adapter->world->refreshBroadphaseProxy(body);
        return;
    }
    const btDbvtVolume &place = static_cast<btDbvtProxy *>(proxy)->leaf->volume;
    layerc_impl_bullet_mark(adapter, proxy);
    adapter->has_changed_objects = true;
    body->activate();
    if (!layerc_impl_bullet_will_be_offered(adapter, body, place)) {
        neighbours.world = adapter->world;
        neighbours.changed = proxy;
        adapter->tree->aabbTest(place.Mins(), place.Maxs(), neighbours);
    }
}

/* A body that is in no world has no filter yet: give it object_filter's when you add it. */
static inline void layerc_impl_bullet_update(layerc_impl_bullet_adapter *adapter,
                                             btCollisionObject *body,
                                             const layerc_object *fallback) {
    if (adapter->hooks.child_object_of) {
        layerc_impl_bullet_note_children(adapter, body);
    }
    layerc_channel words = layerc_impl_bullet_sum_up(adapter, body, fallback);
    layerc_impl_rejudge(&adapter->state.tracker, reinterpret_cast<uintptr_t>(body));
    if (body->getBroadphaseHandle()) {
        layerc_impl_bullet_set_words(body->getBroadphaseHandle(), words);
        layerc_impl_bullet_renew_pairs(adapter, body);
    }
}

static inline void layerc_impl_bullet_set_object(layerc_impl_bullet_adapter *adapter,
                                                 btCollisionObject *body, layerc_object object) {
    if (layerc_object *kept = adapter->object(body)) {
        *kept = object;
    }
    layerc_impl_bullet_update(adapter, body, &object);
}

static inline void layerc_impl_bullet_set_child_object(layerc_impl_bullet_adapter *adapter,
                                                       btCollisionObject *body, unsigned child,
                                                       layerc_object object) {
    layerc_object *kept = adapter->child_object(body, static_cast<int>(child));
    LAYERC_ASSERT(kept);
    if (kept) {
        *kept = object;
        layerc_impl_bullet_update(adapter, body, nullptr);
    }
}

/* The whole world. */

struct layerc_impl_bullet_pair_finder final : btDbvt::ICollide {
    const layerc_impl_bullet_adapter *adapter = nullptr;

    using btDbvt::ICollide::Process;

    void Process(const btDbvtNode *first, const btDbvtNode *second) override {
        auto *a = static_cast<btDbvtProxy *>(first->data);
        auto *b = static_cast<btDbvtProxy *>(second->data);
        btOverlappingPairCache *pairs = adapter->world->getPairCache();
        if (layerc_impl_bullet_is_marked(adapter, a, b) && adapter->filters_pass(a, b) &&
            !pairs->findPair(a, b)) {
            pairs->addOverlappingPair(a, b);
        }
    }
};

static inline void layerc_impl_bullet_refresh_body(layerc_impl_bullet_adapter *adapter,
                                                   btCollisionObject *body,
                                                   layerc_impl_change change) {
    if (change.options || change.filters) {
        layerc_channel words = layerc_impl_bullet_sum_up(adapter, body, nullptr);
        if (change.filters) {
            layerc_impl_bullet_set_words(body->getBroadphaseHandle(), words);
        }
    }
    if (!adapter->any_part(body, [&](layerc_impl_bullet_part part) {
            return layerc_impl_is_disturbed(&adapter->state, part.object, change);
        })) {
        return;
    }
    if (adapter->tree) {
        layerc_impl_bullet_mark(adapter, body->getBroadphaseHandle());
    } else {
        adapter->world->refreshBroadphaseProxy(body);
    }
    body->activate();
}

static inline void layerc_impl_bullet_refresh(layerc_impl_bullet_adapter *adapter,
                                              layerc_impl_change change) {
    auto is_affected = [&](layerc_impl_bullet_part part) {
        return layerc_impl_is_affected(&adapter->state, part.object, change);
    };
    btCollisionObjectArray &bodies = adapter->world->getCollisionObjectArray();
    for (int i = 0; i < bodies.size(); i++) {
        if (adapter->any_part(bodies[i], is_affected)) {
            layerc_impl_bullet_refresh_body(adapter, bodies[i], change);
        } else if (change.filters && adapter->tree) {
            /* It has no object, so its pairs go by its neighbours' new filters. */
            layerc_impl_bullet_mark(adapter, bodies[i]->getBroadphaseHandle());
        }
    }
    if (adapter->has_changes) {
        btDbvt *sets = adapter->tree->m_sets;
        layerc_impl_bullet_pair_finder finder;
        finder.adapter = adapter;
        sets[0].collideTTpersistentStack(sets[0].m_root, sets[0].m_root, finder);
        sets[0].collideTTpersistentStack(sets[0].m_root, sets[1].m_root, finder);
        sets[1].collideTTpersistentStack(sets[1].m_root, sets[1].m_root, finder);
        layerc_impl_bullet_settle(adapter);
    }
}

#endif
