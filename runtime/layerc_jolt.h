/* layerc: the adapter for Jolt 5.5: setting it up, and changing a world between steps. C++17.
 * Include a generated P_jolt.h, not this; engines.md is the manual. */
#ifndef LAYERC_JOLT_H
#define LAYERC_JOLT_H

#include "layerc_jolt_listener.h"
#include "layerc_reload.h"

#include <Jolt/Physics/Body/BodyLock.h>
#include <Jolt/Physics/PhysicsStepListener.h>

struct layerc_impl_jolt_adapter : layerc_impl_jolt_listener, JPH::PhysicsStepListener {
    bool has_stepped = false;
    bool has_sensors = false; /* some body has Jolt's own flag */
    JPH::AABox arrivals; /* around the bodies that are new since the last step, and not dynamic */

    /* is_never_solid asks about every layer, and a level has few kinds of object. */
    struct Answer {
        uint64_t kind;
        bool is_never_solid;
    } answers[64] = {};

    void forget_answers() {
        for (Answer &answer : answers) {
            answer.kind = 0;
        }
    }

    bool is_never_solid(const layerc_object &object) {
        uint64_t kind = uint64_t{object.shape} << 32 | uint64_t{object.layer} << 16 |
                        layerc_impl_own_flags(&object) << 3 | (object.group ? 4U : 0) |
                        (object.owner ? 2U : 0) | 1U;
        Answer &answer = answers[layerc_impl_hash(kind) % 64];
        if (answer.kind != kind) {
            answer = {kind, layerc_impl_is_never_solid(&state, &object)};
        }
        return answer.is_never_solid;
    }

    /* Gives a body what its object needs, but for the object layer.
     *
     * Characters and wheels skip only Jolt's own sensors, so what is never solid is lent that flag.
     * A dynamic body is not: it would never sleep, and would lose its linear cast. */
    void equip(JPH::Body &body, const layerc_object &object) {
        bool has_children = is_mixed(body);
        bool senses = has_children || layerc_impl_is_sensor_or_fluid(&state, &object);
        bool is_related = layerc_impl_is_related(&state, &object);
        bool is_games = has_games_group(body);
        bool is_passive = body.IsRigidBody() && !body.IsDynamic();
        if (senses || (is_related && is_games)) {
            listen();
        }
        /* The game may yet set a collision group. The listener or the shape filter will see it. */
        if (has_children || (is_related && !is_listening)) {
            filter_shapes();
        }
        if (!is_games) {
            bool lends = senses && is_passive && !has_children &&
                         (is_lent(body) || !body.IsSensor()) && kept({body}) &&
                         is_never_solid(object);
            if (lends != is_lent(body)) {
                body.SetIsSensor(lends);
            }
            set_group(body, is_related && !has_children, lends);
        }
        /* Without this, a kinematic body meets only dynamic ones and Jolt's own sensors. */
        if (senses && is_passive && (is_tracking() || (body.IsStatic() && !body.IsSensor()))) {
            body.SetCollideKinematicVsNonDynamic(true);
        }
        has_sensors = has_sensors || body.IsSensor();
    }

    /* The body must be locked. */
    void set_layer(const JPH::Body &body, JPH::ObjectLayer layer) const {
        if (layer != body.GetObjectLayer()) {
            system->GetBodyInterfaceNoLock().SetObjectLayer(body.GetID(), layer);
        }
    }

    JPH::ObjectLayer layer_for(const JPH::Body &body, const layerc_object &object) const {
        if (is_mixed(body) && hooks.child_object_of) {
            return layerc_impl_jolt_join(LAYERC_IMPL_JOLT_MIXED, 0, body.GetMotionType());
        }
        return state.lookups.loaded
                   ? layerc_impl_jolt_live_id(state.rules, &object, body.GetMotionType())
                   : layerc_impl_jolt_object_id(state.rules, &object, body.GetMotionType());
    }

    JPH::AABox reach_of(const JPH::Body &body) const {
        JPH::AABox bounds = body.GetWorldSpaceBounds();
        bounds.ExpandBy(
            JPH::Vec3::sReplicate(system->GetPhysicsSettings().mSpeculativeContactDistance));
        return bounds;
    }

    /* After a change, wakes what it may have disturbed, and releases the lock.
     *
     * Looking around a body visits every body that was added since the last step, as Jolt has not
     * yet sorted them into its tree. But a body that is new has no contacts to disturb, so all that
     * is left to do for it is done at once, in the next step. Its invalid cache marks it till then.
     */
    void settle(JPH::BodyLockWrite &lock, bool is_new) {
        JPH::Body &body = lock.GetBody();
        layerc_impl_rejudge(&state.tracker, key_of({body}).shape);
        if (!has_stepped || !body.IsInBroadPhase()) {
            return;
        }
        is_new = is_new || body.IsCollisionCacheInvalid();
        system->GetBodyInterfaceNoLock().InvalidateContactCache(body.GetID());
        JPH::AABox bounds = reach_of(body);
        if (!is_new) {
            lock.ReleaseLock();
            system->GetBodyInterface().ActivateBodiesInAABox(bounds, {}, {});
        } else if (!body.IsDynamic()) {
            arrivals.Encapsulate(bounds);
        }
    }

