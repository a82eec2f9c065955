/* layerc: the hooks and the adapter for Bullet 3, which finds the objects of a body and filters its
 * pairs. Include a generated P_bullet.h, not this. */
#ifndef LAYERC_BULLET_ADAPTER_H
#define LAYERC_BULLET_ADAPTER_H

#include "layerc_reload.h"

#include <btBulletCollisionCommon.h>

#include <bitset>

/* The last two arguments of addRigidBody, or m_collisionFilterGroup and m_collisionFilterMask of a
 * ray's callback. Bullet says "group" for category. */
struct layerc_impl_bullet_bits {
    int group, mask;
};

using layerc_impl_bullet_child_hook = layerc_object *(const btCollisionObject *body, unsigned child,
                                                      void *context);

/* The game's side. All but `object_of` may be null. */
struct layerc_impl_bullet_hooks {
    /* The object that the game keeps for a body, or null to leave the body to its masks. */
    layerc_object *(*object_of)(const btCollisionObject *body, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(const btCollisionObject *a, const btCollisionObject *b,
                       layerc_interaction outcome, void *context);
    void *context;
    /* The object that the game keeps for a child of a body's btCompoundShape, or null if the child
     * goes by the body's. A game may set only the hooks above. */
    layerc_impl_bullet_child_hook *child_object_of = nullptr;

#ifndef __cpp_aggregate_nsdmi
    /* In C++11, a struct with a default needs a constructor to take a list in braces. */
    constexpr layerc_impl_bullet_hooks(decltype(object_of) find = nullptr,
                                       decltype(on_overlap) report = nullptr, void *data = nullptr,
                                       layerc_impl_bullet_child_hook *find_child = nullptr)
        : object_of(find), on_overlap(report), context(data), child_object_of(find_child) {}
#endif
};

/* The adapter's collision flags, far above Bullet's own. */
enum {
    LAYERC_IMPL_BULLET_MIXED = 1 << 29, /* some child has an object of its own */
    LAYERC_IMPL_BULLET_LENT = 1 << 30   /* CF_NO_CONTACT_RESPONSE is the adapter's to take back */
};

static inline layerc_impl_bullet_bits layerc_impl_bullet_filter(layerc_channel words) {
    return {static_cast<int>(static_cast<uint32_t>(words.category)),
            static_cast<int>(static_cast<uint32_t>(words.mask))};
}

static inline layerc_channel layerc_impl_bullet_words(const btBroadphaseProxy *proxy) {
    return {static_cast<uint32_t>(proxy->m_collisionFilterGroup),
            static_cast<uint32_t>(proxy->m_collisionFilterMask)};
}

static inline bool layerc_impl_bullet_masks_pass(const btBroadphaseProxy *a,
                                                 const btBroadphaseProxy *b) {
    return (a->m_collisionFilterGroup & b->m_collisionFilterMask) &&
           (b->m_collisionFilterGroup & a->m_collisionFilterMask);
}

static inline btCollisionObject *layerc_impl_bullet_body(const btBroadphaseProxy *proxy) {
    return static_cast<btCollisionObject *>(proxy->m_clientObject);
}

/* Plain collision objects are flagged static too, but games move them and want their pairs. */
static inline bool layerc_impl_bullet_is_scenery(const btCollisionObject *body) {
    return body->getInternalType() == btCollisionObject::CO_RIGID_BODY && body->isStaticObject() &&
           !body->isKinematicObject();
}

static inline const btCompoundShape *layerc_impl_bullet_compound(const btCollisionObject *body) {
    const btCollisionShape *shape = body->getCollisionShape();
    return shape && shape->isCompound() ? static_cast<const btCompoundShape *>(shape) : nullptr;
}

static inline bool layerc_impl_bullet_is_mixed(const btCollisionObject *body) {
    return (body->getCollisionFlags() & LAYERC_IMPL_BULLET_MIXED) &&
           layerc_impl_bullet_compound(body);
}

/* What has one object: a child that has its own, or the rest of a body, whose `child` is -1. */
struct layerc_impl_bullet_part {
    const btCollisionObject *body;
    int child;
    const layerc_object *object;

    layerc_impl_key key() const {
        return {reinterpret_cast<uintptr_t>(body), static_cast<uint32_t>(child + 1)};
    }
};

static inline btCollisionObject *layerc_impl_bullet_keyed_body(layerc_impl_key key) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it was a pointer */
    return reinterpret_cast<btCollisionObject *>(static_cast<uintptr_t>(key.shape));
}

