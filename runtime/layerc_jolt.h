/* layerc: the adapter for Jolt 5.5. C++17. Include a generated P_jolt.h, not this; engines.md is
 * the manual. */
#ifndef LAYERC_JOLT_H
#define LAYERC_JOLT_H

#include "layerc_adapter.h"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyLock.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

/* An object layer is a layer's number, then the object's own flags, then whether it is static. With
 * the top bit, the number is that of a team row. Those are below 4,095, so no id is Jolt's reserved
 * one. */
enum {
    LAYERC_IMPL_JOLT_FLAG_SHIFT = 12,
    LAYERC_IMPL_JOLT_NUMBER = (1 << LAYERC_IMPL_JOLT_FLAG_SHIFT) - 1,
    LAYERC_IMPL_JOLT_FLUID = LAYERC_IMPL_FLUID << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_SENSOR = LAYERC_IMPL_SENSOR << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_STATIC = 4 << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_TEAM_ROW = 8 << LAYERC_IMPL_JOLT_FLAG_SHIFT
};

static inline JPH::ObjectLayer layerc_impl_jolt_id(const layerc_impl_rules *rules, unsigned layer,
                                                   unsigned flags, JPH::EMotionType motion) {
    layerc_impl_check(layer, rules->lookups.layer_count);
    unsigned is_static = motion == JPH::EMotionType::Static ? LAYERC_IMPL_JOLT_STATIC : 0;
    return static_cast<JPH::ObjectLayer>(layer | flags << LAYERC_IMPL_JOLT_FLAG_SHIFT | is_static);
}

static inline JPH::ObjectLayer layerc_impl_jolt_object_id(const layerc_impl_rules *rules,
                                                          const layerc_object *object,
                                                          JPH::EMotionType motion) {
    unsigned id = layerc_impl_jolt_id(rules, object->layer, layerc_impl_own_flags(object), motion);
    unsigned row = layerc_impl_team_row_of(rules, object);
    return static_cast<JPH::ObjectLayer>(
        row ? (id ^ object->layer) | (row - 1) | LAYERC_IMPL_JOLT_TEAM_ROW : id);
}

/* All that an object layer says: the layer, the team and the own flags. */
LAYERC_IMPL_INLINE layerc_object layerc_impl_jolt_id_object(const layerc_impl_rules *rules,
                                                            JPH::ObjectLayer id) {
    layerc_object object = {};
    object.layer = static_cast<uint16_t>(id & LAYERC_IMPL_JOLT_NUMBER);
    object.fluid = (id & LAYERC_IMPL_JOLT_FLUID) != 0;
    object.sensor = (id & LAYERC_IMPL_JOLT_SENSOR) != 0;
    if (rules->team_rows && (id & LAYERC_IMPL_JOLT_TEAM_ROW)) {
        layerc_impl_check(object.layer, rules->team_row_count);
        object.group = rules->team_rows[object.layer].team;
        object.layer = rules->team_rows[object.layer].layer;
    }
    return object;
}

/* What two object layers come to, with no `ignore`, instance or owner. */
LAYERC_IMPL_INLINE layerc_interaction layerc_impl_jolt_id_pair(const layerc_impl_rules *rules,
                                                               layerc_impl_pair_function *pair,
                                                               JPH::ObjectLayer a,
                                                               JPH::ObjectLayer b, unsigned options,
                                                               const layerc_impl_lookups *lookups) {
    static const bool no_flags[LAYERC_IMPL_MAX_GROUP_IDS] = {false};
    layerc_object first = layerc_impl_jolt_id_object(rules, a);
    layerc_object second = layerc_impl_jolt_id_object(rules, b);
    return pair(&first, &second, no_flags, options, lookups);
}

/* Whether two object layers interact in some situation. A layer with a pair that a condition opens
 * has its row of `opened` as its category. A cell has four bits, one for each choice of own flags,
 * for each of no team, the same team and other teams. */
LAYERC_IMPL_INLINE bool layerc_impl_jolt_is_opened(const layerc_impl_rules *rules,
                                                   const uint16_t *opened, unsigned rows,
                                                   JPH::ObjectLayer a, JPH::ObjectLayer b) {
    layerc_object first = layerc_impl_jolt_id_object(rules, a);
    layerc_object second = layerc_impl_jolt_id_object(rules, b);
    uint64_t cell = rules->layers[first.layer].words.category * rows +
                    rules->layers[second.layer].words.category;
    unsigned kinship = first.group && second.group ? 1U + (first.group != second.group) : 0;
    return (opened[cell] >> (kinship * 4 + ((a | b) >> LAYERC_IMPL_JOLT_FLAG_SHIFT & 3)) & 1) != 0;
}

