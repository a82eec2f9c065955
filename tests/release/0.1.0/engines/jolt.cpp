// The scene of scene.h in Jolt.
#include "game_jolt.h"
#include "things.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/RegisterTypes.h>

static JPH::PhysicsSystem *world;
static JPH::Body *bodies[THINGS];

static void step() {
    JPH::TempAllocatorMalloc scratch;
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    CHECK(world->Update(1.0F / 60, 1, &scratch, &jobs) == JPH::EPhysicsUpdateError::None);
}

static bool mates_are_solved() {
    return bodies[MATE]->GetPosition().GetX() > 0.6F;
}

#define E(name) game_jolt_##name
#define CONSTANT(name) GAME_JOLT_##name
#define SHAPE(thing) (*bodies[thing])
#define HANDLE(thing) bodies[thing]->GetID()
#include "scene.h"

static layerc_object *object_of(const JPH::Body &body, void * /*context*/) {
    return &objects[body.GetUserData()];
}

static void on_overlap(const JPH::Body &a, const JPH::Body &b, layerc_interaction outcome,
                       void *context) {
    CHECK(&a != &b);
    count_overlap(outcome, context);
}

int main() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
    static game_jolt_layers layers;
    static game_jolt_adapter adapter;
    const game_jolt_hooks hooks = {object_of, on_overlap, &overlaps};
    world = new JPH::PhysicsSystem;
    world->Init(16, 0, 64, 64, layers, layers, layers);
    world->SetGravity(JPH::Vec3::sZero());
    game_jolt_install(&adapter, world, &hooks);

    const JPH::EMotionType moves = JPH::EMotionType::Dynamic;
    const layerc_object coin = {0, GAME_LAYER_COIN, 0, false, false, 0, 0};
    const JPH::ObjectLayer player = game_jolt_layer_filter(GAME_LAYER_PLAYER, moves);
    const JPH::ObjectLayerFilter &sight = game_jolt_query_filter(GAME_SET_SIGHT);
    const JPH::ObjectLayerPairFilter &pairs = layers;
    CHECK(sight.ShouldCollide(player) && GAME_JOLT_PACKED);
    CHECK(!sight.ShouldCollide(game_jolt_object_filter(&coin, moves)));
    CHECK(!pairs.ShouldCollide(player, game_jolt_layer_filter(GAME_LAYER_GHOST, moves)));

    for (unsigned i = 0; i < THINGS; i++) {
        JPH::BodyCreationSettings settings(new JPH::SphereShape(1), JPH::RVec3(starts[i], 0, 0),
                                           JPH::Quat::sIdentity(), moves, player);
        settings.mUserData = i;
        bodies[i] = world->GetBodyInterface().CreateBody(settings);
        world->GetBodyInterface().AddBody(bodies[i]->GetID(), JPH::EActivation::Activate);
    }
    play(&adapter);
}
