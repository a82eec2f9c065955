// What only Bullet has: character controllers, vehicles, compound and soft bodies, continuous
// collision, contact queries, and more than one kind of broad phase and dispatcher.
#include "bullet_scene.h"

#include <BulletCollision/CollisionDispatch/btCollisionDispatcherMt.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <LinearMath/btThreads.h>

namespace {

const layerc_object solid = on(QUIRKS_LAYER_SOLID);
const layerc_object walker = on(QUIRKS_LAYER_WALKER);
const layerc_object water = on(QUIRKS_LAYER_WATER);
const layerc_object fence = on(QUIRKS_LAYER_FENCE);
const layerc_object player = on(QUIRKS_LAYER_WALKER, QUIRKS_GROUP_TEAM);
const layerc_object mate = on(QUIRKS_LAYER_SOLID, QUIRKS_GROUP_TEAM);

bool is_near(btScalar value, btScalar expected) {
    return btFabs(value - expected) < 0.1F;
}

// A character, and a gate 3 m ahead of it.
struct Walk : Scene<> {
    explicit Walk(bool has_our_ghost)
        : ghost(keep(has_our_ghost ? new quirks_bullet_character_ghost(&adapter)
                                   : new btPairCachingGhostObject)) {
        ghost->setCollisionShape(shape);
        ghost->setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        world.addCollisionObject(ghost);
        quirks_bullet_set_object(&adapter, ghost, player);
        controller.setGravity({0, 0, 0});
        world.addAction(&controller);
    }

    bool passes(layerc_object object) {
        controller.warp({0, 0, 0});
        step();
        contacts.clear();
        quirks_bullet_set_object(&adapter, gate, object);
        controller.setWalkDirection({0.1F, 0, 0});
        step(60);
        return place_of(ghost).x() > 5;
    }