/* Two parts, and what the rules say of them. */
struct layerc_impl_bullet_ruling {
    layerc_impl_bullet_part a, b;
    layerc_interaction outcome;
};

/* It stands in front of the overlap filter that the world had. */
struct layerc_impl_bullet_adapter : btOverlapFilterCallback {
    layerc_impl_bullet_hooks hooks = {};
    btCollisionWorld *world = nullptr;
    btOverlapFilterCallback *filter = nullptr;
    uint32_t step = 0; /* the mark of the tracked pairs that touched in the last one */

    /* For layerc_bullet_changes.h. */
    btDbvtBroadphase *tree = nullptr; /* the world's broad phase, if it is of this kind */
    int last_stepped_id = 0;          /* a proxy with a higher one has not yet been in a step */
    bool has_changes = false, has_changed_objects = false;
    std::bitset<65536> changed; /* by the low bits of a proxy's id */

    layerc_impl_state state = {};

    layerc_object *object(const btCollisionObject *body) const {
        return hooks.object_of(body, hooks.context);
    }

    layerc_object *child_object(const btCollisionObject *body, int child) const {
        const btCompoundShape *compound = layerc_impl_bullet_compound(body);
        return hooks.child_object_of && compound && child < compound->getNumChildShapes()
                   ? hooks.child_object_of(body, static_cast<unsigned>(child), hooks.context)
                   : nullptr;
    }

    /* The part that a child is in. `child` may be -1. */
    layerc_impl_bullet_part part(const btCollisionObject *body, int child) const {
        const layerc_object *own = child < 0 ? nullptr : child_object(body, child);
        return {body, own ? child : -1, own ? own : object(body)};
    }

    /* Whether `holds` is true of a part of the body. It stops at the first. */
    template <class Test> bool any_part(const btCollisionObject *body, Test holds) const {
        if (!layerc_impl_bullet_is_mixed(body)) {
            return holds(part(body, -1));
        }
        for (int i = 0; i < layerc_impl_bullet_compound(body)->getNumChildShapes(); i++) {
            if (holds(part(body, i))) {
                return true;
            }
        }
        return false;
    }

    layerc_impl_bullet_ruling rule(layerc_impl_bullet_part a, layerc_impl_bullet_part b) const {
        return {a, b, layerc_impl_decide(&state, a.object, b.object)};
    }

    /* The first two parts that collide, or else the first that interact, or else any. */
    layerc_impl_bullet_ruling strongest(const btCollisionObject *a,
                                        const btCollisionObject *b) const {
        layerc_impl_bullet_ruling best = {{a, -1, nullptr}, {b, -1, nullptr}, LAYERC_NONE};
        any_part(a, [&](layerc_impl_bullet_part first) {
            return any_part(b, [&](layerc_impl_bullet_part second) {
                layerc_impl_bullet_ruling next = rule(first, second);
                best =
                    best.outcome == LAYERC_NONE || next.outcome == LAYERC_COLLISION ? next : best;
                return best.outcome == LAYERC_COLLISION;
            });
        });
        return best;
    }

    layerc_interaction outcome(const btCollisionObject *a, const btCollisionObject *b) const {
        return (a->getCollisionFlags() | b->getCollisionFlags()) & LAYERC_IMPL_BULLET_MIXED
                   ? strongest(a, b).outcome
                   : layerc_impl_decide(&state, object(a), object(b));
    }

    bool stops(const layerc_object *mover, layerc_impl_bullet_part hit) const {
        return layerc_impl_respond(&state, mover, hit.object) == LAYERC_COLLISION;
    }

    bool filters_pass(btBroadphaseProxy *a, btBroadphaseProxy *b) const {
        return filter ? filter->needBroadphaseCollision(a, b) : layerc_impl_bullet_masks_pass(a, b);
    }

    /* A filter replaces the masks, and it is only Bullet's default masks that keep scenery apart.
     */
    bool needBroadphaseCollision(btBroadphaseProxy *first,
                                 btBroadphaseProxy *second) const override {
        const btCollisionObject *a = layerc_impl_bullet_body(first);
        const btCollisionObject *b = layerc_impl_bullet_body(second);
        return filters_pass(first, second) &&
               !(layerc_impl_bullet_is_scenery(a) && layerc_impl_bullet_is_scenery(b)) &&
               outcome(a, b) != LAYERC_NONE;
    }
};

#endif
