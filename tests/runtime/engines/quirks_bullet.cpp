// Bullet's character controller, whose sweeps do not ask the dispatcher, and its contact queries.
#include "quirks_bullet.h"
#include "expect.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <map>
#include <vector>

namespace {

layerc_object *object_of(const btCollisionObject *body, void *) {
    return static_cast<layerc_object *>(body->getUserPointer());
}

// A walker, and a gate 3 m ahead of it.
struct Walk {
    Walk() {
        broad_phase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs);
        quirks_bullet_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = object_of;
        hooks.on_overlap = [](const btCollisionObject *, const btCollisionObject *,
                              layerc_interaction outcome,
                              void *self) { static_cast<Walk *>(self)->reported = outcome; };
        quirks_bullet_install(&adapter, &world, &dispatcher, &hooks);
        gate.getWorldTransform().setOrigin({3, 0, 0});
        gate.setUserPointer(&objects[0]);
        world.addRigidBody(&gate);
        walker.setCollisionShape(&ball);
        walker.setUserPointer(&objects[1]);
        walker.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        world.addCollisionObject(&walker);
        quirks_bullet_set_object(&adapter, &walker, on(QUIRKS_LAYER_WALKER, QUIRKS_GROUP_TEAM));
        controller.setGravity({0, 0, 0});
        world.addAction(&controller);
    }

    ~Walk() {
        world.removeCollisionObject(&walker);
        world.removeRigidBody(&gate);
    }

    bool passes(layerc_object object) {
        quirks_bullet_set_object(&adapter, &gate, object);
        controller.warp({0, 0, 0});
        controller.setWalkDirection({0.1F, 0, 0});
        for (int i = 0; i < 60; i++) {
            world.stepSimulation(1.0F / 60, 0);
        }
        return walker.getWorldTransform().getOrigin().x() > 5;
    }

    quirks_bullet_adapter adapter;
    layerc_object objects[2] = {};
    layerc_interaction reported = LAYERC_NONE;
    btSphereShape ball{0.5F};
    btBoxShape box{{1, 5, 5}};
    btRigidBody gate{0, nullptr, &box};
    btPairCachingGhostObject walker;
    btKinematicCharacterController controller{&walker, &ball, 0.1F, {0, 1, 0}};
    btDefaultCollisionConfiguration configuration;
    quirks_bullet_dispatcher<> dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broad_phase, &solver, &configuration};
};

// Bullet's memory is spoilt when it is freed, so that a stale pointer shows without a sanitizer.
std::map<void *, std::vector<char>> blocks;

void *allocate(size_t size) {
    std::vector<char> block(size);
    void *start = block.data();
    blocks[start] = std::move(block);
    return start;
}

void spoil(void *start) {
    std::fill(blocks[start].begin(), blocks[start].end(), '\x7f');
}

struct Depths : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint &, const btCollisionObjectWrapper *, int, int,
                             const btCollisionObjectWrapper *, int, int) override {
        count++;
        return 0;
    }

    int count = 0;
};

// Four swimmers fill the array of manifolds, so the one that a query adds makes it move.
struct Swim {
    Swim() {
        quirks_bullet_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = object_of;
        hooks.on_overlap = [](const btCollisionObject *a, const btCollisionObject *b,
                              layerc_interaction, void *context) {
            auto *self = static_cast<Swim *>(context);
            self->world.contactPairTest(const_cast<btCollisionObject *>(a),
                                        const_cast<btCollisionObject *>(b), self->depths);
        };
        quirks_bullet_install(&adapter, &world, &dispatcher, &hooks);
        for (int i = 0; i < 5; i++) {
            bodies[i].setCollisionShape(i == 0 ? &pond : &swimmer);
            bodies[i].getWorldTransform().setOrigin({btScalar(2 * i), 0, 0});
            bodies[i].setCollisionFlags(0);
            bodies[i].setUserPointer(&objects[i]);
            world.addCollisionObject(&bodies[i]);
            quirks_bullet_set_object(&adapter, &bodies[i],
                                     on(i == 0 ? QUIRKS_LAYER_WATER : QUIRKS_LAYER_WALKER));
        }
    }

    quirks_bullet_adapter adapter;
    layerc_object objects[5] = {};
    Depths depths;
    btSphereShape pond{20}, swimmer{0.5F};
    btCollisionObject bodies[5];
    btDefaultCollisionConfiguration configuration;
    quirks_bullet_dispatcher<> dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btCollisionWorld world{&dispatcher, &broad_phase, &configuration};
};

} // namespace

int main() {
    btAlignedAllocSetCustom(allocate, spoil);
    Swim swim;
    swim.world.performDiscreteCollisionDetection();
    expect(swim.depths.count == 4, "an overlap hook can ask how deep each swimmer is");

    Walk walk;
    layerc_object sensing = on(QUIRKS_LAYER_WALKER);
    sensing.sensor = true;
    expect(walk.passes(on(QUIRKS_LAYER_WATER)), "it walks through water");
    expect(walk.reported == LAYERC_FLUID, "the water is reported");
    expect(!walk.passes(on(QUIRKS_LAYER_SOLID)), "water that turns solid stops it");
    expect(walk.passes(sensing), "it walks through a sensor");
    expect(walk.passes(on(QUIRKS_LAYER_SOLID, QUIRKS_GROUP_TEAM)), "it walks through its team");

    // The limits that the manual gives.
    expect(!walk.passes(on(QUIRKS_LAYER_FENCE)), "a sensor that is solid to others stops it");
    walk.controller.setUseGhostSweepTest(false);
    expect(!walk.passes(on(QUIRKS_LAYER_SOLID, QUIRKS_GROUP_TEAM)), "world sweeps see no groups");

    walk.gate.setCollisionFlags(walk.gate.getCollisionFlags() |
                                btCollisionObject::CF_NO_CONTACT_RESPONSE);
    expect(walk.passes(on(QUIRKS_LAYER_WATER)) && walk.passes(on(QUIRKS_LAYER_SOLID)),
           "the game's own flag stays");
    return failures;
}
