// The World of world.h, in Jolt.
#include "cases.h"
#include "jolt_jobs.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/RegisterTypes.h>

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Install = void(Adapter *, JPH::PhysicsSystem *, const Hooks *);
using Filter = JPH::ObjectLayer;

#include "verbs.h"

namespace {

using namespace JPH;

Actor *actor_of(const Body &body) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Jolt's user data is an integer
    return reinterpret_cast<Actor *>(body.GetUserData());
}

Body &body_of(const Actor &actor) {
    return *static_cast<Body *>(actor.native);
}

// What a game writes without layerc: a table of masks, and a tree for layer 0, which is static.
struct LayersByHand final : BroadPhaseLayerInterface,
                            ObjectVsBroadPhaseLayerFilter,
                            ObjectLayerPairFilter {
    uint GetNumBroadPhaseLayers() const override {
        return 2;
    }

    BroadPhaseLayer GetBroadPhaseLayer(ObjectLayer layer) const override {
        return BroadPhaseLayer(layer != 0);
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    const char *GetBroadPhaseLayerName(BroadPhaseLayer /*tree*/) const override {
        return "";
    }
#endif

    bool ShouldCollide(ObjectLayer layer, BroadPhaseLayer tree) const override {
        return (masks[layer] & (tree.GetValue() ? ~1 : 1)) != 0;
    }

    bool ShouldCollide(ObjectLayer a, ObjectLayer b) const override {
        return (masks[a] >> b & 1) != 0;
    }

    const uint16_t *masks = nullptr;
};

class Jolt final : public AdaptedWorld, ContactListener {
public:
    template <class Layers>
    Jolt(const Verbs &chosen, const Setup &how, const Layers &layers) : AdaptedWorld(chosen, how) {
        by_hand.masks = setup.by_hand;
        if (setup.by_hand) {
            system.Init(room / 2, 0, 2 * room, room, by_hand, by_hand, by_hand);
        } else {
            system.Init(room / 2, 0, 2 * room, room, layers, layers, layers);
        }
        PhysicsSettings settings;
        settings.mBaumgarte = setup.is_still ? 0 : settings.mBaumgarte;
        settings.mAllowSleeping = setup.can_sleep && !setup.is_still;
        system.SetPhysicsSettings(settings);
        system.SetGravity(Vec3(0, -setup.gravity, 0));
        system.SetContactListener(setup.is_watched ? this : nullptr);
        if (has_adapter()) {
            install();
        }
    }

    void add(Actor &actor) override {
        EMotionType motion = actor.is_static()    ? EMotionType::Static
                             : actor.is_kinematic ? EMotionType::Kinematic
                                                  : EMotionType::Dynamic;
        const Shape *shape = ball;
        if (actor.is_static()) {
            shape = new BoxShape(Vec3(actor.half.x, actor.half.y, actor.half.z));
        }
        BodyCreationSettings settings(
            shape, RVec3(actor.start.x, actor.start.y, actor.start.z), Quat::sIdentity(), motion,
            setup.by_hand ? actor.object.layer : verbs.filter(actor, motion));
        settings.mUserData = reinterpret_cast<uint64>(&actor);
        settings.mMotionQuality =
            setup.is_continuous ? EMotionQuality::LinearCast : EMotionQuality::Discrete;
        if (setup.has_vetoes && actor.index % 7 == 0) {
            settings.mCollisionGroup = CollisionGroup(own_filter, uint32(actor.index), 0);
        }
        actor.native = system.GetBodyInterface().CreateBody(settings);
        system.GetBodyInterface().AddBody(body_of(actor).GetID(), EActivation::Activate);
        if (has_adapter() && setup.is_watched) { // benchmarks call it themselves
            set_object(actor, actor.object);
        }
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, body_of(actor).GetID(), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, body_of(a), body_of(b));
    }

    Point position(const Actor &actor) override {
        Vec3 at(body_of(actor).GetPosition());
        return {at.GetX(), at.GetY(), at.GetZ()};
    }

    bool is_asleep(const Actor &actor) override {
        return !body_of(actor).IsActive();
    }

    std::set<int> cast(unsigned query, bool exactly) override {
        return cast_through(verbs.query_filter(query), [&](const Body &body) {
            return !exactly || verbs.query_accepts(has_adapter() ? &adapter : nullptr, query, body);
        });
    }

    bool next_contact(Contact &contact) override {
        return read_contact(contact, [this](BodyID id) { return actor_of(find(id)); });
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, body_of(actor).GetID());
    }

    void destroy(Actor &actor) override {
        BodyID id = body_of(actor).GetID();
        system.GetBodyInterface().RemoveBody(id);
        system.GetBodyInterface().DestroyBody(id);
    }

    void teleport(Actor &actor, Point to) override {
        system.GetBodyInterface().SetPosition(body_of(actor).GetID(), RVec3(to.x, to.y, to.z),
                                              EActivation::Activate);
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        return cast_through(FIRST_CASE(live_solid_filter)(&adapter, &object),
                            [&](const Body &body) {
                                return !exactly || FIRST_CASE(stops)(&adapter, &object, body);
                            });
    }

    std::set<int> cast_live(unsigned query) override {
        return cast_through(FIRST_CASE(live_query_filter)(&adapter, query), [&](const Body &body) {
            return verbs.query_accepts(&adapter, query, body);
        });
    }

    std::string why(const Actor &a, const Actor &b) override {
        char line[300];
        verbs.why(&adapter, body_of(a), body_of(b), line, sizeof line);
        return line;
    }

    bool has_threads() const override {
        return true;
    }

