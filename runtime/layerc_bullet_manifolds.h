/* layerc: makes each of Bullet's manifolds follow the ruling on its two parts. Include a generated
 * P_bullet.h, not this. A change renews a body's pairs, so a manifold is ruled on only once. */
#ifndef LAYERC_BULLET_MANIFOLDS_H
#define LAYERC_BULLET_MANIFOLDS_H

#include "layerc_bullet_adapter.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>

/* A manifold's two companion ids, which Bullet leaves at 0, hold each part's child plus 1. The
 * first also holds these flags. */
enum {
    LAYERC_IMPL_BULLET_UNTRACKED = 1 << 29,
    /* It is a query's, a prediction, or a character's copy of one of the world's. */
    LAYERC_IMPL_BULLET_PRIVATE = 1 << 30,
    LAYERC_IMPL_BULLET_CHILD_BITS = LAYERC_IMPL_BULLET_UNTRACKED - 1
};

static inline bool layerc_impl_bullet_is_soft(const btCollisionObject *body) {
    return body->getInternalType() == btCollisionObject::CO_SOFT_BODY;
}

static inline bool layerc_impl_bullet_is_unsolved(const btPersistentManifold *manifold) {
    return manifold->getContactProcessingThreshold() < 0;
}

/* Solvers skip the points that are beyond the processing threshold. The breaking threshold grows
 * with the shapes, and would have large ones overlap across a wide gap. */
static inline void layerc_impl_bullet_apply(const layerc_impl_bullet_adapter *adapter,
                                            const layerc_impl_bullet_ruling &ruling,
                                            btPersistentManifold *manifold) {
    if (layerc_impl_is_overlap(ruling.outcome)) {
        manifold->setContactProcessingThreshold(-BT_LARGE_FLOAT);
        manifold->setContactBreakingThreshold(
            btMin(manifold->getContactBreakingThreshold(), gContactBreakingThreshold));
    }
    bool is_swapped = manifold->getBody0() != ruling.a.body;
    manifold->m_companionIdA |= (is_swapped ? ruling.b : ruling.a).child + 1;
    manifold->m_companionIdB |= (is_swapped ? ruling.a : ruling.b).child + 1;
    if (adapter->state.tracker.table &&
        !layerc_impl_may_track(&adapter->state, ruling.a.object, ruling.b.object)) {
        manifold->m_companionIdA |= LAYERC_IMPL_BULLET_UNTRACKED;
    }
}

/* A manifold keeps points that are still some way apart, unless the solver has pushed on them. */
static inline bool layerc_impl_bullet_touches(const btPersistentManifold *manifold) {
    for (int i = 0; i < manifold->getNumContacts(); i++) {
        const btManifoldPoint &point = manifold->getContactPoint(i);
        if (point.getDistance() <= gContactBreakingThreshold || point.getAppliedImpulse() > 0) {
            return true;
        }
    }
    return false;
}

/* The child of the body's own compound that a shape is in, or -1. */
static inline int layerc_impl_bullet_child_of(const btCollisionObjectWrapper *shape) {
    if (!shape->m_parent || !layerc_impl_bullet_is_mixed(shape->getCollisionObject())) {
        return -1;
    }
    while (shape->m_parent->m_parent) {
        shape = shape->m_parent;
    }
    return shape->m_index;
}

/* Calls `use` with the shape itself, or with a soft body's bounding box. */
template <class Use>
static inline void layerc_impl_bullet_with_rigid(const btCollisionObjectWrapper *shape, Use use) {
    if (!layerc_impl_bullet_is_soft(shape->getCollisionObject())) {
        use(shape);
        return;
    }
    btDbvtVolume bounds;
    shape->getCollisionShape()->getAabb(shape->getWorldTransform(), bounds.tMins(), bounds.tMaxs());
    const btBoxShape outline(bounds.Extents());
    const btTransform at(btMatrix3x3::getIdentity(), bounds.Center());
    const btCollisionObjectWrapper stand_in(nullptr, &outline, shape->getCollisionObject(), at, -1,
                                            -1);
    use(&stand_in);
}

/* It stands in front of the algorithm for two shapes that the dispatcher cannot rule on by their
 * bodies: children, whose manifold is made too late to be told from its siblings', and a soft body
 * that only overlaps, which makes no manifold. If the outcome is none, there is no `inner`. */
class layerc_impl_bullet_algorithm final : public btCollisionAlgorithm {
public:
    layerc_impl_bullet_algorithm(btDispatcher *dispatcher,
                                 const layerc_impl_bullet_adapter *installed,
                                 const layerc_impl_bullet_ruling &ruled,
                                 btCollisionAlgorithm *found)
        : adapter(installed), ruling(ruled), inner(found) {
        m_dispatcher = dispatcher;
    }

    layerc_impl_bullet_algorithm(const layerc_impl_bullet_algorithm &) = delete;
    layerc_impl_bullet_algorithm &operator=(const layerc_impl_bullet_algorithm &) = delete;

    ~layerc_impl_bullet_algorithm() override {
        if (inner) {
            inner->~btCollisionAlgorithm();
            m_dispatcher->freeCollisionAlgorithm(inner);
        }
    }

    void processCollision(const btCollisionObjectWrapper *a, const btCollisionObjectWrapper *b,
                          const btDispatcherInfo &info, btManifoldResult *result) override {
        if (ruling.outcome == LAYERC_COLLISION) {
            inner->processCollision(a, b, info, result);
        } else if (inner) {
            process_overlap(a, b, info, result);
        }
        if (inner && !manifold) {
            adopt_manifold();
        }
    }

    btScalar calculateTimeOfImpact(btCollisionObject *a, btCollisionObject *b,
                                   const btDispatcherInfo &info,
                                   btManifoldResult *result) override {
        return ruling.outcome == LAYERC_COLLISION ? inner->calculateTimeOfImpact(a, b, info, result)
                                                  : 1;
    }

    void getAllContactManifolds(btManifoldArray &manifolds) override {
        if (inner) {
            inner->getAllContactManifolds(manifolds);
        }
    }

private:
    /* A soft body moves without its transform, so its old points would never be dropped. */
    void process_overlap(const btCollisionObjectWrapper *a, const btCollisionObjectWrapper *b,
                         const btDispatcherInfo &info, btManifoldResult *result) {
        if (manifold && (layerc_impl_bullet_is_soft(ruling.a.body) ||
                         layerc_impl_bullet_is_soft(ruling.b.body))) {
            manifold->clearManifold();
        }
        layerc_impl_bullet_with_rigid(a, [&](const btCollisionObjectWrapper *first) {
            layerc_impl_bullet_with_rigid(b, [&](const btCollisionObjectWrapper *second) {
                inner->processCollision(first, second, info, result);
            });
        });
    }

    void adopt_manifold() {
        btPersistentManifold *room[4];
        btManifoldArray made;
        made.initializeFromBuffer(static_cast<void *>(room), 0, 4);
        inner->getAllContactManifolds(made);
        for (int i = 0; i < made.size(); i++) {
            manifold = made[i];
            layerc_impl_bullet_apply(adapter, ruling, manifold);
            manifold->refreshContactPoints(manifold->getBody0()->getWorldTransform(),
                                           manifold->getBody1()->getWorldTransform());
        }
    }

    const layerc_impl_bullet_adapter *adapter;
    layerc_impl_bullet_ruling ruling;
    btCollisionAlgorithm *inner;
    btPersistentManifold *manifold = nullptr;
};

#endif
