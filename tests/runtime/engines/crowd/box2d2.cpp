// The crowd in Box2D 2.4, where the callback is a b2ContactFilter.
#include "crowd_box2d2.h"
#include "scene.h"

namespace {

void *user_data(b2Fixture *fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's user data is an integer
    return reinterpret_cast<void *>(fixture->GetUserData().pointer);
}

class Box2d2 final : public Scene, b2ContactFilter {
public:
    explicit Box2d2(Way chosen) : way(chosen) {
        world.SetAllowSleeping(false);
        crowd_box2d2_hooks hooks = {};
        hooks.object_of = [](b2Fixture *of, void *) { return object_at(user_data(of)); };
        if (way == Way::callback) {
            world.SetContactFilter(this);
        } else if (way == Way::adapter) {
            crowd_box2d2_install(&adapter, &world, &hooks);
        }
    }

    void add(Soldier &soldier, Planar at) override {
        b2BodyDef body_def;
        body_def.type = b2_dynamicBody;
        body_def.position.Set(at.x, at.y);
        b2CircleShape ball;
        ball.m_radius = 0.5F;
        b2FixtureDef def;
        def.shape = &ball;
        def.density = 1;
        def.userData.pointer = reinterpret_cast<uintptr_t>(&soldier);
        if (way != Way::callback) {
            def.filter = crowd_box2d2_object_filter(&soldier.object);
        }
        b2Fixture *fixture = world.CreateBody(&body_def)->CreateFixture(&def);
        soldier.native = fixture->GetBody();
        if (way == Way::adapter) {
            crowd_box2d2_set_object(&adapter, fixture, soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        b2Vec2 at = static_cast<b2Body *>(soldier.native)->GetPosition();
        return {at.x, at.y};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        static_cast<b2Body *>(soldier.native)->SetLinearVelocity({velocity.x, velocity.y});
    }

    void step() override {
        world.Step(step_seconds, 8, 3);
    }

private:
    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override {
        return b2ContactFilter::ShouldCollide(a, b) && are_enemies(user_data(a), user_data(b));
    }

    Way way;
    crowd_box2d2_adapter adapter;
    b2World world{{0, 0}};
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    return std::make_unique<Box2d2>(way);
}
