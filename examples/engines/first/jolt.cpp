// Jolt: a player touches a coin.
#include "game_jolt.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/RegisterTypes.h>
#include <cstdio>

using namespace JPH;

int main() {
    RegisterDefaultAllocator();
    Factory::sInstance = new Factory();
    RegisterTypes();
    static layerc_object objects[2];
    objects[0].layer = GAME_LAYER_COIN;
    objects[1].layer = GAME_LAYER_PLAYER;
    game_jolt_hooks hooks = {};
    hooks.object_of = [](const Body &of, void *) { return &objects[of.GetUserData()]; };
    hooks.on_overlap = [](const Body &, const Body &, layerc_interaction, void *) {
        std::puts("collected");
    };
    game_jolt_layers layers;
    game_jolt_adapter adapter;
    PhysicsSystem system;
    system.Init(64, 0, 64, 64, layers, layers, layers);
    game_jolt_install(&adapter, &system, &hooks);
    for (unsigned i = 0; i < 2; i++) {
        BodyCreationSettings body(new SphereShape(1), RVec3::sZero(), Quat::sIdentity(),
                                  EMotionType::Dynamic,
                                  game_jolt_object_filter(&objects[i], EMotionType::Dynamic));
        body.mUserData = i;
        BodyID id = system.GetBodyInterface().CreateAndAddBody(body, EActivation::Activate);
        game_jolt_set_object(&adapter, id, objects[i]);
    }
    TempAllocatorMalloc memory;
    JobSystemSingleThreaded jobs(cMaxPhysicsJobs);
    system.Update(1.0F / 60, 1, &memory, &jobs);
}
