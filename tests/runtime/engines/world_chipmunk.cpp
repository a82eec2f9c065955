// The World of world.h, in Chipmunk.
#include "cases.h"

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Install = void(Adapter *, cpSpace *, const Hooks *);
using Filter = cpShapeFilter;

#include "verbs.h"

namespace {

Actor *actor_of(const cpShape *shape) {
    return static_cast<Actor *>(cpShapeGetUserData(shape));
}

cpShape *shape_of(const Actor &actor) {
    return static_cast<cpShape *>(actor.native);
}

Pair pair_of(cpArbiter *arbiter) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    return pair_of(actor_of(a), actor_of(b));
}

void watch(cpCollisionHandler *handler, World *world) {
    handler->userData = world;
    handler->beginFunc = [](cpArbiter *arbiter, cpSpace *, void *self) -> cpBool {
        static_cast<World *>(self)->begun[pair_of(arbiter)]++;
        return !static_cast<World *>(self)->vetoes(pair_of(arbiter));
    };
    handler->postSolveFunc = [](cpArbiter *arbiter, cpSpace *, void *self) {
        static_cast<World *>(self)->note_solved(pair_of(arbiter));
    };
    handler->separateFunc = [](cpArbiter *arbiter, cpSpace *, void *self) {
        static_cast<World *>(self)->begun[pair_of(arbiter)]--;
    };
}

// Pairs of odd actors go to a handler for their collision types, and others to the default one.
class Chipmunk final : public AdaptedWorld {
public:
    Chipmunk(const Verbs &chosen, const Setup &how) : AdaptedWorld(chosen, how) {
        cpSpaceSetGravity(space, cpv(0, -setup.gravity));
        if (setup.can_sleep) {
            cpSpaceSetSleepTimeThreshold(space, 0.5);
            cpSpaceSetIdleSpeedThreshold(space, 0.05);
        }
        if (setup.is_watched) {
            watch(cpSpaceAddDefaultCollisionHandler(space), this);
            watch(cpSpaceAddCollisionHandler(space, 1, 1), this);
        }
        if (has_adapter()) {
            install();
        }
    }

    ~Chipmunk() override {
        // Chipmunk leaks the contacts of some bodies that are asleep when their space is freed.
        for (cpShape *shape : shapes) {
            cpBodyActivate(cpShapeGetBody(shape));
        }
        cpSpaceFree(space);
        for (cpShape *shape : shapes) {
            cpBody *body = cpShapeGetBody(shape);
            cpShapeFree(shape);
            cpBodyFree(body);
        }
    }

    void add(Actor &actor) override {
        cpBody *body = actor.is_static()    ? cpBodyNewStatic()
                       : actor.is_kinematic ? cpBodyNewKinematic()
                                            : cpBodyNew(1, 0.125);
        cpBodySetPosition(cpSpaceAddBody(space, body), cpv(actor.start.x, actor.start.y));
        cpShape *shape = actor.is_static()
                             ? cpBoxShapeNew(body, 2 * actor.half.x, 2 * actor.half.y, 0)
                             : cpCircleShapeNew(body, 0.5, cpvzero);
        unsigned layer = actor.object.layer;
        cpShapeSetUserData(shape, &actor);
        cpShapeSetCollisionType(shape, static_cast<cpCollisionType>(actor.index % 2));
        cpShapeSetFilter(shape, setup.by_hand
                                    ? cpShapeFilterNew(0, 1U << layer, setup.by_hand[layer])
                                    : verbs.filter(actor));
        shapes.push_back(cpSpaceAddShape(space, shape));
        actor.native = shape;
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, shape_of(actor), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, shape_of(a), shape_of(b));
    }

    Point position(const Actor &actor) override {
        cpVect at = cpBodyGetPosition(cpShapeGetBody(shape_of(actor)));
        return {static_cast<float>(at.x), static_cast<float>(at.y), 0};
    }

    bool is_asleep(const Actor &actor) override {
        return cpBodyIsSleeping(cpShapeGetBody(shape_of(actor)));
    }

    bool sweeps() const override {
        return false;
    }

    std::set<int> cast(unsigned query, bool exactly) override {
        return ray(verbs.query_filter(query), [&](cpShape *hit) {
            return !exactly || verbs.query_accepts(has_adapter() ? &adapter : nullptr, query, hit);
        });
    }

private:
    bool next_contact(Contact &contact) override {
        return read_contact(contact, actor_of);
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, shape_of(actor));
    }

    void destroy(Actor &actor) override {
        cpBody *body = cpShapeGetBody(shape_of(actor));
        shapes.erase(std::find(shapes.begin(), shapes.end(), shape_of(actor)));
        cpSpaceRemoveShape(space, shape_of(actor));
        cpSpaceRemoveBody(space, body);
        cpShapeFree(shape_of(actor));
        cpBodyFree(body);
    }

    void teleport(Actor &actor, Point to) override {
        cpBodySetPosition(cpShapeGetBody(shape_of(actor)), cpv(to.x, to.y));
        cpSpaceReindexShapesForBody(space, cpShapeGetBody(shape_of(actor)));
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        return ray(FIRST_CASE(live_solid_filter)(&adapter, &object), [&](cpShape *hit) {
            return !exactly || FIRST_CASE(stops)(&adapter, &object, hit);
        });
    }

    std::set<int> cast_live(unsigned query) override {
        return ray(FIRST_CASE(live_query_filter)(&adapter, query),
                   [&](cpShape *hit) { return verbs.query_accepts(&adapter, query, hit); });
    }

    std::string why(const Actor &a, const Actor &b) override {
        char text[256];
        verbs.why(&adapter, shape_of(a), shape_of(b), text, sizeof text);
        return text;
    }

    template <class Accept> std::set<int> ray(cpShapeFilter filter, Accept accepts) {
        std::vector<cpShape *> met;
        auto on_hit = [](cpShape *hit, cpVect, cpVect, cpFloat, void *list) {
            static_cast<std::vector<cpShape *> *>(list)->push_back(hit);
        };
        cpSpaceSegmentQuery(space, cpv(-9, 0), cpv(9, 0), 0, filter, on_hit, &met);
        std::set<int> hits;
        for (cpShape *hit : met) {
            if (accepts(hit)) {
                hits.insert(actor_of(hit)->index);
            }
        }
        return hits;
    }

    void install() {
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](cpShape *of, void *) { return object_of_actor(actor_of(of)); };
        hooks.on_overlap = [](cpShape *a, cpShape *b, layerc_interaction result, void *self) {
            static_cast<Chipmunk *>(self)->note_reported(pair_of(actor_of(a), actor_of(b)), result);
        };
        verbs.install(&adapter, space, &hooks);
        if (setup.is_watched) {
            FIRST_CASE(wrap)(&adapter, cpSpaceAddCollisionHandler(space, 1, 1), &odd_handler);
        }
    }

    void advance() override {
        cpSpaceStep(space, setup.is_still ? 1e-6 : 1.0 / 60);
    }

    FIRST_CASE(handler) odd_handler = {};
    cpSpace *space = cpSpaceNew();
    std::vector<cpShape *> shapes;
};

} // namespace

const int dimensions = 2;

#define NEW_WORLD(prefix, verbs, setup) std::make_unique<Chipmunk>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