private:
    const Body &find(BodyID id) const {
        return *system.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    template <class Test>
    std::set<int> cast_through(const ObjectLayerFilter &filter, Test accepts) {
        AllHitCollisionCollector<CastRayCollector> met;
        system.GetNarrowPhaseQuery().CastRay(RRayCast(RVec3(-9, 0, 0), Vec3(18, 0, 0)), {}, met, {},
                                             filter);
        std::set<int> hits;
        for (const RayCastResult &hit : met.mHits) {
            if (accepts(find(hit.mBodyID))) {
                hits.insert(actor_of(find(hit.mBodyID))->index);
            }
        }
        return hits;
    }

    void install() {
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](const Body &of, void *) { return object_of_actor(actor_of(of)); };
        hooks.on_overlap = [](const Body &a, const Body &b, layerc_interaction result, void *self) {
            static_cast<Jolt *>(self)->note_reported(pair_of(actor_of(a), actor_of(b)), result);
        };
        verbs.install(&adapter, &system, &hooks);
    }

    ValidateResult OnContactValidate(const Body &a, const Body &b, RVec3Arg /*offset*/,
                                     const CollideShapeResult & /*result*/) override {
        return vetoes(pair_of(actor_of(a), actor_of(b)))
                   ? ValidateResult::RejectAllContactsForThisBodyPair
                   : ValidateResult::AcceptAllContactsForThisBodyPair;
    }

    void OnContactAdded(const Body &a, const Body &b, const ContactManifold & /*manifold*/,
                        ContactSettings &settings) override {
        if (!settings.mIsSensor) {
            note_solved(pair_of(actor_of(a), actor_of(b)));
        }
    }

    void OnContactPersisted(const Body &a, const Body &b, const ContactManifold &manifold,
                            ContactSettings &settings) override {
        OnContactAdded(a, b, manifold, settings);
    }

    void advance() override {
        if (!setup.is_watched && !has_stepped) { // as a game does once it has loaded a level
            system.OptimizeBroadPhase();
        }
        has_stepped = true;
        if (jobs.update(system, scratch) != EPhysicsUpdateError::None) {
            std::abort();
        }
    }

    bool has_stepped = false;
    LayersByHand by_hand;
    RefConst<Shape> ball = new SphereShape(0.5F);
    RefConst<GroupFilter> own_filter = new GroupFilterTable(1);
    uint room = setup.is_watched ? 16384 : 131072; // for contacts; benchmarks have large levels
    TempAllocatorImpl scratch{room * size_t{2048}};
    Jobs jobs{setup.is_watched && (setup.is_still || setup.has_workers) ? 2 : 0};
    PhysicsSystem system;
};

template <class Layers> std::unique_ptr<World> new_world(const Verbs &verbs, const Setup &setup) {
    static const Layers layers;
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory();
        RegisterTypes();
    }
    return std::make_unique<Jolt>(verbs, setup, layers);
}

} // namespace

const int dimensions = 3;

#define NEW_WORLD(prefix, verbs, setup) new_world<prefix##_jolt_layers>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
