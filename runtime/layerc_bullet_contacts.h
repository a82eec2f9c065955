/* layerc: tells the game what touches in Bullet, through on_overlap and the tracker. Include a
 * generated P_bullet.h, not this.
 *
 * Each step marks the tracked pairs that touch, and then ends the others. Sleeping bodies keep
 * their manifolds, so their pairs are marked too. */
#ifndef LAYERC_BULLET_CONTACTS_H
#define LAYERC_BULLET_CONTACTS_H

#include "layerc_bullet_casts.h"
#include "layerc_bullet_manifolds.h"

struct layerc_impl_bullet_contact {
    btCollisionObject *a, *b; /* in the event's order */
    bool began;               /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
    int a_child, b_child; /* a child with an object of its own, or -1 */
};

static inline int layerc_impl_bullet_keyed_child(layerc_impl_key key) {
    return static_cast<int>(key.part) - 1;
}

static inline layerc_impl_terms layerc_impl_bullet_judge(const void *data, layerc_impl_key a,
                                                         layerc_impl_key b) {
    const auto *adapter = static_cast<const layerc_impl_bullet_adapter *>(data);
    auto object = [&](layerc_impl_key key) {
        return adapter
            ->part(layerc_impl_bullet_keyed_body(key), layerc_impl_bullet_keyed_child(key))
            .object;
    };
    return layerc_impl_terms_of(&adapter->state, object(a), object(b));
}

static inline void layerc_impl_bullet_track(layerc_impl_bullet_adapter *adapter,
                                            layerc_impl_pair_slot *table, size_t count) {
    layerc_impl_track(&adapter->state.tracker, table, count, layerc_impl_bullet_judge, adapter);
}

static inline bool layerc_impl_bullet_next_contact(layerc_impl_bullet_adapter *adapter,
                                                   layerc_impl_bullet_contact *contact) {
    layerc_impl_contact next;
    if (!layerc_impl_next_contact(&adapter->state.tracker, &next)) {
        return false;
    }
    *contact = {layerc_impl_bullet_keyed_body(next.a),
                layerc_impl_bullet_keyed_body(next.b),
                next.began,
                next.outcome,
                next.event,
                next.a_responds,
                next.b_responds,
                layerc_impl_bullet_keyed_child(next.a),
                layerc_impl_bullet_keyed_child(next.b)};
    return true;
}

static inline void layerc_impl_bullet_forget(layerc_impl_bullet_adapter *adapter,
                                             const btCollisionObject *body) {
    layerc_impl_forget(&adapter->state.tracker, reinterpret_cast<uintptr_t>(body));
}

static inline void layerc_impl_bullet_touch(layerc_impl_bullet_adapter *adapter,
                                            layerc_impl_bullet_part a, layerc_impl_bullet_part b) {
    if (layerc_impl_pair_slot *slot =
            layerc_impl_touch(&adapter->state.tracker, a.key(), b.key())) {
        slot->mark = adapter->step;
    }
}

static inline void layerc_impl_bullet_report(const layerc_impl_bullet_adapter *adapter,
                                             const layerc_impl_bullet_ruling &ruling) {
    const layerc_impl_bullet_hooks &hooks = adapter->hooks;
    if (hooks.on_overlap && layerc_impl_is_overlap(ruling.outcome)) {
        hooks.on_overlap(ruling.a.body, ruling.b.body, ruling.outcome, hooks.context);
    }
}

static inline void layerc_impl_bullet_read_manifold(layerc_impl_bullet_adapter *adapter,
                                                    const btPersistentManifold *manifold) {
    const int notes = manifold->m_companionIdA;
    if (!manifold->getNumContacts() || (notes & LAYERC_IMPL_BULLET_PRIVATE)) {
        return;
    }
    layerc_impl_bullet_part a = {manifold->getBody0(), (notes & LAYERC_IMPL_BULLET_CHILD_BITS) - 1,
                                 nullptr};
    layerc_impl_bullet_part b = {manifold->getBody1(), manifold->m_companionIdB - 1, nullptr};
    if (adapter->state.tracker.table && !(notes & LAYERC_IMPL_BULLET_UNTRACKED) &&
        layerc_impl_bullet_touches(manifold)) {
        layerc_impl_bullet_touch(adapter, a, b);
    }
    if (layerc_impl_bullet_is_unsolved(manifold) && adapter->hooks.on_overlap &&
        (a.body->isActive() || b.body->isActive())) {
        layerc_impl_bullet_report(
            adapter, adapter->rule(adapter->part(a.body, a.child), adapter->part(b.body, b.child)));
    }
}

