// The World of world.h, in Box2D 3.1.
#include "cases.h"

#include <thread>

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Install = void(Adapter *, b2WorldId, const Hooks *);
using Filter = b2Filter;

#include "verbs.h"

namespace {

Actor *actor_of(b2ShapeId shape) {
    return static_cast<Actor *>(b2Shape_GetUserData(shape));
}

Pair pair_of(b2ShapeId a, b2ShapeId b) {
    return pair_of(actor_of(a), actor_of(b));
}

// The game vetoes some pairs in its pre-solve callback, and the others in its filter.
bool is_watched_late(b2ShapeId a, b2ShapeId b) {
    return pair_of(a, b).first % 4 == 0;
}

// Shares a task between two threads, so that callbacks really come from a worker.
void *run_task(b2TaskCallback *task, int count, int /*min_range*/, void *context, void * /*user*/) {
    int half = count / 2;
    std::thread worker;
    if (half > 0) {
        worker = std::thread(task, 0, half, 1, context);
    }
    task(half, count, 0, context);
    if (half > 0) {
        worker.join();
    }
    return nullptr;
}

// The same shares on one thread, last first. Which island Box2D splits depends on the shares.
void *run_task_alone(b2TaskCallback *task, int count, int /*min_range*/, void *context,
                     void * /*user*/) {
    task(count / 2, count, 0, context);
    if (count / 2 > 0) {
        task(0, count / 2, 1, context);
    }
    return nullptr;
}

class Box2d3 final : public AdaptedWorld {
public:
    Box2d3(const Verbs &chosen, const Setup &how) : AdaptedWorld(chosen, how) {
        b2WorldDef def = b2DefaultWorldDef();
        def.gravity = {0, -setup.gravity};
        def.enableSleep = setup.can_sleep;
        if (setup.is_watched || setup.has_workers) {
            def.workerCount = 2;
            def.enqueueTask = setup.is_still || setup.has_workers ? run_task : run_task_alone;
            def.finishTask = [](void *, void *) {};
        }
        world = b2CreateWorld(&def);
        if (has_adapter()) {
            install();
        }
    }

    ~Box2d3() override {
        b2DestroyWorld(world);
    }

    void add(Actor &actor) override {
        b2BodyDef body_def = b2DefaultBodyDef();
        body_def.type = actor.is_static()    ? b2_staticBody
                        : actor.is_kinematic ? b2_kinematicBody
                                             : b2_dynamicBody;
        body_def.position = {actor.start.x, actor.start.y};
        b2BodyId body = b2CreateBody(world, &body_def);
        b2ShapeDef def = b2DefaultShapeDef();
        def.userData = &actor;
        def.enablePreSolveEvents = setup.has_vetoes && actor.index % 4 == 0;
        unsigned layer = actor.object.layer;
        def.filter = setup.by_hand ? b2Filter{uint64_t{1} << layer, setup.by_hand[layer], 0}
                                   : verbs.filter(actor);
        b2Circle ball = {{0, 0}, 0.5F};
        if (actor.is_static()) {
            b2Polygon box = b2MakeBox(actor.half.x, actor.half.y);
            shapes.push_back(b2CreatePolygonShape(body, &def, &box));
        } else {
            shapes.push_back(b2CreateCircleShape(body, &def, &ball));
        }
        // It reorders contacts, which would part the benchmark's worlds; they have no sensors.
        if (has_adapter() && !actor.edited && setup.is_watched) {
            set_object(actor, actor.object);
        }
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, shape(actor), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, shape(a), shape(b));
    }

    Point position(const Actor &actor) override {
        b2Vec2 at = b2Body_GetPosition(b2Shape_GetBody(shape(actor)));
        return {at.x, at.y, 0};
    }

    bool is_asleep(const Actor &actor) override {
        return !b2Body_IsAwake(b2Shape_GetBody(shape(actor)));
    }

