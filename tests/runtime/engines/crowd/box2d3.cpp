// The crowd in Box2D 3.1, where the callback is the world's custom filter.
#include "crowd_box2d3.h"
#include "scene.h"

#include <deque>

namespace {

bool filter_by_hand(b2ShapeId a, b2ShapeId b, void * /*context*/) {
    return are_enemies(b2Shape_GetUserData(a), b2Shape_GetUserData(b));
}

class Box2d3 final : public Scene {
public:
    explicit Box2d3(Way chosen) : way(chosen) {
        b2WorldDef def = b2DefaultWorldDef();
        def.gravity = {0, 0};
        def.enableSleep = false;
        world = b2CreateWorld(&def);
        crowd_box2d3_hooks hooks = {};
        hooks.object_of = [](b2ShapeId of, void *) { return object_at(b2Shape_GetUserData(of)); };
        if (way == Way::callback) {
            b2World_SetCustomFilterCallback(world, filter_by_hand, nullptr);
        } else if (way == Way::adapter) {
            crowd_box2d3_install(&adapter, world, &hooks);
        }
    }

    ~Box2d3() override {
        b2DestroyWorld(world);
    }

    void add(Soldier &soldier, Planar at) override {
        b2BodyDef body_def = b2DefaultBodyDef();
        body_def.type = b2_dynamicBody;
        body_def.position = {at.x, at.y};
        soldier.native = &bodies.emplace_back(b2CreateBody(world, &body_def));
        b2ShapeDef def = b2DefaultShapeDef();
        def.userData = &soldier;
        if (way != Way::callback) {
            def.filter = crowd_box2d3_object_filter(&soldier.object);
        }
        b2Circle ball = {{0, 0}, 0.5F};
        b2ShapeId shape = b2CreateCircleShape(bodies.back(), &def, &ball);
        if (way == Way::adapter) {
            crowd_box2d3_set_object(&adapter, shape, soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        b2Vec2 at = b2Body_GetPosition(*static_cast<b2BodyId *>(soldier.native));
        return {at.x, at.y};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        b2Body_SetLinearVelocity(*static_cast<b2BodyId *>(soldier.native),
                                 {velocity.x, velocity.y});
    }

    void step() override {
        b2World_Step(world, step_seconds, 4);
    }

private:
    Way way;
    crowd_box2d3_adapter adapter = {};
    b2WorldId world;
    std::deque<b2BodyId> bodies;
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    return std::make_unique<Box2d3>(way);
}
