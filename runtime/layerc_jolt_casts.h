/* layerc: filters for Jolt's rays, wheels and characters that follow a world's rules as they are
 * now. Include a generated P_jolt.h, not this. Nothing here is public. */
#ifndef LAYERC_JOLT_CASTS_H
#define LAYERC_JOLT_CASTS_H

#include "layerc_jolt_world.h"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

/* One object that serves as each of a query's four filters. Each is finer than the one before: by
 * tree, by layer, by a body's objects, and by child. */
class layerc_impl_jolt_filter : public JPH::BroadPhaseLayerFilter,
                                public JPH::ObjectLayerFilter,
                                public JPH::BodyFilter,
                                public JPH::ShapeFilter {
public:
    using JPH::BodyFilter::ShouldCollide;
    using JPH::BroadPhaseLayerFilter::ShouldCollide;

    explicit layerc_impl_jolt_filter(const layerc_impl_jolt_world *adapter) : world(adapter) {}

    bool ShouldCollide(JPH::ObjectLayer id) const override {
        return layerc_impl_jolt_is_mixed(id) ||
               may_hit(layerc_impl_jolt_id_object(world->state.rules, id).layer);
    }

    bool ShouldCollideLocked(const JPH::Body &body) const override {
        return world->any_part(body, [this](layerc_impl_jolt_part part) { return hits(part); });
    }

    bool ShouldCollide(const JPH::Shape *shape, const JPH::SubShapeID &id) const override {
        const JPH::Body *body = world->find(mBodyID2);
        return !body || !layerc_impl_jolt_is_leaf(shape) || hits(world->part_at(*body, id));
    }

    bool ShouldCollide(const JPH::Shape * /*cast*/, const JPH::SubShapeID & /*cast_id*/,
                       const JPH::Shape *shape, const JPH::SubShapeID &id) const override {
        return ShouldCollide(shape, id);
    }

    virtual bool hits(layerc_impl_jolt_part part) const = 0;

protected:
    virtual bool may_hit(unsigned layer) const = 0;

    const layerc_impl_jolt_world *world;
};

/* The generated header calls this constructor and the next as it calls other engines' functions. */
class layerc_impl_jolt_live_query final : public layerc_impl_jolt_filter {
public:
    layerc_impl_jolt_live_query(const layerc_impl_jolt_world *adapter, unsigned set)
        : layerc_impl_jolt_filter(adapter), query(set) {}

    bool hits(layerc_impl_jolt_part part) const override {
        layerc_object spare;
        const layerc_object *object = world->object(part, spare);
        return !object || may_hit(object->layer);
    }

private:
    bool may_hit(unsigned layer) const override {
        return world->state.lookups.in_set(query, layer, &world->state.lookups);
    }

    unsigned query;
};

/* Hits what stops an object. */
class layerc_impl_jolt_live_solid : public layerc_impl_jolt_filter {
public:
    layerc_impl_jolt_live_solid(const layerc_impl_jolt_world *adapter, const layerc_object *object)
        : layerc_impl_jolt_filter(adapter), given(*object) {}

    bool hits(layerc_impl_jolt_part part) const override {
        layerc_object spare[2];
        return layerc_impl_respond(&world->state, mover(spare[0]), world->object(part, spare[1])) ==
               LAYERC_COLLISION;
    }

protected:
    explicit layerc_impl_jolt_live_solid(const layerc_impl_jolt_world *adapter)
        : layerc_impl_jolt_filter(adapter), given() {}

    virtual const layerc_object *mover(layerc_object & /*spare*/) const {
        return &given;
    }

private:
    bool may_hit(unsigned layer) const override {
        const layerc_impl_lookups *lookups = &world->state.lookups;
        layerc_object spare;
        const layerc_object *object = mover(spare);
        return !object || (layerc_impl_results(lookups, lookups->response, *object, layer,
                                               world->state.options) &
                           1U << LAYERC_COLLISION) != 0;
    }

    layerc_object given;
};

/* Hits what stops a body, whatever its object has become. So it skips the body itself, Jolt's own
 * sensors, and what the game's collision groups refuse. */
class layerc_impl_jolt_mover final : public layerc_impl_jolt_live_solid {
public:
    layerc_impl_jolt_mover(const layerc_impl_jolt_world *adapter, JPH::BodyID body, int part = -1)
        : layerc_impl_jolt_live_solid(adapter), self(body), child(part) {}

    bool ShouldCollideLocked(const JPH::Body &body) const override {
        const JPH::Body *own = world->find(self);
        return &body != own && !body.IsSensor() &&
               (!own || own->GetCollisionGroup().CanCollide(body.GetCollisionGroup())) &&
               layerc_impl_jolt_live_solid::ShouldCollideLocked(body);
    }

private:
    const layerc_object *mover(layerc_object &spare) const override {
        const JPH::Body *own = world->find(self);
        return own ? world->object({*own, child}, spare) : nullptr;
    }

    JPH::BodyID self;
    int child;
};

static inline bool layerc_impl_jolt_stops(const layerc_impl_jolt_world *world,
                                          const layerc_object *object, const JPH::Body &body) {
    return layerc_impl_jolt_live_solid(world, object).ShouldCollideLocked(body);
}

static inline bool layerc_impl_jolt_query_accepts(const layerc_impl_rules *rules,
                                                  const layerc_impl_jolt_world *world,
                                                  unsigned query, const JPH::Body &body) {
    return world ? layerc_impl_jolt_live_query(world, query).ShouldCollideLocked(body)
                 : layerc_impl_jolt_query(rules, query).ShouldCollide(body.GetObjectLayer());
}

/* Character::PostSimulation takes no filter, and skips only Jolt's own sensors. So what touches the
 * character and does not stop it is made one for that long. This is a template so that only games
 * with a Character need its header. */
template <class Character>
void layerc_impl_jolt_post_simulation(const layerc_impl_jolt_world *world, Character &character,
                                      float reach) {
    JPH::BodyInterface &bodies = world->system->GetBodyInterface();
    layerc_impl_jolt_mover solids(world, character.GetBodyID());
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> touched;
    character.SetLayer(bodies.GetObjectLayer(character.GetBodyID()));
    JPH::RVec3 at = character.GetPosition();
    character.CheckCollision(at, character.GetRotation(), character.GetLinearVelocity(), reach,
                             character.GetShape(), at, touched);
    auto set_sensors = [&](bool is_sensor, auto chooses) {
        for (const JPH::CollideShapeResult &hit : touched.mHits) {
            const JPH::Body &body = *world->find(hit.mBodyID2);
            if (body.IsRigidBody() && chooses(body, hit.mSubShapeID2)) {
                bodies.SetIsSensor(hit.mBodyID2, is_sensor);
            }
        }
    };
    auto all = [](const JPH::Body &, const JPH::SubShapeID &) { return true; };
    const JPH::CollisionGroup &group = bodies.GetCollisionGroup(character.GetBodyID());
    set_sensors(true, all);
    set_sensors(false, [&](const JPH::Body &body, const JPH::SubShapeID &leaf) {
        return solids.hits(world->part_at(body, leaf)) &&
               group.CanCollide(body.GetCollisionGroup());
    });
    character.PostSimulation(reach);
    set_sensors(false, all);
}

#endif
