// Bullet: a player touches a coin.
#include "game_bullet.h"

#include <btBulletDynamicsCommon.h>
#include <cstdio>

int main() {
    static layerc_object objects[2];
    objects[0].layer = GAME_LAYER_COIN;
    objects[1].layer = GAME_LAYER_PLAYER;
    game_bullet_hooks hooks = {};
    hooks.object_of = [](const btCollisionObject *of, void *) {
        return &objects[of->getUserIndex()];
    };
    hooks.on_overlap = [](const btCollisionObject *, const btCollisionObject *, layerc_interaction,
                          void *) { std::puts("collected"); };
    btSphereShape ball(1);
    btRigidBody bodies[] = {{0, nullptr, &ball}, {1, nullptr, &ball}};
    game_bullet_adapter adapter;
    btDefaultCollisionConfiguration configuration;
    game_bullet_dispatcher<> dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btDiscreteDynamicsWorld world(&dispatcher, &broad_phase, nullptr, &configuration);
    game_bullet_install(&adapter, &world, &dispatcher, &hooks);
    for (int i = 0; i < 2; i++) {
        bodies[i].setUserIndex(i);
        world.addRigidBody(&bodies[i]);
        game_bullet_set_object(&adapter, &bodies[i], objects[i]);
    }
    world.stepSimulation(1.0F / 60, 0);
}
