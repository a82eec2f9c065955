// The World of world.h, in Bullet.
#include "cases.h"

#include <btBulletDynamicsCommon.h>

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Dispatcher = FIRST_CASE(dispatcher)<>;
using Install = void(Adapter *, btCollisionWorld *, Dispatcher *, const Hooks *);
using Filter = FIRST_CASE(filter);

#include "verbs.h"

namespace {

Actor *actor_of(const btCollisionObject *body) {
    return static_cast<Actor *>(body->getUserPointer());
}

btRigidBody *body_of(const Actor &actor) {
    return static_cast<btRigidBody *>(actor.native);
}

// Notes the pairs that get a row in the solver.
struct WatchedSolver final : btSequentialImpulseConstraintSolver {
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject **bodies, int count,
                                           const btContactSolverInfo &info) override {
        for (int i = 0; watcher && i < m_tmpSolverContactConstraintPool.size(); i++) {
            const btSolverConstraint &row = m_tmpSolverContactConstraintPool[i];
            watcher->note_solved(pairs.at(row.m_originalContactPoint));
        }
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(bodies, count,
                                                                                  info);
    }

    void convertContacts(btPersistentManifold **manifolds, int count,
                         const btContactSolverInfo &info) override {
        for (int i = 0; watcher && i < count; i++) {
            for (int j = 0; j < manifolds[i]->getNumContacts(); j++) {
                pairs[&manifolds[i]->getContactPoint(j)] =
                    pair_of(actor_of(manifolds[i]->getBody0()), actor_of(manifolds[i]->getBody1()));
            }
        }
        btSequentialImpulseConstraintSolver::convertContacts(manifolds, count, info);
    }

    World *watcher = nullptr;
    std::map<const void *, Pair> pairs;
};

class Bullet final : public AdaptedWorld, btOverlapFilterCallback {
public:
    Bullet(const Verbs &chosen, const Setup &how) : AdaptedWorld(chosen, how) {
        world.setGravity(btVector3(0, -setup.gravity, 0));
        gDeactivationTime = 0.5F;
        solver.watcher = setup.is_watched ? this : nullptr;
        if (setup.is_still) {
            world.getSolverInfo().m_erp = world.getSolverInfo().m_erp2 = 0;
            world.getSolverInfo().m_numIterations = 1;
        }
        if (setup.has_vetoes) {
            world.getPairCache()->setOverlapFilterCallback(this);
        }
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](const btCollisionObject *of, void *) {
            return object_of_actor(actor_of(of));
        };
        hooks.on_overlap = [](const btCollisionObject *a, const btCollisionObject *b,
                              layerc_interaction result, void *self) {
            static_cast<Bullet *>(self)->note_reported(pair_of(actor_of(a), actor_of(b)), result);
        };
        if (has_adapter()) {
            verbs.install(&adapter, &world, &dispatcher, &hooks);
        }
    }

    void add(Actor &actor) override {
        btCollisionShape *shape = &ball;
        if (actor.is_static()) {
            btVector3 half(actor.half.x, actor.half.y, actor.half.z);
            shape = boxes.emplace_back(std::make_unique<btBoxShape>(half)).get();
        }
        btScalar mass = actor.is_static() || actor.is_kinematic ? 0 : 1;
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape,
                                                      btVector3(mass, mass, mass) / 10);
        info.m_startWorldTransform.setOrigin({actor.start.x, actor.start.y, actor.start.z});
        btRigidBody *body = bodies.emplace_back(std::make_unique<btRigidBody>(info)).get();
        body->setUserPointer(&actor);
        if (actor.is_kinematic) {
            body->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        if (actor.is_kinematic || (!setup.can_sleep && !actor.is_static())) {
            body->setActivationState(DISABLE_DEACTIVATION);
        }
        if (setup.is_continuous) {
            body->setCcdMotionThreshold(0.1F);
            body->setCcdSweptSphereRadius(0.4F);
        }
        unsigned layer = actor.object.layer;
        Filter filter =
            setup.by_hand ? Filter{1 << layer, setup.by_hand[layer]} : verbs.filter(actor);
        world.addRigidBody(body, filter.group, filter.mask);
        actor.native = body;
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, body_of(actor), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, body_of(a), body_of(b));
    }

    Point position(const Actor &actor) override {
        const btVector3 &at = body_of(actor)->getCenterOfMassPosition();
        return {at.x(), at.y(), at.z()};
    }

    bool is_asleep(const Actor &actor) override {
        return !body_of(actor)->isActive();
    }

    std::set<int> cast(unsigned query, bool exactly) override {
        return ray(verbs.query_filter(query), [&](const btCollisionObject *hit) {
            return !exactly || verbs.query_accepts(has_adapter() ? &adapter : nullptr, query, hit);
        });
    }

