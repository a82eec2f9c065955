// What only Box2D 3 has: borrowed pre-solve events, which the game's callback must not notice;
// movers; continuous collision that calls pre-solve; and its own reasons.
#include "quirks_box2d3.h"
#include "expect.h"

#include <deque>
#include <string>

namespace {

// A box that rests on a floor.
struct Stack {
    Stack() {
        b2WorldDef def = b2DefaultWorldDef();
        world = b2CreateWorld(&def);
        quirks_box2d3_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](b2ShapeId shape, void *) {
            return static_cast<layerc_object *>(b2Shape_GetUserData(shape));
        };
        hooks.pre_solve = [](b2ShapeId, b2ShapeId, b2Manifold *, void *self) {
            return static_cast<Stack *>(self)->was_asked = true;
        };
        quirks_box2d3_install(&adapter, world, &hooks);
        add(0, false);
    }

    ~Stack() {
        b2DestroyWorld(world);
    }

    b2ShapeId add(int level, bool wants_events) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = level ? b2_dynamicBody : b2_staticBody;
        body.position.y = 2 * static_cast<float>(level);
        b2ShapeDef def = b2DefaultShapeDef();
        def.userData = &objects[level];
        def.enablePreSolveEvents = wants_events;
        b2Polygon box = b2MakeBox(1, 1);
        b2ShapeId shape = b2CreatePolygonShape(b2CreateBody(world, &body), &def, &box);
        quirks_box2d3_set_object(&adapter, shape, on(QUIRKS_LAYER_SOLID));
        return shape;
    }

    bool asks_game_as(b2ShapeId shape, uint16_t layer) {
        quirks_box2d3_set_object(&adapter, shape, on(layer));
        was_asked = false;
        b2World_Step(world, 0.001F, 4);
        return was_asked;
    }

    b2WorldId world;
    quirks_box2d3_adapter adapter = {};
    layerc_object objects[2] = {};
    bool was_asked = false;
};

void borrowed_events_go_unnoticed() {
    Stack stack;
    for (bool wants : {false, true}) {
        b2ShapeId box = stack.add(1, wants);
        expect(stack.asks_game_as(box, QUIRKS_LAYER_SOLID) == wants, "a new shape has its wish");
        expect(!stack.asks_game_as(box, QUIRKS_LAYER_WATER), "a fluid pair is not the game's");
        expect(stack.asks_game_as(box, QUIRKS_LAYER_SOLID) == wants, "a former fluid has its wish");
        expect(b2Shape_ArePreSolveEventsEnabled(box) == wants, "the flag is as the game left it");
        expect(stack.asks_game_as(box, QUIRKS_LAYER_FENCE) == wants, "a solid sensor has its wish");
        // The next shape takes its index, while its events are borrowed.
        b2DestroyBody(b2Shape_GetBody(box));
    }
}

struct Scene {
    Scene() {
        b2WorldDef def = b2DefaultWorldDef();
        def.gravity = b2Vec2_zero;
        world = b2CreateWorld(&def);
        quirks_box2d3_hooks hooks = {};
        hooks.object_of = [](b2ShapeId shape, void *) {
            return static_cast<layerc_object *>(b2Shape_GetUserData(shape));
        };
        quirks_box2d3_install(&adapter, world, &hooks);
        quirks_box2d3_track(&adapter, table, 16);
    }

    ~Scene() {
        b2DestroyWorld(world);
    }

    // A box 20 cm across.
    b2ShapeId add(b2BodyType type, layerc_object object, float x, float speed = 0) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = type;
        body.position.x = x;
        body.linearVelocity.x = speed;
        b2ShapeDef def = b2DefaultShapeDef();
        def.userData = &objects.emplace_back();
        b2Polygon box = b2MakeBox(0.1F, 0.1F);
        b2ShapeId shape = b2CreatePolygonShape(b2CreateBody(world, &body), &def, &box);
        quirks_box2d3_set_object(&adapter, shape, object);
        return shape;
    }

    // A + for each begin of a pair with this shape, and a - for each end.
    std::string run(int steps, b2ShapeId shape) {
        std::string news;
        for (int step = 0; step < steps; step++) {
            b2World_Step(world, 1.0F / 60, 4);
            for (quirks_box2d3_contact next; quirks_box2d3_next_contact(&adapter, &next);) {
                if (B2_ID_EQUALS(next.a, shape) || B2_ID_EQUALS(next.b, shape)) {
                    news += next.began ? "+" : "-";
                }
            }
        }
        return news;
    }

    bool says(b2ShapeId a, b2ShapeId b, const char *words) const {
        char text[200];
        quirks_box2d3_why(&adapter, a, b, text, sizeof text);
        return std::string(text).find(words) != std::string::npos;
    }

    b2WorldId world;
    quirks_box2d3_adapter adapter = {};
    quirks_box2d3_pair_slot table[16] = {};
    std::deque<layerc_object> objects;
};