/* The three interfaces that PhysicsSystem::Init takes. The generated class adds the test of two
 * object layers, where it can be inlined. Layers that touch nothing have a tree of their own,
 * which only queries visit. */
class layerc_impl_jolt_layers : public JPH::BroadPhaseLayerInterface,
                                public JPH::ObjectVsBroadPhaseLayerFilter,
                                public JPH::ObjectLayerPairFilter {
public:
    explicit layerc_impl_jolt_layers(const layerc_impl_rules *file) : rules(file) {}

    using JPH::ObjectLayerPairFilter::ShouldCollide;

    JPH::uint GetNumBroadPhaseLayers() const override {
        return TREE_COUNT;
    }

    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer id) const override {
        Tree by_motion = (id & LAYERC_IMPL_JOLT_STATIC) ? STATIC_TREE : MOVING_TREE;
        return JPH::BroadPhaseLayer(is_isolated(id) ? ISOLATED_TREE : by_motion);
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    const char *GetBroadPhaseLayerName(JPH::BroadPhaseLayer tree) const override {
        const char *const names[TREE_COUNT] = {"static", "moving", "isolated"};
        return names[tree.GetValue()];
    }
#endif

    bool ShouldCollide(JPH::ObjectLayer id, JPH::BroadPhaseLayer tree) const override {
        return tree.GetValue() != ISOLATED_TREE && !is_isolated(id);
    }

private:
    enum Tree : JPH::BroadPhaseLayer::Type { STATIC_TREE, MOVING_TREE, ISOLATED_TREE, TREE_COUNT };

    bool is_isolated(JPH::ObjectLayer id) const {
        unsigned layer = layerc_impl_jolt_id_object(rules, id).layer;
        layerc_impl_check(layer, rules->lookups.layer_count);
        return (rules->layers[layer].flags & LAYERC_IMPL_ISOLATED) != 0;
    }

    const layerc_impl_rules *rules;
};

class layerc_impl_jolt_query final : public JPH::ObjectLayerFilter {
public:
    layerc_impl_jolt_query(const layerc_impl_rules *file, unsigned set) : rules(file), query(set) {}

    bool ShouldCollide(JPH::ObjectLayer id) const override {
        return rules->lookups.in_set(query, layerc_impl_jolt_id_object(rules, id).layer,
                                     &rules->lookups);
    }

private:
    const layerc_impl_rules *rules;
    unsigned query;
};

/* The game's side. All but `object_of` may be null. They are called on Jolt's worker threads. */
struct layerc_impl_jolt_hooks {
    /* The object that the game keeps for a body, or null to leave the body to its object layer. */
    layerc_object *(*object_of)(const JPH::Body &body, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(const JPH::Body &a, const JPH::Body &b, layerc_interaction outcome,
                       void *context);
    void *context;
};

/* It stands in front of the listener that the system had, and is the group filter of bodies that
 * have no collision group of the game's. Their subgroup is their body's id. Their group is the
 * invalid one, which GroupFilterTable lets through. */
struct layerc_impl_jolt_adapter : JPH::ContactListener, JPH::GroupFilter {
    layerc_impl_jolt_hooks hooks = {};
    JPH::PhysicsSystem *system = nullptr;
    JPH::ContactListener *listener = nullptr;
    bool is_listening = false;
    layerc_impl_state state = {};

    /* Whether this thread is colliding two bodies where they stand. Jolt validates the hits of a
     * linear cast by the same call, and does not say which it is. */
    static inline thread_local bool is_colliding = false;

    layerc_impl_jolt_adapter() {
        SetEmbedded();
    }

    /* Any listener slows every contact, so this waits until something needs it. */
    void listen() {
        if (is_listening) {
            return;
        }
        is_listening = true;
        listener = system->GetContactListener();
        system->SetContactListener(this);
        system->SetSimCollideBodyVsBody(
            [collide = system->GetSimCollideBodyVsBody()](auto &&...arguments) {
                is_colliding = true;
                collide(arguments...);
                is_colliding = false;
            });
    }

    layerc_object *object(const JPH::Body &body) const {
        return hooks.object_of(body, hooks.context);
    }

    layerc_interaction outcome(const JPH::Body &a, const JPH::Body &b) const {
        const layerc_object *first = object(a);
        const layerc_object *second = object(b);
        return first && second ? layerc_impl_decide(&state, first, second) : by_layers(a, b);
    }