    std::set<int> cast(unsigned query, bool exactly) override {
        return ray(verbs.query_filter(query), [&](b2ShapeId hit) {
            return !exactly || verbs.query_accepts(has_adapter() ? &adapter : nullptr, query, hit);
        });
    }

private:
    bool next_contact(Contact &contact) override {
        return read_contact(contact, actor_of);
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, shape(actor));
    }

    std::string why(const Actor &a, const Actor &b) override {
        char text[256];
        verbs.why(&adapter, shape(a), shape(b), text, sizeof text);
        return text;
    }

    void destroy(Actor &actor) override {
        b2DestroyBody(b2Shape_GetBody(shape(actor)));
    }

    void teleport(Actor &actor, Point to) override {
        b2Body_SetTransform(b2Shape_GetBody(shape(actor)), {to.x, to.y}, b2Rot_identity);
        b2Body_SetAwake(b2Shape_GetBody(shape(actor)), true);
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        return ray(FIRST_CASE(live_solid_filter)(&adapter, &object), [&](b2ShapeId hit) {
            return !exactly || FIRST_CASE(stops)(&adapter, &object, hit);
        });
    }

    std::set<int> cast_live(unsigned query) override {
        return ray(FIRST_CASE(live_query_filter)(&adapter, query),
                   [&](b2ShapeId hit) { return verbs.query_accepts(&adapter, query, hit); });
    }

    bool has_threads() const override {
        return true;
    }

    template <class Accept> std::set<int> ray(b2QueryFilter filter, Accept accepts) {
        std::vector<b2ShapeId> met;
        auto on_hit = [](b2ShapeId hit, b2Vec2, b2Vec2, float, void *list) {
            static_cast<std::vector<b2ShapeId> *>(list)->push_back(hit);
            return 1.0F;
        };
        b2World_CastRay(world, {-9, 0}, {18, 0}, filter, on_hit, &met);
        std::set<int> hits;
        for (b2ShapeId hit : met) {
            if (accepts(hit)) {
                hits.insert(actor_of(hit)->index);
            }
        }
        return hits;
    }

    void install() {
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](b2ShapeId of, void *) {
            return object_of_actor(b2Shape_GetUserData(of));
        };
        hooks.on_overlap = [](b2ShapeId a, b2ShapeId b, layerc_interaction result, void *self) {
            static_cast<Box2d3 *>(self)->note_reported(pair_of(a, b), result);
        };
        if (setup.has_vetoes) {
            hooks.custom_filter = [](b2ShapeId a, b2ShapeId b, void *self) {
                return is_watched_late(a, b) || !static_cast<Box2d3 *>(self)->vetoes(pair_of(a, b));
            };
            hooks.pre_solve = [](b2ShapeId a, b2ShapeId b, b2Manifold *, void *self) {
                return !is_watched_late(a, b) ||
                       !static_cast<Box2d3 *>(self)->vetoes(pair_of(a, b));
            };
        }
        verbs.install(&adapter, world, &hooks);
    }

    b2ShapeId shape(const Actor &actor) const {
        return shapes[static_cast<size_t>(actor.index)];
    }

    void advance() override {
        b2World_Step(world, setup.is_still ? 1e-6F : 1.0F / 60, 4);
        if (!setup.is_watched) {
            return;
        }
        std::vector<b2ContactData> contacts(shapes.size());
        for (b2ShapeId id : shapes) {
            int count =
                b2Shape_IsValid(id)
                    ? b2Shape_GetContactData(id, contacts.data(), static_cast<int>(shapes.size()))
                    : 0;
            for (size_t i = 0; i < static_cast<size_t>(count); i++) {
                note_solved(pair_of(contacts[i].shapeIdA, contacts[i].shapeIdB));
            }
        }
    }

    b2WorldId world;
    std::vector<b2ShapeId> shapes;
};

} // namespace

const int dimensions = 2;

#define NEW_WORLD(prefix, verbs, setup) std::make_unique<Box2d3>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