void a_mover_passes_sensors_and_fluids() {
    Scene scene;
    layerc_object walker = on(QUIRKS_LAYER_WALKER, QUIRKS_GROUP_TEAM);
    scene.add(b2_staticBody, on(QUIRKS_LAYER_WATER), 2);
    scene.add(b2_staticBody, on(QUIRKS_LAYER_FENCE), 4);
    b2ShapeId wall = scene.add(b2_staticBody, on(QUIRKS_LAYER_SOLID), 8);
    auto reach = [&](layerc_object object) {
        const b2Capsule mover = {{0, 0}, {0, 1}, 0.3F};
        return 10 *
               b2World_CastMover(scene.world, &mover, {10, 0}, quirks_box2d3_solid_filter(&object));
    };
    expect(b2AbsFloat(reach(walker) - 7.6F) < 0.05F, "a walker stops only at the wall");
    expect(b2AbsFloat(reach(on(QUIRKS_LAYER_SOLID)) - 3.6F) < 0.05F, "a fence stops the rest");
    b2ShapeId mate = scene.add(b2_dynamicBody, walker, 6);
    expect(!quirks_box2d3_stops(&scene.adapter, &walker, mate), "a team mate does not stop it");
    expect(quirks_box2d3_stops(&scene.adapter, &walker, wall), "the wall does");
}

// A step is 5 m long.
void a_fast_shot_crosses_water() {
    for (b2BodyType type : {b2_staticBody, b2_kinematicBody, b2_dynamicBody}) {
        Scene scene;
        b2ShapeId water = scene.add(type, on(QUIRKS_LAYER_WATER), 2);
        b2ShapeId shot = scene.add(b2_dynamicBody, on(QUIRKS_LAYER_WALKER), 0, 300);
        b2Body_SetBullet(b2Shape_GetBody(shot), type != b2_staticBody);
        expect(scene.run(1, water) == "+-", "it begins and ends within the step");
        expect(scene.run(3, water).empty(), "it does so once");
    }
}

// Which of the two Box2D sweeps first depends on which was made first.
void a_fast_shot_hits_only_the_nearer_wall() {
    for (float x : {2.0F, 4.0F}) {
        Scene scene;
        b2ShapeId first = scene.add(b2_staticBody, on(QUIRKS_LAYER_SOLID), x);
        b2ShapeId second = scene.add(b2_staticBody, on(QUIRKS_LAYER_SOLID), 6 - x);
        b2ShapeId shot = scene.add(b2_dynamicBody, on(QUIRKS_LAYER_WALKER), 0, 300);
        expect(scene.run(1, x > 3 ? first : second).empty(), "the far wall is not hit");
        expect(scene.run(1, shot) == "+", "the near one is");
    }
}

void a_kinematic_body_trips_a_static_sensor() {
    Scene scene;
    b2ShapeId fence = scene.add(b2_staticBody, on(QUIRKS_LAYER_FENCE), 1);
    scene.add(b2_kinematicBody, on(QUIRKS_LAYER_WALKER), 0, 2);
    expect(scene.run(30, fence) == "+" && scene.run(30, fence) == "-", "it enters and leaves");
}

void why_names_the_engines_reasons() {
    Scene scene;
    b2ShapeId wall = scene.add(b2_staticBody, on(QUIRKS_LAYER_SOLID), 5);
    b2ShapeId floor = scene.add(b2_staticBody, on(QUIRKS_LAYER_SOLID), 5);
    b2ShapeId lift = scene.add(b2_kinematicBody, on(QUIRKS_LAYER_SOLID), 5);
    b2ShapeId crate = scene.add(b2_dynamicBody, on(QUIRKS_LAYER_SOLID), 0);
    b2ShapeId water = scene.add(b2_dynamicBody, on(QUIRKS_LAYER_WATER), 0);
    expect(!scene.says(wall, crate, "; but"), "no reason");
    expect(scene.says(wall, floor, "; but both bodies are static"), "static bodies");
    expect(scene.says(wall, lift, "; but neither body is dynamic"), "no dynamic body");
    expect(scene.run(1, water) == "+", "the crate is in the water");
    b2FilterJointDef joint = b2DefaultFilterJointDef();
    joint.bodyIdA = b2Shape_GetBody(crate);
    joint.bodyIdB = b2Shape_GetBody(water);
    b2CreateFilterJoint(scene.world, &joint);
    expect(scene.says(water, crate, "; but a joint"), "a joint");
    b2Body_Disable(b2Shape_GetBody(crate));
    expect(scene.says(wall, crate, "; but a body is disabled"), "a disabled body");
    expect(scene.run(2, water) == "-", "a disabled body has no contacts");
}

} // namespace

int main() {
    borrowed_events_go_unnoticed();
    a_mover_passes_sensors_and_fluids();
    a_fast_shot_crosses_water();
    a_fast_shot_hits_only_the_nearer_wall();
    a_kinematic_body_trips_a_static_sensor();
    why_names_the_engines_reasons();
    return failures > 0;
}