/* A renewed pair has no manifold until one of its bodies wakes. */
static inline bool layerc_impl_bullet_lasts(void *adapter, layerc_impl_pair_slot *slot) {
    auto rests = [](layerc_impl_key key) {
        const btCollisionObject *body = layerc_impl_bullet_keyed_body(key);
        return !body->isActive() && body->getBroadphaseHandle();
    };
    return slot->mark == static_cast<const layerc_impl_bullet_adapter *>(adapter)->step ||
           (rests(slot->keys[0]) && rests(slot->keys[1]));
}

/* Shots. Bullet's continuous collision skips what is not solid, so the way is swept again. */

static inline bool layerc_impl_bullet_is_shot(const btCollisionObject *body) {
    return body->getCcdMotionThreshold() > 0 && body->isActive() &&
           !body->isStaticOrKinematicObject() && body->getCollisionShape()->isConvex() &&
           body->getWorldTransform().getOrigin().distance2(
               body->getInterpolationWorldTransform().getOrigin()) >
               body->getCcdSquareMotionThreshold();
}

/* Reports the sensors and fluids that a shot will enter in this step, before anything stops it. */
class layerc_impl_bullet_shot final : public btBroadphaseAabbCallback {
public:
    layerc_impl_bullet_shot(layerc_impl_bullet_adapter *installed, btCollisionObject *body)
        : adapter(installed),
          shot(body), path{static_cast<const btConvexShape *>(body->getCollisionShape()),
                           body->getWorldTransform(), body->getWorldTransform()} {
        path.to.setOrigin(body->getInterpolationWorldTransform().getOrigin());
    }

    void fly() {
        const btDbvtVolume bounds = path.bounds();
        adapter->world->getBroadphase()->aabbTest(bounds.Mins(), bounds.Maxs(), *this);
    }

    bool process(const btBroadphaseProxy *proxy) override {
        btCollisionObject *body = layerc_impl_bullet_body(proxy);
        if (body == shot || layerc_impl_bullet_is_soft(body) || !shot->checkCollideWith(body) ||
            !body->checkCollideWith(shot) ||
            !adapter->filters_pass(shot->getBroadphaseHandle(), body->getBroadphaseHandle())) {
            return true;
        }
        layerc_impl_bullet_each_target(
            adapter, body, path,
            [&](layerc_impl_bullet_part part, const btCollisionShape *shape,
                const btTransform &at) {
                layerc_impl_bullet_ruling ruling = adapter->rule(adapter->part(shot, -1), part);
                if (layerc_impl_is_overlap(ruling.outcome) && enters(body, shape, at)) {
                    layerc_impl_bullet_report(adapter, ruling);
                    if (adapter->state.tracker.table) {
                        layerc_impl_bullet_touch(adapter, ruling.a, ruling.b);
                    }
                }
            });
        return true;
    }

private:
    /* What it touches already has a manifold. */
    bool enters(btCollisionObject *body, const btCollisionShape *shape, const btTransform &at) {
        btCollisionWorld::ClosestConvexResultCallback hit(path.from.getOrigin(),
                                                          path.to.getOrigin());
        btCollisionWorld::objectQuerySingle(path.shape, path.from, path.to, body, shape, at, hit,
                                            0);
        return hit.hasHit() && hit.m_closestHitFraction > 0 && hit.m_closestHitFraction < reach();
    }

    /* The fraction of the path that Bullet will let it go. */
    btScalar reach() {
        if (known_reach < 0) {
            const btSphereShape ball(shot->getCcdSweptSphereRadius());
            known_reach = shot->hasContactResponse()
                              ? layerc_impl_bullet_sweep(adapter, shot, {&ball, path.from, path.to})
                                    .m_closestHitFraction
                              : 1;
        }
        return known_reach;
    }

    layerc_impl_bullet_adapter *adapter;
    btCollisionObject *shot;
    layerc_impl_bullet_path path;
    btScalar known_reach = -1;
};

static inline void layerc_impl_bullet_follow_shots(layerc_impl_bullet_adapter *adapter) {
    btCollisionObjectArray &bodies = adapter->world->getCollisionObjectArray();
    for (int i = 0; i < bodies.size(); i++) {
        if (layerc_impl_bullet_is_shot(bodies[i])) {
            layerc_impl_bullet_shot(adapter, bodies[i]).fly();
        }
    }
}

#endif
