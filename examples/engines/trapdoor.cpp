// Bullet: a crate sleeps on a trapdoor. New masks leave it there; the setter lets it fall.
#include "trapdoor_bullet.h"

#include <btBulletDynamicsCommon.h>
#include <cstdio>

static void run_and_print(btDynamicsWorld &world, const btRigidBody &crate, const char *when) {
    for (int step = 0; step < 240; step++) {
        world.stepSimulation(1.0F / 60);
    }
    std::printf("%s: %s\n", when, crate.getCenterOfMassPosition().y() > 0 ? "stays" : "falls");
}

int main() {
    btBoxShape box({1, 1, 1});
    btRigidBody door(0, nullptr, &box);
    btRigidBody crate(1, nullptr, &box, {1, 1, 1});
    crate.translate({0, 2, 0});
    layerc_object door_object = {};
    layerc_object crate_object = {};
    door_object.layer = TRAPDOOR_LAYER_SHUT;
    crate_object.layer = TRAPDOOR_LAYER_CRATE;
    door.setUserPointer(&door_object);
    crate.setUserPointer(&crate_object);

    trapdoor_bullet_adapter adapter;
    btDefaultCollisionConfiguration configuration;
    trapdoor_bullet_dispatcher<> dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broad_phase, &solver, &configuration);
    trapdoor_bullet_hooks hooks = {};
    hooks.object_of = [](const btCollisionObject *body, void *) {
        return static_cast<layerc_object *>(body->getUserPointer());
    };
    trapdoor_bullet_install(&adapter, &world, &dispatcher, &hooks);

    world.addRigidBody(&door);
    world.addRigidBody(&crate);
    trapdoor_bullet_set_object(&adapter, &door, door_object);
    trapdoor_bullet_set_object(&adapter, &crate, crate_object);
    run_and_print(world, crate, "shut");

    trapdoor_bullet_filter filter = trapdoor_bullet_layer_filter(TRAPDOOR_LAYER_OPEN);
    door.getBroadphaseHandle()->m_collisionFilterGroup = filter.group;
    door.getBroadphaseHandle()->m_collisionFilterMask = filter.mask;
    crate.activate();
    run_and_print(world, crate, "masks edited");

    door_object.layer = TRAPDOOR_LAYER_OPEN;
    trapdoor_bullet_set_object(&adapter, &door, door_object);
    run_and_print(world, crate, "set_object");
    return 0;
}
