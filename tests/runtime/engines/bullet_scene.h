// A Bullet world for quirks_bullet.cpp, which tracks contacts and counts calls of on_overlap.
#ifndef TESTS_ENGINES_BULLET_SCENE_H
#define TESTS_ENGINES_BULLET_SCENE_H

#include "expect.h"
#include "quirks_bullet.h"

#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

// What a body's user pointer points at.
struct Objects {
    layerc_object own = {};
    std::map<unsigned, layerc_object> children;
};

inline Objects &objects_of(const btCollisionObject *body) {
    return *static_cast<Objects *>(body->getUserPointer());
}

inline btTransform at(const btVector3 &place) {
    return btTransform(btMatrix3x3::getIdentity(), place);
}

inline btVector3 place_of(const btCollisionObject *body) {
    return body->getWorldTransform().getOrigin();
}

template <class Dispatcher = btCollisionDispatcher> struct Scene {
    explicit Scene(btScalar gravity = 0, std::unique_ptr<btBroadphaseInterface> chosen =
                                             std::make_unique<btDbvtBroadphase>())
        : broad_phase(std::move(chosen)) {
        world.setGravity({0, -gravity, 0});
        world.getPairCache()->setInternalGhostPairCallback(&ghost_pairs);
        quirks_bullet_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](const btCollisionObject *body, void *self) {
            static_cast<Scene *>(self)->lookups++;
            return &objects_of(body).own;
        };
        hooks.child_object_of = [](const btCollisionObject *body, unsigned child, void *) {
            auto &children = objects_of(body).children;
            return children.count(child) ? &children[child] : nullptr;
        };
        hooks.on_overlap = [](const btCollisionObject *, const btCollisionObject *,
                              layerc_interaction outcome,
                              void *self) { static_cast<Scene *>(self)->reports[outcome]++; };
        quirks_bullet_install(&adapter, &world, &dispatcher, &hooks);
        quirks_bullet_track(&adapter, slots.data(), slots.size());
    }

    template <class Shape, class... Sizes> Shape *make(Sizes... sizes) {
        auto *shape = new Shape(sizes...);
        shapes.emplace_back(shape);
        return shape;
    }

    btBoxShape *box(const btVector3 &half) {
        return make<btBoxShape>(half);
    }

    btSphereShape *ball(btScalar radius = 0.5F) {
        return make<btSphereShape>(radius);
    }

    // The scene owns the body, which the caller then adds to the world.
    template <class Body> Body *keep(Body *body) {
        bodies.emplace_back(body);
        body->setUserPointer(&objects.emplace_back());
        return body;
    }

    // It is added with Bullet's default filter and an object of zeros, which set_object must mend.
    btRigidBody *add(layerc_object object, btCollisionShape *shape, const btVector3 &place,
                     btScalar mass = 0) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
        info.m_startWorldTransform = at(place);
        btRigidBody *body = keep(new btRigidBody(info));
        world.addRigidBody(body);
        quirks_bullet_set_object(&adapter, body, object);
        return body;
    }

    void set_child(btCollisionObject *body, unsigned child, layerc_object object) {
        objects_of(body).children[child];
        quirks_bullet_set_child_object(&adapter, body, child, object);
    }

    void read() {
        for (quirks_bullet_contact contact; quirks_bullet_next_contact(&adapter, &contact);) {
            contacts.push_back(contact);
        }
    }

    void step(int count = 1) {
        for (int i = 0; i < count; i++) {
            world.stepSimulation(1.0F / 60, 0);
            read();
        }
    }

    // A body's contacts since the last call, as in "+fluid -fluid ". A child follows a colon.
    std::string news(const btCollisionObject *body) {
        std::string text;
        for (const quirks_bullet_contact &contact : contacts) {
            int child = contact.a == body ? contact.a_child : contact.b_child;
            if (contact.a == body || contact.b == body) {
                text += contact.began ? "+" : "-";
                text += layerc_interaction_name(contact.outcome);
                text += child < 0 ? " " : ":" + std::to_string(child) + " ";
            }
        }
        contacts.clear();
        return text;
    }

    std::string why(const btCollisionObject *a, const btCollisionObject *b) {
        char text[256];
        quirks_bullet_why(&adapter, a, b, text, sizeof text);
        return text;
    }

    ~Scene() {
        for (const auto &body : bodies) {
            world.removeCollisionObject(body.get());
        }
        bodies.clear();
    }

    quirks_bullet_adapter adapter;
    std::vector<quirks_bullet_pair_slot> slots{8192};
    std::vector<quirks_bullet_contact> contacts;
    std::map<layerc_interaction, int> reports;
    std::atomic<long> lookups{0};
    std::deque<Objects> objects;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> bodies;
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    quirks_bullet_dispatcher<Dispatcher> dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    std::unique_ptr<btBroadphaseInterface> broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world{&dispatcher, broad_phase.get(), &solver, &configuration};
};

#endif