    /* Both bodies of a pair that changed come here, so none need look around. */
    void refresh_body(JPH::Body &body, layerc_impl_change change) {
        const layerc_object *own = kept({body});
        if (own && change.filters) {
            set_layer(body, layer_for(body, *own));
        }
        if (own && layerc_impl_is_affected(&state, own, change)) {
            equip(body, *own);
        }
        if (body.IsInBroadPhase() && any_part(body, [&](Part part) {
                return layerc_impl_is_disturbed(&state, kept(part), change);
            })) {
            system->GetBodyInterfaceNoLock().InvalidateContactCache(body.GetID());
            system->GetBodyInterfaceNoLock().ActivateBody(body.GetID());
        }
    }

    template <class Visit> void each_body_in(const JPH::AABox &box, Visit visit) const {
        struct Visitor final : JPH::CollideShapeBodyCollector {
            Visitor(const layerc_impl_jolt_world &in, Visit &with) : world(in), call(with) {}

            void AddHit(const JPH::BodyID &id) override {
                call(*world.find(id));
            }

            const layerc_impl_jolt_world &world;
            Visit &call;
        } visitor(*this, visit);
        system->GetBroadPhaseQuery().CollideAABox(box, visitor);
    }

    /* A zone that appears around an older body that sleeps must wake it, to be found. The sleepers
     * are listed first, as one query of the broad phase may not run inside another. */
    void wake_around_arrivals() {
        JPH::BodyIDVector sleepers;
        each_body_in(arrivals, [&](const JPH::Body &body) {
            if (!body.IsStatic() && !body.IsActive() && !body.IsCollisionCacheInvalid()) {
                sleepers.push_back(body.GetID());
            }
        });
        arrivals.SetEmpty();
        for (const JPH::BodyID &id : sleepers) {
            bool is_met = false;
            each_body_in(reach_of(*find(id)), [&](const JPH::Body &body) {
                is_met = is_met || (!body.IsDynamic() && body.IsCollisionCacheInvalid());
            });
            if (is_met) {
                system->GetBodyInterfaceNoLock().ActivateBody(id);
            }
        }
    }

    void OnStep(const JPH::PhysicsStepListenerContext &step) override {
        has_stepped = is_due = true;
        if (arrivals.IsValid()) {
            wake_around_arrivals();
        }
        if (has_sensors && is_listening && (hooks.on_overlap || is_tracking())) {
            JPH::uint32 count = system->GetNumActiveBodies(JPH::EBodyType::RigidBody);
            const JPH::BodyID *active = system->GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody);
            for (JPH::uint32 i = 0; i < count; i++) {
                const JPH::Body &body = *find(active[i]);
                if (is_cast(body)) {
                    cast_at_sensors(body, step.mDeltaTime);
                }
            }
        }
    }

    /* For the rules in force. */
    void listen_if_needed() {
        unsigned flags = 0;
        for (unsigned layer = 0; layer < state.lookups.layer_count; layer++) {
            flags |= layerc_impl_layer_flags(&state, layer);
        }
        if (has_one_way || (flags & (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID))) {
            listen();
        }
    }
};

static inline void layerc_impl_jolt_install(const layerc_impl_rules *rules, const bool *flags,
                                            bool has_one_way, layerc_impl_jolt_adapter *adapter,
                                            JPH::PhysicsSystem *system,
                                            const layerc_impl_jolt_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->system = system;
    adapter->has_one_way = has_one_way;
    adapter->has_stepped = system->GetNumBodies() > 0; /* for all that can be known */
    adapter->is_listening = system->GetContactListener() == adapter;
    adapter->forget_answers();
    if (system->GetSoftBodyContactListener() != adapter) { /* or else it is installed already */
        adapter->soft_listener = system->GetSoftBodyContactListener();
        system->SetSoftBodyContactListener(adapter);
        system->AddStepListener(adapter);
    }
    adapter->listen_if_needed();
}

static inline void layerc_impl_jolt_track(layerc_impl_jolt_adapter *adapter,
                                          layerc_impl_pair_slot *table, size_t count) {
    adapter->start_tracking(table, count);
    adapter->listen();
}

/* Changes. */

