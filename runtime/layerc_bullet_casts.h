/* layerc: rays, sweeps, wheels and characters that obey the rules in Bullet. Include a generated
 * P_bullet.h, not this. */
#ifndef LAYERC_BULLET_CASTS_H
#define LAYERC_BULLET_CASTS_H

#include "layerc_bullet_adapter.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>

static inline layerc_impl_bullet_bits layerc_impl_bullet_query(layerc_channel words) {
    return layerc_impl_bullet_filter(words);
}

static inline layerc_impl_bullet_bits layerc_impl_bullet_solid(const layerc_impl_rules *rules,
                                                               const layerc_object *object) {
    return layerc_impl_bullet_filter(layerc_impl_solid_words(rules, object));
}

static inline layerc_impl_bullet_bits
layerc_impl_bullet_live_query(const layerc_impl_bullet_adapter *adapter, unsigned query) {
    return layerc_impl_bullet_filter(layerc_impl_live_query_words(&adapter->state, query));
}

static inline layerc_impl_bullet_bits
layerc_impl_bullet_live_solid(const layerc_impl_bullet_adapter *adapter,
                              const layerc_object *object) {
    return layerc_impl_bullet_filter(layerc_impl_live_solid_words(&adapter->state, object));
}

static inline bool layerc_impl_bullet_query_accepts(const layerc_impl_rules *rules,
                                                    const layerc_impl_bullet_adapter *adapter,
                                                    unsigned query, const btCollisionObject *body) {
    const btBroadphaseProxy *proxy = body->getBroadphaseHandle();
    layerc_channel words = proxy ? layerc_impl_bullet_words(proxy) : layerc_channel();
    if (!adapter) {
        return layerc_impl_query_accepts(rules, nullptr, query, nullptr, words);
    }
    return adapter->any_part(body, [&](layerc_impl_bullet_part part) {
        return layerc_impl_query_accepts(rules, &adapter->state, query, part.object, words);
    });
}

static inline bool layerc_impl_bullet_stops(const layerc_impl_bullet_adapter *adapter,
                                            const layerc_object *object,
                                            const btCollisionObject *body) {
    return adapter->any_part(
        body, [&](layerc_impl_bullet_part part) { return adapter->stops(object, part); });
}

/* The way of a ray, or of a convex shape. */
struct layerc_impl_bullet_path {
    const btConvexShape *shape; /* null for a ray */
    btTransform from, to;

    btDbvtVolume bounds() const {
        btDbvtVolume ends[] = {btDbvtVolume::FromCR(from.getOrigin(), 0),
                               btDbvtVolume::FromCR(to.getOrigin(), 0)};
        if (shape) {
            shape->getAabb(from, ends[0].tMins(), ends[0].tMaxs());
            shape->getAabb(to, ends[1].tMins(), ends[1].tMaxs());
        }
        Merge(ends[0], ends[1], ends[0]);
        return ends[0];
    }
};

/* Calls visit(part, shape, transform) for a body, or for those of its children that are near the
 * path. A hit does not name its child in a mesh or a nested compound, so each is cast alone. */
template <class Visit>
static inline void layerc_impl_bullet_each_target(const layerc_impl_bullet_adapter *adapter,
                                                  const btCollisionObject *body,
                                                  const layerc_impl_bullet_path &path,
                                                  Visit visit) {
    if (!layerc_impl_bullet_is_mixed(body)) {
        visit(adapter->part(body, -1), body->getCollisionShape(), body->getWorldTransform());
        return;
    }
    const btCompoundShape *compound = layerc_impl_bullet_compound(body);
    const btDbvtVolume bounds = path.bounds();
    for (int i = 0; i < compound->getNumChildShapes(); i++) {
        btTransform at = body->getWorldTransform() * compound->getChildTransform(i);
        btDbvtVolume box;
        compound->getChildShape(i)->getAabb(at, box.tMins(), box.tMaxs());
        if (Intersect(box, bounds)) {
            visit(adapter->part(body, i), compound->getChildShape(i), at);
        }
    }
}

