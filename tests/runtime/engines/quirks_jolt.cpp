// Linear casts, and collision groups of the game's.
#include "quirks_jolt.h"
#include "expect.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

namespace {

using namespace JPH;

// Slabs across the x axis, and a shot that covers 5 m of it in a step.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the adapter must outlive the system
struct Range {
    Range() {
        system.Init(8, 0, 64, 64, layers, layers, layers);
        system.SetGravity(Vec3::sZero());
        quirks_jolt_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](const Body &body, void *self) {
            return &static_cast<Range *>(self)->objects[body.GetID().GetIndex()];
        };
        hooks.on_overlap = [](const Body &, const Body &, layerc_interaction, void *self) {
            static_cast<Range *>(self)->was_reported = true;
        };
        quirks_jolt_install(&adapter, &system, &hooks);
    }

    BodyID add(layerc_object object, float x, Vec3 half, EMotionType motion,
               const CollisionGroup &group = {}) {
        BodyCreationSettings settings(new BoxShape(half), RVec3(x, 0, 0), Quat::sIdentity(), motion,
                                      quirks_jolt_object_filter(&object, motion));
        settings.mMotionQuality = EMotionQuality::LinearCast;
        settings.mCollisionGroup = group;
        BodyID id = system.GetBodyInterface().CreateAndAddBody(settings, EActivation::Activate);
        quirks_jolt_set_object(&adapter, id, object);
        return id;
    }

    bool stops(layerc_object object) {
        BodyID shot = add(object, 0, Vec3::sReplicate(0.1F), EMotionType::Dynamic);
        system.GetBodyInterface().SetLinearVelocity(shot, Vec3(300, 0, 0));
        for (int i = 0; i < 3; i++) {
            system.Update(1.0F / 60, 1, &scratch, &jobs);
        }
        return system.GetBodyInterface().GetPosition(shot).GetX() < 3;
    }

    TempAllocatorMalloc scratch;
    JobSystemSingleThreaded jobs{cMaxPhysicsJobs};
    quirks_jolt_layers layers;
    quirks_jolt_adapter adapter;
    PhysicsSystem system;
    layerc_object objects[8] = {};
    bool was_reported = false;
};

// The wall is kinematic, so that the cast comes to its tree after the static one.
void check_cast(uint16_t layer, float x, float half, bool is_reached) {
    Range range;
    range.add(on(layer), x, Vec3(half, 5, 5), EMotionType::Static);
    range.add(on(QUIRKS_LAYER_SOLID), 3, Vec3(0.1F, 5, 5), EMotionType::Kinematic);
    expect(range.stops(on(QUIRKS_LAYER_WALKER)), "the wall stops the shot");
    expect(range.was_reported == is_reached, "just what the shot reaches is reported");
}

void check_group_ids(uint16_t team) {
    Range range;
    BodyID wall = range.add(on(QUIRKS_LAYER_SOLID, team), 3, Vec3(0.1F, 5, 5), EMotionType::Static,
                            CollisionGroup(nullptr, 7, 3));
    const CollisionGroup &group = range.system.GetBodyInterface().GetCollisionGroup(wall);
    expect(group.GetGroupID() == 7 && group.GetSubGroupID() == 3, "the game's ids stay");
    expect(range.stops(on(QUIRKS_LAYER_SOLID, team)) == !team, "the rules still apply");
}

} // namespace

int main() {
    RegisterDefaultAllocator();
    Factory factory;
    Factory::sInstance = &factory;
    RegisterTypes();
    check_cast(QUIRKS_LAYER_WATER, 1, 0.1F, true);
    check_cast(QUIRKS_LAYER_FENCE, 1, 0.1F, true);
    check_cast(QUIRKS_LAYER_WATER, 2, 2.05F, true);
    check_cast(QUIRKS_LAYER_WATER, 4, 0.1F, false);
    check_group_ids(LAYERC_NO_GROUP);
    check_group_ids(QUIRKS_GROUP_TEAM);
    UnregisterTypes();
    Factory::sInstance = nullptr;
    return failures;
}