static inline void layerc_impl_jolt_set_object(layerc_impl_jolt_adapter *adapter, JPH::BodyID id,
                                               layerc_object object) {
    JPH::BodyLockWrite lock(adapter->system->GetBodyLockInterface(), id);
    if (!lock.Succeeded()) {
        return;
    }
    JPH::Body &body = lock.GetBody();
    if (layerc_object *kept = adapter->kept({body})) {
        *kept = object;
    }
    JPH::ObjectLayer layer = adapter->layer_for(body, object);
    layerc_object before = layerc_impl_jolt_id_object(adapter->state.rules, body.GetObjectLayer());
    bool is_new = layerc_impl_jolt_world::is_unseen(body) && !adapter->has_games_group(body) &&
                  before.layer == object.layer &&
                  layerc_impl_own_flags(&before) == layerc_impl_own_flags(&object);
    adapter->set_layer(body, layer);
    adapter->equip(body, object);
    adapter->settle(lock, is_new);
}

/* Jolt would merge the contacts of children that lie in one plane, and name only one. */
static inline void layerc_impl_jolt_set_child_object(layerc_impl_jolt_adapter *adapter,
                                                     JPH::BodyID id, int child,
                                                     layerc_object object) {
    JPH::BodyLockWrite lock(adapter->system->GetBodyLockInterface(), id);
    layerc_object *kept = lock.Succeeded() ? adapter->kept({lock.GetBody(), child}) : nullptr;
    LAYERC_ASSERT(!lock.Succeeded() || (kept && child >= 0 && lock.GetBody().IsRigidBody()));
    if (!kept) {
        return;
    }
    JPH::Body &body = lock.GetBody();
    *kept = object;
    body.SetUseManifoldReduction(false);
    adapter->set_layer(body,
                       layerc_impl_jolt_join(LAYERC_IMPL_JOLT_MIXED, 0, body.GetMotionType()));
    adapter->equip(body, object);
    if (adapter->is_tracking()) { /* the child may have been part of the body's contacts */
        adapter->doubt_pairs(id, JPH::BodyID());
    }
    adapter->settle(lock, false);
}

static inline void layerc_impl_jolt_refresh(layerc_impl_jolt_adapter *adapter,
                                            layerc_impl_change change) {
    adapter->forget_answers();
    if (change.filters) {
        adapter->has_one_way = layerc_impl_has_table(layerc_impl_loaded(&adapter->state.lookups),
                                                     LAYERC_IMPL_RESPONSE_CELLS);
        adapter->listen_if_needed();
    }
    JPH::BodyIDVector ids;
    adapter->system->GetBodies(ids);
    for (const JPH::BodyID &id : ids) {
        JPH::BodyLockWrite lock(adapter->system->GetBodyLockInterface(), id);
        if (lock.Succeeded()) {
            adapter->refresh_body(lock.GetBody(), change);
        }
    }
}

/* Questions. */

static inline layerc_interaction layerc_impl_jolt_outcome(const layerc_impl_jolt_adapter *adapter,
                                                          const JPH::Body &a, const JPH::Body &b) {
    return adapter->outcome({a}, {b});
}

/* Why Jolt itself would not do what the rules say, or null. */
static inline const char *layerc_impl_jolt_obstacle(const layerc_impl_jolt_adapter *adapter,
                                                    const JPH::Body &a, const JPH::Body &b) {
    bool is_solid = adapter->outcome({a}, {b}) == LAYERC_COLLISION;
    auto finds = [](const JPH::Body &one, const JPH::Body &other) {
        return one.IsDynamic() || one.GetCollideKinematicVsNonDynamic() ||
               (one.IsKinematic() && other.IsSensor());
    };
    const struct {
        bool holds;
        const char *text;
    } obstacles[] = {
        {&a == &b, "both are one body"},
        {!a.IsInBroadPhase() || !b.IsInBroadPhase(), "one has not been added to the system"},
        {a.IsStatic() && b.IsStatic(), "both bodies are static"},
        {a.IsSoftBody() && b.IsSoftBody(), "both are soft bodies"},
        {!finds(a, b) && !finds(b, a), "neither body is dynamic"},
        {!adapter->system->GetObjectLayerPairFilter().ShouldCollide(a.GetObjectLayer(),
                                                                    b.GetObjectLayer()),
         "their object layers reject each other"},
        {!a.GetCollisionGroup().CanCollide(b.GetCollisionGroup()),
         "their collision groups reject each other"},
        {is_solid && (a.IsSensor() || b.IsSensor()),
         "one is Jolt's own sensor, so nothing is pushed"},
        {is_solid && !a.IsDynamic() && !b.IsDynamic(),
         "neither body is dynamic, so nothing is pushed"},
    };
    for (const auto &obstacle : obstacles) {
        if (obstacle.holds) {
            return obstacle.text;
        }
    }
    return nullptr;
}

static inline size_t layerc_impl_jolt_why(const layerc_impl_jolt_adapter *adapter,
                                          const layerc_rules *rules, const JPH::Body &a,
                                          const JPH::Body &b, char *text, size_t size) {
    layerc_object spare[2];
    return layerc_impl_explain_pair(&adapter->state, rules, adapter->object({a}, spare[0]),
                                    adapter->object({b}, spare[1]),
                                    layerc_impl_jolt_obstacle(adapter, a, b), text, size);
}

#endif