    /* Jolt asks only the first body's filter, so the other's is asked here. */
    bool CanCollide(const JPH::CollisionGroup &mine,
                    const JPH::CollisionGroup &other) const override {
        if (other.GetGroupFilter() != this) {
            return other.CanCollide(JPH::CollisionGroup());
        }
        const JPH::BodyLockInterfaceNoLock &bodies = system->GetBodyLockInterfaceNoLock();
        const JPH::Body *a = bodies.TryGetBody(JPH::BodyID(mine.GetSubGroupID()));
        const JPH::Body *b = bodies.TryGetBody(JPH::BodyID(other.GetSubGroupID()));
        return !a || !b || &a->GetCollisionGroup() != &mine || &b->GetCollisionGroup() != &other ||
               outcome(*a, *b) != LAYERC_NONE;
    }

    /* The rules come this late only for a body that has a collision group of the game's. A cast
     * keeps only its nearest hit, so a sensor or fluid must not be one: it would hide a wall. */
    JPH::ValidateResult OnContactValidate(const JPH::Body &a, const JPH::Body &b,
                                          JPH::RVec3Arg offset,
                                          const JPH::CollideShapeResult &result) override {
        using Verdict = JPH::ValidateResult;
        if ((has_games_group(a) || has_games_group(b)) && outcome(a, b) == LAYERC_NONE) {
            return Verdict::RejectAllContactsForThisBodyPair;
        }
        Verdict verdict = listener ? listener->OnContactValidate(a, b, offset, result)
                                   : Verdict::AcceptAllContactsForThisBodyPair;
        bool is_accepted = verdict == Verdict::AcceptContact ||
                           verdict == Verdict::AcceptAllContactsForThisBodyPair;
        if (is_colliding || !is_accepted || !is_cast(a) ||
            !layerc_impl_is_overlap(if_overlap(a, b))) {
            return verdict;
        }
        if (hooks.on_overlap && can_reach(a, offset + result.mContactPointOn1)) {
            hooks.on_overlap(a, b, outcome(a, b), hooks.context);
        }
        return Verdict::RejectAllContactsForThisBodyPair;
    }

    void OnContactAdded(const JPH::Body &a, const JPH::Body &b,
                        const JPH::ContactManifold &manifold,
                        JPH::ContactSettings &settings) override {
        report(a, b, settings);
        if (listener) {
            listener->OnContactAdded(a, b, manifold, settings);
        }
    }

    void OnContactPersisted(const JPH::Body &a, const JPH::Body &b,
                            const JPH::ContactManifold &manifold,
                            JPH::ContactSettings &settings) override {
        report(a, b, settings);
        if (listener) {
            listener->OnContactPersisted(a, b, manifold, settings);
        }
    }

    void OnContactRemoved(const JPH::SubShapeIDPair &pair) override {
        if (listener) {
            listener->OnContactRemoved(pair);
        }
    }

    JPH::CollisionGroup our_group(const JPH::Body &body) const {
        return {this, JPH::CollisionGroup::cInvalidGroup, body.GetID().GetIndexAndSequenceNumber()};
    }

    /* Ids count even without a filter, as the other body's filter reads them. */
    bool has_games_group(const JPH::Body &body) const {
        const JPH::CollisionGroup &group = body.GetCollisionGroup();
        bool is_ours = group.GetGroupFilter() == this;
        return (group.GetGroupFilter() && !is_ours) ||
               group.GetGroupID() != JPH::CollisionGroup::cInvalidGroup ||
               group.GetSubGroupID() != (is_ours ? body.GetID().GetIndexAndSequenceNumber()
                                                 : JPH::CollisionGroup::cInvalidSubGroup);
    }

    static bool is_cast(const JPH::Body &body) {
        return body.IsDynamic() &&
               body.GetMotionProperties()->GetMotionQuality() == JPH::EMotionQuality::LinearCast;
    }

    /* A cast finds its hits in no order, so one may lie behind a wall that is yet to be found. */
    bool can_reach(const JPH::Body &mover, JPH::RVec3Arg point) const {
        struct Solids final : JPH::BodyFilter {
            const layerc_impl_jolt_adapter *adapter = nullptr;
            const JPH::Body *to = nullptr;

            bool ShouldCollideLocked(const JPH::Body &body) const override {
                return &body != to && !body.IsSensor() &&
                       to->GetCollisionGroup().CanCollide(body.GetCollisionGroup()) &&
                       adapter->outcome(*to, body) == LAYERC_COLLISION;
            }
        } solids;
        solids.adapter = this;
        solids.to = &mover;
        JPH::RVec3 start = mover.GetCenterOfMassPosition();
        JPH::RayCastResult wall;
        return !system->GetNarrowPhaseQueryNoLock().CastRay({start, JPH::Vec3(point - start)}, wall,
                                                            {}, {}, solids);
    }

    layerc_interaction by_layers(const JPH::Body &a, const JPH::Body &b) const {
        return layerc_impl_jolt_id_pair(state.rules, state.lookups.outcome, a.GetObjectLayer(),
                                        b.GetObjectLayer(), state.options, &state.lookups);
    }