private:
    bool next_contact(Contact &contact) override {
        return read_contact(contact, actor_of);
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, body_of(actor));
    }

    void destroy(Actor &actor) override {
        world.removeRigidBody(body_of(actor));
        bodies.erase(std::find_if(bodies.begin(), bodies.end(),
                                  [&](const auto &body) { return body.get() == actor.native; }));
    }

    void teleport(Actor &actor, Point to) override {
        btTransform at(btMatrix3x3::getIdentity(), {to.x, to.y, to.z});
        body_of(actor)->setWorldTransform(at);
        body_of(actor)->setInterpolationWorldTransform(at);
        body_of(actor)->activate();
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        return ray(FIRST_CASE(live_solid_filter)(&adapter, &object),
                   [&](const btCollisionObject *hit) {
                       return !exactly || FIRST_CASE(stops)(&adapter, &object, hit);
                   });
    }

    std::set<int> cast_live(unsigned query) override {
        return ray(FIRST_CASE(live_query_filter)(&adapter, query),
                   [&](const btCollisionObject *hit) {
                       return verbs.query_accepts(&adapter, query, hit);
                   });
    }

    std::string why(const Actor &a, const Actor &b) override {
        char text[256];
        verbs.why(&adapter, body_of(a), body_of(b), text, sizeof text);
        return text;
    }

    template <class Accept> std::set<int> ray(Filter filter, Accept accepts) {
        btCollisionWorld::AllHitsRayResultCallback met({-9, 0, 0}, {9, 0, 0});
        met.m_collisionFilterGroup = filter.group;
        met.m_collisionFilterMask = filter.mask;
        world.updateAabbs(); // the solver may have pushed a body out of its box
        world.rayTest(met.m_rayFromWorld, met.m_rayToWorld, met);
        std::set<int> hits;
        for (int i = 0; i < met.m_collisionObjects.size(); i++) {
            const btCollisionObject *hit = met.m_collisionObjects[i];
            if (accepts(hit)) {
                hits.insert(actor_of(hit)->index);
            }
        }
        return hits;
    }

    bool needBroadphaseCollision(btBroadphaseProxy *a, btBroadphaseProxy *b) const override {
        return (a->m_collisionFilterGroup & b->m_collisionFilterMask) &&
               (b->m_collisionFilterGroup & a->m_collisionFilterMask) &&
               !vetoes(pair_of(actor_of(static_cast<btCollisionObject *>(a->m_clientObject)),
                               actor_of(static_cast<btCollisionObject *>(b->m_clientObject))));
    }

    void advance() override {
        world.stepSimulation(1.0F / 60, 0);
    }

    btSphereShape ball{0.5F};
    std::vector<std::unique_ptr<btBoxShape>> boxes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher plain_dispatcher{&configuration};
    Dispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    WatchedSolver solver;
    btDiscreteDynamicsWorld world{has_adapter() ? &dispatcher : &plain_dispatcher, &broad_phase,
                                  &solver, &configuration};
};

} // namespace

const int dimensions = 3;

#define NEW_WORLD(prefix, verbs, setup) std::make_unique<Bullet>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
