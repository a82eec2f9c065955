// The crowd in Jolt, where the callback is a group filter, the earliest that is given a body's
// data.
#include "crowd_jolt.h"
#include "scene.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/RegisterTypes.h>

namespace {

using namespace JPH;

struct TeamsByHand final : GroupFilter {
    bool CanCollide(const CollisionGroup &a, const CollisionGroup &b) const override {
        return a.GetGroupID() != b.GetGroupID();
    }
};

class Jolt final : public Scene {
public:
    explicit Jolt(Way chosen) : way(chosen) {
        // `all_pairs` is the cheapest that a test of layers by hand could be.
        system.Init(4096, 0, 32768, 16384, layers, layers,
                    way == Way::callback ? all_pairs
                                         : static_cast<ObjectLayerPairFilter &>(layers));
        system.SetGravity(Vec3::sZero());
        crowd_jolt_hooks hooks = {};
        hooks.object_of = [](const Body &of, void *) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): Jolt's user data is an integer
            return object_at(reinterpret_cast<void *>(of.GetUserData()));
        };
        if (way == Way::adapter) {
            crowd_jolt_install(&adapter, &system, &hooks);
        }
    }

    void add(Soldier &soldier, Planar at) override {
        BodyCreationSettings settings(
            ball, RVec3(at.x, at.y, 0), Quat::sIdentity(), EMotionType::Dynamic,
            crowd_jolt_object_filter(&soldier.object, EMotionType::Dynamic));
        settings.mUserData = reinterpret_cast<uint64>(&soldier);
        settings.mAllowSleeping = false;
        if (way == Way::callback) {
            settings.mCollisionGroup = CollisionGroup(by_hand, soldier.object.group, 0);
        }
        Body *body = system.GetBodyInterface().CreateBody(settings);
        system.GetBodyInterface().AddBody(body->GetID(), EActivation::Activate);
        soldier.native = body;
        if (way == Way::adapter) {
            crowd_jolt_set_object(&adapter, body->GetID(), soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        Vec3 at(static_cast<Body *>(soldier.native)->GetPosition());
        return {at.GetX(), at.GetY()};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        static_cast<Body *>(soldier.native)->SetLinearVelocity({velocity.x, velocity.y, 0});
    }

    void step() override {
        if (system.Update(step_seconds, 1, &scratch, &jobs) != EPhysicsUpdateError::None) {
            std::abort();
        }
    }

private:
    Way way;
    crowd_jolt_adapter adapter;
    crowd_jolt_layers layers;
    ObjectLayerPairFilter all_pairs;
    RefConst<Shape> ball = new SphereShape(0.5F);
    RefConst<GroupFilter> by_hand = new TeamsByHand;
    TempAllocatorImpl scratch{32 << 20};
    JobSystemSingleThreaded jobs{cMaxPhysicsJobs};
    PhysicsSystem system;
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory();
        RegisterTypes();
    }
    return std::make_unique<Jolt>(way);
}