    btRigidBody *gate = add(water, box({1, 5, 5}), {3, 0, 0});
    btSphereShape *shape = ball();
    btPairCachingGhostObject *ghost;
    btKinematicCharacterController controller{ghost, shape, 0.1F, {0, 1, 0}};
};

void check_characters(bool has_our_ghost) {
    Walk walk(has_our_ghost);
    layerc_object sensing = walker;
    sensing.sensor = true;
    expect(walk.passes(water), "it walks through water");
    expect(walk.news(walk.ghost) == "+fluid -fluid ", "it enters and leaves the water");
    expect(!walk.passes(solid), "water that turns solid stops it");
    expect(walk.passes(sensing), "it walks through a sensor");
    expect(walk.passes(mate), "it walks through its team");
    expect(walk.passes(fence) == has_our_ghost,
           "our ghost passes a sensor that is solid to others");

    quirks_bullet_set_object(&walk.adapter, walk.gate, water);
    walk.controller.setWalkDirection({0, 0, 0.01F});
    walk.controller.warp({3, 0, 0});
    walk.step(3);
    walk.reports.clear();
    walk.step();
    expect(walk.reports[LAYERC_FLUID] == 1, "a controller does not repeat on_overlap");

    walk.controller.setUseGhostSweepTest(false);
    expect(!walk.passes(mate), "world sweeps see no groups, as the manual says");
    walk.gate->setCollisionFlags(walk.gate->getCollisionFlags() |
                                 btCollisionObject::CF_NO_CONTACT_RESPONSE);
    expect(walk.passes(water) && walk.passes(solid), "the game's own flag stays");
}

// How high a car settles on a road whose mask refuses Bullet's default ray, with a slab on it.
btScalar ride_height(layerc_object slab) {
    Scene<> scene(10);
    scene.add(on(QUIRKS_LAYER_ROAD), scene.box({50, 1, 50}), {0, -1, 0});
    scene.add(slab, scene.box({50, 0.15F, 50}), {0, 0.15F, 0});
    btRigidBody *chassis = scene.add(player, scene.box({1, 0.2F, 2}), {0, 1.3F, 0}, 800);
    chassis->setActivationState(DISABLE_DEACTIVATION);
    quirks_bullet_vehicle_raycaster<> raycaster(&scene.adapter, chassis);
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = 50;
    btRaycastVehicle car(tuning, chassis, &raycaster);
    car.setCoordinateSystem(0, 1, 2);
    for (int i = 0; i < 4; i++) {
        car.addWheel({i & 1 ? 0.9F : -0.9F, 0, i & 2 ? 1.5F : -1.5F}, {0, -1, 0}, {-1, 0, 0}, 0.6F,
                     0.4F, tuning, i < 2);
    }
    scene.world.addAction(&car);
    scene.step(180);
    return place_of(chassis).y();
}

// A wheel and its spring are 1 m long, and the car's weight takes 5 cm of that.
void check_vehicles() {
    expect(is_near(ride_height(water), 0.95F), "wheels find the road under a puddle");
    expect(is_near(ride_height(fence), 0.95F), "and under a sensor that is solid to others");
    expect(is_near(ride_height(mate), 0.95F), "and under a team mate");
    expect(is_near(ride_height(solid), 1.25F), "wheels stand on what is solid");
}

// Three slabs across the x axis, at 2, 4 and 6. The second is in a compound of its own.
btRigidBody *add_slabs(Scene<> &scene) {
    auto *nested = scene.make<btCompoundShape>();
    auto *slabs = scene.make<btCompoundShape>();
    nested->addChildShape(at({0, 0, 0}), scene.box({0.1F, 5, 5}));
    slabs->addChildShape(at({2, 0, 0}), scene.box({0.1F, 5, 5}));
    slabs->addChildShape(at({4, 0, 0}), nested);
    slabs->addChildShape(at({6, 0, 0}), scene.box({0.1F, 5, 5}));
    btRigidBody *body = scene.add(solid, slabs, {0, 0, 0});
    scene.set_child(body, 0, mate);
    scene.set_child(body, 1, water);
    return body;
}

void check_sweeps() {
    Scene<> scene;
    btRigidBody *mover = scene.add(player, scene.ball(), {0, 0, 0}, 1);
    auto reach = [&] {
        return 10 * quirks_bullet_sweep(&scene.adapter, mover, scene.ball(), at({0, 0, 0}),
                                        at({10, 0, 0}))
                        .m_closestHitFraction;
    };
    scene.add(fence, scene.box({0.1F, 5, 5}), {1, 0, 0});
    scene.add(mate, scene.box({0.1F, 5, 5}), {3, 0, 0});
    expect(reach() == 10, "a sweep passes its own body, a sensor and a team mate");
    btRigidBody *slabs = add_slabs(scene);
    expect(is_near(reach(), 5.4F), "a sweep is stopped by the solid child alone");
    scene.set_child(slabs, 1, solid);
    expect(is_near(reach(), 3.4F), "and by a child that turns solid");
}

void check_static_compound() {
    Scene<> scene;
    btRigidBody *slabs = add_slabs(scene);
    btRigidBody *ball = scene.add(player, scene.ball(), {0, 0, 0}, 1);
    ball->setGravity({2, 0, 0});
    ball->setSleepingThresholds(0.1F, 0.1F);
    scene.step(330);
    expect(is_near(place_of(ball).x(), 5.4F), "a ball passes two children, and the third stops it");
    std::string news = scene.news(slabs);
    expect(news.rfind("+fluid:1 -fluid:1 +collision ", 0) == 0, "contacts name the child");
    expect(scene.why(ball, slabs).rfind("collision: ", 0) == 0, "why tells of the solid child");
    scene.set_child(slabs, 2, fence);
    scene.step();
    expect(scene.news(slabs) == "+sensor:2 -collision ", "a child changes under a resting ball");
    expect(!quirks_bullet_stops(&scene.adapter, &player, slabs), "now no child stops the ball");
    quirks_bullet_set_ignore(&scene.adapter, QUIRKS_GROUP_TEAM, false);
    expect(quirks_bullet_stops(&scene.adapter, &player, slabs), "a child's group counts");
}

// A body with a sensor for feet falls on a floor of triangles, or on another compound.
void check_falling_compound(bool is_on_mesh) {
    Scene<> scene(10);
    btTriangleMesh mesh;
    mesh.addTriangle({-9, 0, -9}, {0, 0, 9}, {9, 0, -9});
    auto *tiles = scene.make<btCompoundShape>();
    tiles->addChildShape(at({0, -1, 0}), scene.box({9, 1, 9}));
    btCollisionShape *triangles = scene.make<btBvhTriangleMeshShape>(&mesh, true);
    scene.add(walker, is_on_mesh ? triangles : tiles, {0, 0, 0});
    auto *parts = scene.make<btCompoundShape>();
    parts->addChildShape(at({0, 0, 0}), scene.ball());
    parts->addChildShape(at({0, -0.6F, 0}), scene.box({0.3F, 0.4F, 0.3F}));
    btRigidBody *body = scene.add(solid, parts, {0, 1.5F, 0}, 1);
    scene.set_child(body, 1, fence);
    scene.step(200);
    expect(is_near(place_of(body).y(), 0.5F), "it sinks to its solid child");
    expect(scene.news(body) == "+sensor:1 +collision ", "each child has its own contact");
    expect(!body->isActive(), "it sleeps");
    scene.set_child(body, 0, water);
    scene.step(60);
    expect(place_of(body).y() < -3, "it falls once no child is solid");
}

void check_soft_body(layerc_object floor, const char *news, bool rests) {
    Scene<> scene(10);
    scene.add(floor, scene.box({50, 1, 50}), {0, -1, 0});
    btSoftBody *blob = scene.keep(btSoftBodyHelpers::CreateEllipsoid(
        scene.world.getWorldInfo(), {0, 2, 0}, {0.5F, 0.5F, 0.5F}, 32));
    blob->setTotalMass(1);
    scene.world.addSoftBody(blob);
    quirks_bullet_set_object(&scene.adapter, blob, player);
    scene.step(120);
    expect((blob->m_nodes[0].m_x.y() > -1) == rests, "a soft body rests only on what is solid");
    expect(scene.news(blob) == news, "a soft body enters and leaves sensors and fluids");
    expect(scene.reports.empty() == !*news, "and on_overlap hears of them");
}

// It moves 5 m in a step. The wall is at 4, between two sensors.
void check_shots() {
    Scene<> scene;
    btRigidBody *coin = scene.add(fence, scene.box({0.1F, 5, 5}), {2, 0, 0});
    scene.add(solid, scene.box({0.1F, 5, 5}), {4, 0, 0});
    scene.add(water, scene.box({0.1F, 5, 5}), {4.6F, 0, 0});
    btRigidBody *shot = scene.add(walker, scene.ball(0.1F), {0, 0, 0}, 1);
    shot->setCcdMotionThreshold(0.01F);
    shot->setCcdSweptSphereRadius(0.08F);
    shot->setLinearVelocity({300, 0, 0});
    scene.step(5);
    expect(is_near(place_of(shot).x(), 3.8F), "the wall stops the shot");
    expect(scene.reports[LAYERC_SENSOR] == 1, "on_overlap hears of the sensor that it crossed");
    expect(scene.reports[LAYERC_FLUID] == 0, "but not of the water behind the wall");
    expect(scene.news(shot).rfind("+sensor +collision -sensor ", 0) == 0, "so do contacts");
    expect(scene.why(coin, scene.bodies[1].get()).find("; but both bodies are static") !=
               std::string::npos,
           "why gives Bullet's own reason");
}

// A ball lies off the edge of a box, where their bounding boxes overlap. Both are 20 m across.
std::string news_across(btScalar gap, layerc_object block) {
    Scene<> scene;
    btScalar offset = 10 + (10 + gap) * SIMDSQRT12;
    scene.add(block, scene.box({10, 10, 10}), {0, 0, 0});
    btRigidBody *ball = scene.add(walker, scene.ball(10), {offset, offset, 0}, 1);
    scene.step();
    return scene.news(ball) + std::to_string(scene.reports.size());
}

void check_gaps() {
    expect(news_across(0.15F, water) == "0", "large shapes do not overlap across a gap");
    expect(news_across(0.15F, solid) == "0", "nor do they collide");
    expect(news_across(-0.05F, water) == "+fluid 1", "but they do once they touch");
}

// Bullet drops a pair only some steps after its bodies part, and here they meet again before that.
void check_change_while_apart(std::unique_ptr<btBroadphaseInterface> broad_phase) {
    Scene<> scene(0, std::move(broad_phase));
    std::vector<btRigidBody *> balls;
    for (int i = 0; i < 40; i++) {
        scene.add(water, scene.box({1, 1, 1}), {btScalar(5 * i), 0, 0});
        balls.push_back(scene.add(player, scene.ball(), {btScalar(5 * i), 1.2F, 0}, 1));
    }
    auto move = [&](btScalar by) {
        for (btRigidBody *ball : balls) {
            ball->translate({0, 0, by});
        }
        scene.step();
    };
    move(0);
    move(9);
    for (size_t i = 0; i < balls.size(); i++) {
        quirks_bullet_set_object(&scene.adapter, scene.bodies[2 * i].get(), solid);
    }
    move(-9);
    scene.step(30);
    expect(std::all_of(balls.begin(), balls.end(),
                       [](btRigidBody *ball) { return place_of(ball).y() > 1.4F; }),
           "a pair that was apart during a change follows it");
}

// Each pair that Bullet offers costs two calls of object_of, so those count the searching.
void check_loading() {
    Scene<> scene;
    btSphereShape *shape = scene.ball();
    for (int i = 0; i < 400; i++) {
        scene.add(solid, shape, {0.9F * btScalar(i), 0, 0}, 1);
    }
    expect(scene.lookups <= 400L * (2 + 2), "set_object on a new body looks for no neighbours");
    scene.step();
    btCollisionObject *changed = scene.bodies[200].get();
    int id = changed->getBroadphaseHandle()->getUid();
    quirks_bullet_set_object(&scene.adapter, changed, water);
    expect(changed->getBroadphaseHandle()->getUid() == id,
           "a change keeps the proxy, whose removal would visit every pair");
}

template <class Dispatcher> std::vector<int> order_of_contacts() {
    Scene<Dispatcher> scene;
    scene.add(water, scene.box({999, 1, 1}), {0, 0, 0})->setUserIndex(0);
    for (int i = 1; i <= 600; i++) {
        scene.add(walker, scene.ball(), {btScalar(3 * i) / 2, 0, 0}, 1)->setUserIndex(i);
    }
    scene.step();
    std::vector<int> order;
    for (const quirks_bullet_contact &contact : scene.contacts) {
        order.push_back(contact.a->getUserIndex() + contact.b->getUserIndex());
    }
    return order;
}

void check_worker_threads() {
    std::unique_ptr<btITaskScheduler> workers(btCreateDefaultTaskScheduler());
    if (!workers) {
        std::puts("SKIPPED worker threads: this Bullet was built without them");
    }
    btSetTaskScheduler(workers ? workers.get() : btGetSequentialTaskScheduler());
    std::vector<int> order = order_of_contacts<btCollisionDispatcher>();
    expect(order.size() == 600 && order == order_of_contacts<btCollisionDispatcherMt>(),
           "worker threads do not change the order of contacts");
    btSetTaskScheduler(btGetSequentialTaskScheduler());
}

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
        hooks.object_of = [](const btCollisionObject *body, void *) {
            return static_cast<layerc_object *>(body->getUserPointer());
        };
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

void check_query_in_hook() {
    btAlignedAllocSetCustom(allocate, spoil);
    Swim swim;
    swim.world.performDiscreteCollisionDetection();
    expect(swim.depths.count == 4, "an overlap hook can ask how deep each swimmer is");
}

} // namespace

int main() {
    check_characters(false);
    check_characters(true);
    check_vehicles();
    check_sweeps();
    check_static_compound();
    check_falling_compound(false);
    check_falling_compound(true);
    check_soft_body(solid, "", true);
    check_soft_body(mate, "", false);
    check_soft_body(water, "+fluid -fluid ", false);
    check_soft_body(fence, "+sensor -sensor ", false);
    check_shots();
    check_gaps();
    check_change_while_apart(std::make_unique<btDbvtBroadphase>());
    check_change_while_apart(
        std::make_unique<btAxisSweep3>(btVector3(-300, -300, -300), btVector3(300, 300, 300)));
    check_loading();
    check_worker_threads();
    check_query_in_hook();
    return failures;
}