/* One of Bullet's callbacks for the closest hit, which sees only what stops the mover. */
template <class Closest> class layerc_impl_bullet_solid_cast : public Closest {
public:
    layerc_impl_bullet_solid_cast(const layerc_impl_bullet_adapter *installed,
                                  const btCollisionObject *moving,
                                  const layerc_impl_bullet_path &along)
        : Closest(along.from.getOrigin(), along.to.getOrigin()), adapter(installed), mover(moving),
          path(along) {}

    /* The children of a mixed body are cast from here, and the body itself is then refused. */
    bool needsCollision(btBroadphaseProxy *proxy) const override {
        btCollisionObject *body = layerc_impl_bullet_body(proxy);
        const btBroadphaseProxy *own = mover->getBroadphaseHandle();
        if (body == mover || !body->hasContactResponse() || !mover->checkCollideWith(body) ||
            !body->checkCollideWith(mover) || (own && !layerc_impl_bullet_masks_pass(own, proxy))) {
            return false;
        }
        const layerc_object *object = adapter->object(mover);
        if (!layerc_impl_bullet_is_mixed(body)) {
            return adapter->stops(object, adapter->part(body, -1));
        }
        layerc_impl_bullet_each_target(
            adapter, body, path,
            [&](layerc_impl_bullet_part part, const btCollisionShape *shape,
                const btTransform &at) {
                if (adapter->stops(object, part)) {
                    cast(body, shape, at, *const_cast<layerc_impl_bullet_solid_cast *>(this));
                }
            });
        return false;
    }

private:
    void cast(btCollisionObject *body, const btCollisionShape *shape, const btTransform &at,
              btCollisionWorld::RayResultCallback &result) const {
        btCollisionWorld::rayTestSingle(path.from, path.to, body, shape, at, result);
    }

    void cast(btCollisionObject *body, const btCollisionShape *shape, const btTransform &at,
              btCollisionWorld::ConvexResultCallback &result) const {
        btCollisionWorld::objectQuerySingle(path.shape, path.from, path.to, body, shape, at, result,
                                            0);
    }

    const layerc_impl_bullet_adapter *adapter;
    const btCollisionObject *mover;
    layerc_impl_bullet_path path;
};

static inline btCollisionWorld::ClosestConvexResultCallback
layerc_impl_bullet_sweep(const layerc_impl_bullet_adapter *adapter, const btCollisionObject *mover,
                         const layerc_impl_bullet_path &path) {
    layerc_impl_bullet_solid_cast<btCollisionWorld::ClosestConvexResultCallback> hit(adapter, mover,
                                                                                     path);
    adapter->world->convexSweepTest(path.shape, path.from, path.to, hit);
    return static_cast<const btCollisionWorld::ClosestConvexResultCallback &>(hit);
}

/* A template, so that only a game with vehicles needs BulletDynamics. */
struct btVehicleRaycaster;

template <class Base> class layerc_impl_bullet_vehicle_raycaster : public Base {
public:
    layerc_impl_bullet_vehicle_raycaster(const layerc_impl_bullet_adapter *installed,
                                         const btCollisionObject *body)
        : adapter(installed), chassis(body) {}

    void *castRay(const btVector3 &from, const btVector3 &to,
                  typename Base::btVehicleRaycasterResult &result) override {
        const btMatrix3x3 &upright = btMatrix3x3::getIdentity();
        Wheel hit(adapter, chassis,
                  {nullptr, btTransform(upright, from), btTransform(upright, to)});
        adapter->world->rayTest(from, to, hit);
        if (hit.hasHit()) {
            result.m_hitPointInWorld = hit.m_hitPointWorld;
            result.m_hitNormalInWorld = hit.m_hitNormalWorld.normalized();
            result.m_distFraction = hit.m_closestHitFraction;
        }
        return const_cast<btCollisionObject *>(hit.m_collisionObject);
    }

private:
    using Ray = layerc_impl_bullet_solid_cast<btCollisionWorld::ClosestRayResultCallback>;

    /* As with Bullet's own raycaster, a wheel stands on rigid bodies only. */
    struct Wheel final : Ray {
        using Ray::Ray;

        bool needsCollision(btBroadphaseProxy *proxy) const override {
            return (layerc_impl_bullet_body(proxy)->getInternalType() &
                    btCollisionObject::CO_RIGID_BODY) &&
                   Ray::needsCollision(proxy);
        }
    };

    const layerc_impl_bullet_adapter *adapter;
    const btCollisionObject *chassis;
};

/* A controller is stopped by whatever its ghost lists, so this one lists only what stops it. The
 * world keeps the other pairs, and reports them. */
class layerc_impl_bullet_character_ghost : public btPairCachingGhostObject {
public:
    explicit layerc_impl_bullet_character_ghost(const layerc_impl_bullet_adapter *installed)
        : adapter(installed) {}

    void addOverlappingObjectInternal(btBroadphaseProxy *other,
                                      btBroadphaseProxy *own = nullptr) override {
        if (layerc_impl_bullet_stops(adapter, adapter->object(this),
                                     layerc_impl_bullet_body(other))) {
            btPairCachingGhostObject::addOverlappingObjectInternal(other, own);
        }
    }

private:
    const layerc_impl_bullet_adapter *adapter;
};

#endif
