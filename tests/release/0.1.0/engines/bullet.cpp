// The scene of scene.h in Bullet.
#include "game_bullet.h"
#include "things.h"

#include <btBulletDynamicsCommon.h>

static btDiscreteDynamicsWorld *world;
static btRigidBody *bodies[THINGS];

static void step() {
    world->stepSimulation(1.0F / 60, 0);
}

static bool mates_are_solved() {
    return bodies[MATE]->getCenterOfMassPosition().x() > 0.6F;
}

#define E(name) game_bullet_##name
#define CONSTANT(name) GAME_BULLET_##name
#define SHAPE(thing) bodies[thing]
#define HANDLE(thing) bodies[thing]
#define CATEGORY group
#define MASK mask
#include "scene.h"

static layerc_object *object_of(const btCollisionObject *body, void * /*context*/) {
    return static_cast<layerc_object *>(body->getUserPointer());
}

static void on_overlap(const btCollisionObject *a, const btCollisionObject *b,
                       layerc_interaction outcome, void *context) {
    CHECK(a != b);
    count_overlap(outcome, context);
}

struct OwnDispatcher : btCollisionDispatcher {
    using btCollisionDispatcher::btCollisionDispatcher;
};

int main() {
    static game_bullet_adapter adapter;
    static btDefaultCollisionConfiguration configuration;
    static game_bullet_dispatcher<OwnDispatcher> dispatcher(&configuration);
    static game_bullet_dispatcher<> plain_dispatcher(&configuration);
    static btSphereShape ball(1);
    const game_bullet_hooks hooks = {object_of, on_overlap, &overlaps};
    const game_bullet_filter filter = game_bullet_layer_filter(GAME_LAYER_PLAYER);
    world = new btDiscreteDynamicsWorld(&dispatcher, new btDbvtBroadphase,
                                        new btSequentialImpulseConstraintSolver, &configuration);
    world->setGravity(btVector3(0, 0, 0));
    game_bullet_install(&adapter, world, &dispatcher, &hooks);
    for (int i = 0; i < THINGS; i++) {
        bodies[i] = new btRigidBody(1, nullptr, &ball);
        bodies[i]->translate(btVector3(starts[i], 0, 0));
        bodies[i]->setUserPointer(&objects[i]);
        world->addRigidBody(bodies[i], filter.group, filter.mask);
    }
    play(&adapter);
    CHECK((static_cast<unsigned>(filter.mask) & GAME_BULLET_RAY_BIT) != 0);
}
