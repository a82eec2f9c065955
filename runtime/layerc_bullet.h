/* layerc: the adapter for Bullet 3. C++11. Include a generated P_bullet.h, not this; engines.md is
 * the manual. The hooks are in layerc_bullet_adapter.h. Here it is installed, and asked why. */
#ifndef LAYERC_BULLET_H
#define LAYERC_BULLET_H

#include "layerc_bullet_dispatcher.h"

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
    adapter->tree = layerc_impl_bullet_tree_of(world);
    adapter->last_stepped_id = adapter->tree ? adapter->tree->m_gid : 0;
    adapter->has_changes = adapter->has_changed_objects = false;
    adapter->changed.reset();
    if (pairs->getOverlapFilterCallback() != adapter) {
        adapter->filter = pairs->getOverlapFilterCallback();
    }
    pairs->setOverlapFilterCallback(adapter);
    dispatcher->layerc_impl_adapter = adapter;
}

static inline layerc_interaction
layerc_impl_bullet_outcome(const layerc_impl_bullet_adapter *adapter, const btCollisionObject *a,
                           const btCollisionObject *b) {
    return adapter->outcome(a, b);
}

/* Why Bullet would not do what the rules say, or null. */
static inline const char *layerc_impl_bullet_obstacle(const layerc_impl_bullet_adapter *adapter,
                                                      const layerc_impl_bullet_ruling &ruling) {
    const btCollisionObject *a = ruling.a.body;
    const btCollisionObject *b = ruling.b.body;
    if (!a->getBroadphaseHandle() || !b->getBroadphaseHandle()) {
        return "they are not both in the world";
    }
    if (layerc_impl_bullet_is_scenery(a) && layerc_impl_bullet_is_scenery(b)) {
        return "both bodies are static";
    }
    if (!adapter->filters_pass(const_cast<btBroadphaseProxy *>(a->getBroadphaseHandle()),
                               const_cast<btBroadphaseProxy *>(b->getBroadphaseHandle()))) {
        return adapter->filter ? "the game's overlap filter rejects them"
                               : "their group and mask bits reject each other";
    }
    if (!a->checkCollideWith(b) || !b->checkCollideWith(a)) {
        return "a constraint or setIgnoreCollisionCheck turns their collisions off";
    }
    if (ruling.outcome != LAYERC_COLLISION) {
        return nullptr;
    }
    if (!a->hasContactResponse() || !b->hasContactResponse()) {
        return "one has CF_NO_CONTACT_RESPONSE, so nothing is pushed";
    }
    return a->isStaticOrKinematicObject() && b->isStaticOrKinematicObject()
               ? "neither body is dynamic, so nothing is pushed"
               : nullptr;
}

static inline size_t layerc_impl_bullet_why(const layerc_impl_bullet_adapter *adapter,
                                            const layerc_rules *rules, const btCollisionObject *a,
                                            const btCollisionObject *b, char *text, size_t size) {
    layerc_impl_bullet_ruling ruling = adapter->strongest(a, b);
    return layerc_impl_explain_pair(&adapter->state, rules, ruling.a.object, ruling.b.object,
                                    layerc_impl_bullet_obstacle(adapter, ruling), text, size);
}

#endif
