// The crowd in Bullet, where the callback is the pair cache's overlap filter.
#include "crowd_bullet.h"
#include "scene.h"

#include <btBulletDynamicsCommon.h>

#include <vector>

namespace {

void *user_data(const btBroadphaseProxy *proxy) {
    return static_cast<btCollisionObject *>(proxy->m_clientObject)->getUserPointer();
}

class Bullet final : public Scene, btOverlapFilterCallback {
public:
    explicit Bullet(Way chosen) : way(chosen) {
        world.setGravity({0, 0, 0});
        crowd_bullet_hooks hooks = {};
        hooks.object_of = [](const btCollisionObject *of, void *) {
            return object_at(of->getUserPointer());
        };
        if (way == Way::callback) {
            world.getPairCache()->setOverlapFilterCallback(this);
        } else if (way == Way::adapter) {
            crowd_bullet_install(&adapter, &world, &dispatcher, &hooks);
        }
    }

    void add(Soldier &soldier, Planar at) override {
        btRigidBody::btRigidBodyConstructionInfo info(1, nullptr, &ball, {0.1F, 0.1F, 0.1F});
        info.m_startWorldTransform.setOrigin({at.x, at.y, 0});
        btRigidBody *body = bodies.emplace_back(std::make_unique<btRigidBody>(info)).get();
        body->setUserPointer(&soldier);
        body->setActivationState(DISABLE_DEACTIVATION);
        crowd_bullet_filter filter = way == Way::callback
                                         ? crowd_bullet_filter{1, -1}
                                         : crowd_bullet_object_filter(&soldier.object);
        world.addRigidBody(body, filter.group, filter.mask);
        soldier.native = body;
        if (way == Way::adapter) {
            crowd_bullet_set_object(&adapter, body, soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        const btVector3 &at = static_cast<btRigidBody *>(soldier.native)->getCenterOfMassPosition();
        return {at.x(), at.y()};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        static_cast<btRigidBody *>(soldier.native)->setLinearVelocity({velocity.x, velocity.y, 0});
    }

    void step() override {
        world.stepSimulation(step_seconds, 0);
    }

private:
    bool needBroadphaseCollision(btBroadphaseProxy *a, btBroadphaseProxy *b) const override {
        return (a->m_collisionFilterGroup & b->m_collisionFilterMask) &&
               (b->m_collisionFilterGroup & a->m_collisionFilterMask) &&
               are_enemies(user_data(a), user_data(b));
    }

    Way way;
    crowd_bullet_adapter adapter;
    btSphereShape ball{0.5F};
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher plain_dispatcher{&configuration};
    crowd_bullet_dispatcher<> dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{way == Way::adapter ? &dispatcher : &plain_dispatcher,
                                  &broad_phase, &solver, &configuration};
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    return std::make_unique<Bullet>(way);
}