    /* The outcome, or none if it cannot be an overlap. Most contacts need no object looked up. */
    layerc_interaction if_overlap(const JPH::Body &a, const JPH::Body &b) const {
        layerc_object first = layerc_impl_jolt_id_object(state.rules, a.GetObjectLayer());
        layerc_object second = layerc_impl_jolt_id_object(state.rules, b.GetObjectLayer());
        return layerc_impl_is_sensor_or_fluid(&state, &first) ||
                       layerc_impl_is_sensor_or_fluid(&state, &second)
                   ? outcome(a, b)
                   : LAYERC_NONE;
    }

    void report(const JPH::Body &a, const JPH::Body &b, JPH::ContactSettings &settings) const {
        layerc_interaction result = if_overlap(a, b);
        if (layerc_impl_is_overlap(result)) {
            settings.mIsSensor = true;
            if (hooks.on_overlap) {
                hooks.on_overlap(a, b, result, hooks.context);
            }
        }
    }
};

static inline layerc_interaction layerc_impl_jolt_outcome(const layerc_impl_jolt_adapter *adapter,
                                                          const JPH::Body &a, const JPH::Body &b) {
    return adapter->outcome(a, b);
}

static inline bool layerc_impl_jolt_query_accepts(const layerc_impl_rules *rules,
                                                  const layerc_impl_jolt_adapter * /*adapter*/,
                                                  unsigned query, const JPH::Body &body) {
    return rules->lookups.in_set(
        query, layerc_impl_jolt_id_object(rules, body.GetObjectLayer()).layer, &rules->lookups);
}

static inline void layerc_impl_jolt_install(const layerc_impl_rules *rules, const bool *flags,
                                            layerc_impl_jolt_adapter *adapter,
                                            JPH::PhysicsSystem *system,
                                            const layerc_impl_jolt_hooks *hooks) {
    layerc_impl_start(&adapter->state, rules, flags);
    adapter->hooks = *hooks;
    adapter->system = system;
    adapter->is_listening = system->GetContactListener() == adapter;
    for (unsigned layer = 0; layer < rules->lookups.layer_count; layer++) {
        if (rules->layers[layer].flags & (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID)) {
            adapter->listen();
        }
    }
}

static inline void layerc_impl_jolt_set_object(layerc_impl_jolt_adapter *adapter, JPH::BodyID id,
                                               layerc_object object) {
    JPH::BodyInterface &bodies = adapter->system->GetBodyInterface();
    JPH::BodyLockWrite lock(adapter->system->GetBodyLockInterface(), id);
    if (!lock.Succeeded()) {
        return;
    }
    JPH::Body &body = lock.GetBody();
    if (layerc_object *kept = adapter->object(body)) {
        *kept = object;
    }
    bool is_related = layerc_impl_is_related(&adapter->state, &object);
    if (is_related || layerc_impl_own_flags(&object)) {
        adapter->listen();
    }
    if (!adapter->has_games_group(body)) {
        /* Most bodies need no group filter, and are faster without one. */
        body.SetCollisionGroup(is_related ? adapter->our_group(body) : JPH::CollisionGroup());
    }
    JPH::ObjectLayer layer =
        layerc_impl_jolt_object_id(adapter->state.rules, &object, body.GetMotionType());
    JPH::AABox bounds = body.GetWorldSpaceBounds();
    bool is_added = body.IsInBroadPhase();
    lock.ReleaseLock();

    bodies.SetObjectLayer(id, layer);
    if (is_added) {
        bodies.InvalidateContactCache(id);
        bounds.ExpandBy(JPH::Vec3::sReplicate(
            adapter->system->GetPhysicsSettings().mSpeculativeContactDistance));
        bodies.ActivateBodiesInAABox(bounds, {}, {});
    }
}

static inline void layerc_impl_jolt_refresh(layerc_impl_jolt_adapter *adapter,
                                            layerc_impl_change change) {
    JPH::BodyIDVector ids;
    adapter->system->GetBodies(ids);
    for (const JPH::BodyID &id : ids) {
        JPH::BodyLockWrite lock(adapter->system->GetBodyLockInterface(), id);
        if (!lock.Succeeded() ||
            !layerc_impl_is_affected(&adapter->state, adapter->object(lock.GetBody()), change)) {
            continue;
        }
        /* Its group may not have mattered until now. */
        adapter->listen();
        if (!adapter->has_games_group(lock.GetBody())) {
            lock.GetBody().SetCollisionGroup(adapter->our_group(lock.GetBody()));
        }
        if (lock.GetBody().IsInBroadPhase()) {
            lock.ReleaseLock();
            adapter->system->GetBodyInterface().InvalidateContactCache(id);
            adapter->system->GetBodyInterface().ActivateBody(id);
        }
    }
}

#endif
