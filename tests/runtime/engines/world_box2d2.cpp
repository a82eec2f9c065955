// The World of world.h, in Box2D 2.4.
#include "cases.h"

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Install = void(Adapter *, b2World *, const Hooks *);
using Filter = b2Filter;

#include "verbs.h"

namespace {

Actor *actor_of(b2Fixture *fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's user data is an integer
    return reinterpret_cast<Actor *>(fixture->GetUserData().pointer);
}

b2Fixture *fixture_of(const Actor &actor) {
    return static_cast<b2Fixture *>(actor.native);
}

Pair pair_of(b2Contact *contact) {
    return pair_of(actor_of(contact->GetFixtureA()), actor_of(contact->GetFixtureB()));
}

struct AllHits final : b2RayCastCallback {
    float ReportFixture(b2Fixture *fixture, const b2Vec2 & /*point*/, const b2Vec2 & /*normal*/,
                        float /*fraction*/) override {
        fixtures.push_back(fixture);
        return 1;
    }

    std::vector<b2Fixture *> fixtures;
};

class Box2d2 final : public AdaptedWorld, b2ContactFilter, b2ContactListener {
public:
    Box2d2(const Verbs &chosen, const Setup &how)
        : AdaptedWorld(chosen, how), world({0, -how.gravity}) {
        world.SetAllowSleeping(setup.can_sleep);
        if (setup.is_watched) {
            world.SetContactListener(this);
        }
        if (setup.has_vetoes) {
            world.SetContactFilter(this);
        }
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](b2Fixture *of, void *) { return object_of_actor(actor_of(of)); };
        hooks.on_overlap = [](b2Fixture *a, b2Fixture *b, layerc_interaction result, void *self) {
            static_cast<Box2d2 *>(self)->note_reported(pair_of(actor_of(a), actor_of(b)), result);
        };
        if (has_adapter()) {
            verbs.install(&adapter, &world, &hooks);
        }
    }

    void add(Actor &actor) override {
        b2BodyDef body_def;
        body_def.type = actor.is_static()    ? b2_staticBody
                        : actor.is_kinematic ? b2_kinematicBody
                                             : b2_dynamicBody;
        body_def.position.Set(actor.start.x, actor.start.y);
        b2CircleShape ball;
        ball.m_radius = 0.5F;
        b2PolygonShape box;
        box.SetAsBox(actor.half.x, actor.half.y);
        b2FixtureDef def;
        def.shape = actor.is_static() ? static_cast<b2Shape *>(&box) : &ball;
        def.density = 1;
        def.userData.pointer = reinterpret_cast<uintptr_t>(&actor);
        if (setup.by_hand) {
            def.filter.categoryBits = static_cast<uint16>(1U << actor.object.layer);
            def.filter.maskBits = setup.by_hand[actor.object.layer];
        } else {
            def.filter = verbs.filter(actor);
        }
        actor.native = world.CreateBody(&body_def)->CreateFixture(&def);
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, fixture_of(actor), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, fixture_of(a), fixture_of(b));
    }

    Point position(const Actor &actor) override {
        b2Vec2 at = fixture_of(actor)->GetBody()->GetPosition();
        return {at.x, at.y, 0};
    }

    bool is_asleep(const Actor &actor) override {
        return !fixture_of(actor)->GetBody()->IsAwake();
    }

    // This engine has no ray filter, so query_accepts always has the say: by words, or exactly.
    std::set<int> cast(unsigned query, bool exactly) override {
        return ray([&](b2Fixture *hit) {
            return verbs.query_accepts(exactly && has_adapter() ? &adapter : nullptr, query, hit);
        });
    }

private:
    bool next_contact(Contact &contact) override {
        return read_contact(contact, actor_of);
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, fixture_of(actor));
    }

    std::string why(const Actor &a, const Actor &b) override {
        char text[256];
        verbs.why(&adapter, fixture_of(a), fixture_of(b), text, sizeof text);
        return text;
    }

    void destroy(Actor &actor) override {
        world.DestroyBody(fixture_of(actor)->GetBody());
    }

    void teleport(Actor &actor, Point to) override {
        fixture_of(actor)->GetBody()->SetTransform({to.x, to.y}, 0);
        fixture_of(actor)->GetBody()->SetAwake(true);
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        b2Filter solid = FIRST_CASE(live_solid_filter)(&adapter, &object);
        return ray([&](b2Fixture *hit) {
            return (solid.maskBits & hit->GetFilterData().categoryBits) &&
                   (!exactly || FIRST_CASE(stops)(&adapter, &object, hit));
        });
    }

    std::set<int> cast_live(unsigned query) override {
        b2Filter live = FIRST_CASE(live_query_filter)(&adapter, query);
        return ray([&](b2Fixture *hit) {
            return (live.maskBits & hit->GetFilterData().categoryBits) &&
                   verbs.query_accepts(&adapter, query, hit);
        });
    }

    template <class Accept> std::set<int> ray(Accept accepts) {
        AllHits met;
        world.RayCast(&met, {-9, 0}, {9, 0});
        std::set<int> hits;
        for (b2Fixture *hit : met.fixtures) {
            if (accepts(hit)) {
                hits.insert(actor_of(hit)->index);
            }
        }
        return hits;
    }

    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override {
        return b2ContactFilter::ShouldCollide(a, b) && !vetoes(pair_of(actor_of(a), actor_of(b)));
    }

    void BeginContact(b2Contact *contact) override {
        begun[pair_of(contact)]++;
    }

    void EndContact(b2Contact *contact) override {
        begun[pair_of(contact)]--;
    }

    void PostSolve(b2Contact *contact, const b2ContactImpulse * /*impulse*/) override {
        note_solved(pair_of(contact));
    }

    void advance() override {
        world.SetContinuousPhysics(!setup.is_still);
        world.Step(setup.is_still ? 1e-6F : 1.0F / 60, 8, setup.is_still ? 0 : 3);
    }

    b2World world;
};

} // namespace

const int dimensions = 2;

#define NEW_WORLD(prefix, verbs, setup) std::make_unique<Box2d2>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
