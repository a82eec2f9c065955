// What only Box2D 2.4 has: a contact for each edge of a chain, `isSensor`, and its own reasons.
#include "quirks_box2d2.h"
#include "expect.h"

#include <deque>
#include <string>

namespace {

struct Scene {
    Scene() {
        quirks_box2d2_hooks hooks = {};
        hooks.context = &objects;
        hooks.object_of = [](b2Fixture *of, void *all) {
            return &static_cast<std::deque<layerc_object> *>(all)->at(of->GetUserData().pointer);
        };
        quirks_box2d2_install(&adapter, &world, &hooks);
        quirks_box2d2_track(&adapter, table, 16);
    }

    // Without a shape, a box 20 cm across.
    b2Fixture *add(b2BodyType type, uint16_t layer, float x, float speed = 0,
                   const b2Shape *shape = nullptr) {
        b2BodyDef body;
        body.type = type;
        body.position.x = x;
        body.linearVelocity.x = speed;
        b2PolygonShape box;
        box.SetAsBox(0.1F, 0.1F);
        b2FixtureDef def;
        def.shape = shape ? shape : &box;
        def.userData.pointer = objects.size();
        objects.emplace_back();
        b2Fixture *fixture = world.CreateBody(&body)->CreateFixture(&def);
        quirks_box2d2_set_object(&adapter, fixture, on(layer));
        return fixture;
    }

    // A + for each begin, and a - for each end.
    std::string run(int steps) {
        std::string news;
        for (int step = 0; step < steps; step++) {
            world.Step(1.0F / 60, 8, 3);
            for (quirks_box2d2_contact next; quirks_box2d2_next_contact(&adapter, &next);) {
                news += next.began ? "+" : "-";
            }
        }
        return news;
    }

    bool says(b2Fixture *a, b2Fixture *b, const char *words) const {
        char text[200];
        quirks_box2d2_why(&adapter, a, b, text, sizeof text);
        return std::string(text).find(words) != std::string::npos;
    }

    std::deque<layerc_object> objects;
    quirks_box2d2_adapter adapter;
    quirks_box2d2_pair_slot table[16] = {};
    b2World world{{0, 0}};
};

void a_chain_is_one_shape() {
    Scene scene;
    const b2Vec2 corners[] = {{3, -0.05F}, {2, -0.05F}, {1, -0.05F}, {0, -0.05F}};
    b2ChainShape chain;
    chain.CreateChain(corners, 4, {4, -0.05F}, {-1, -0.05F});
    scene.add(b2_staticBody, QUIRKS_LAYER_WATER, 0, 0, &chain);
    scene.add(b2_dynamicBody, QUIRKS_LAYER_WALKER, 0.5F, 2);
    expect(scene.run(60) == "+", "its edges make one contact");
    expect(scene.run(60) == "-", "which ends after the last");
}

void a_native_sensor_has_contacts() {
    Scene scene;
    b2Fixture *fence = scene.add(b2_staticBody, QUIRKS_LAYER_FENCE, 0);
    fence->SetSensor(true);
    scene.add(b2_dynamicBody, QUIRKS_LAYER_WALKER, 0);
    expect(scene.run(60) == "+", "it begins, and lasts through sleep");
    quirks_box2d2_set_object(&scene.adapter, fence, on(QUIRKS_LAYER_WATER));
    expect(scene.run(1) == "-+", "a change begins it again");
}

// A step is 2 m long, which is the most that Box2D allows.
void a_fast_shot_crosses_water() {
    for (b2BodyType type : {b2_staticBody, b2_kinematicBody, b2_dynamicBody}) {
        Scene scene;
        scene.add(type, QUIRKS_LAYER_WATER, 1);
        b2Fixture *shot = scene.add(b2_dynamicBody, QUIRKS_LAYER_WALKER, 0, 120);
        shot->GetBody()->SetBullet(type == b2_dynamicBody);
        expect(scene.run(1) == "+-", "it begins and ends within the step");
        expect(scene.run(3).empty(), "it does so once");
    }
}

void a_kinematic_body_trips_a_static_sensor() {
    Scene scene;
    scene.add(b2_staticBody, QUIRKS_LAYER_FENCE, 1);
    scene.add(b2_kinematicBody, QUIRKS_LAYER_WALKER, 0, 2);
    expect(scene.run(30) == "+" && scene.run(30) == "-", "it enters and leaves");
}

void why_names_the_engines_reasons() {
    Scene scene;
    b2Fixture *wall = scene.add(b2_staticBody, QUIRKS_LAYER_SOLID, 0);
    b2Fixture *floor = scene.add(b2_staticBody, QUIRKS_LAYER_SOLID, 0);
    b2Fixture *lift = scene.add(b2_kinematicBody, QUIRKS_LAYER_SOLID, 0);
    b2Fixture *crate = scene.add(b2_dynamicBody, QUIRKS_LAYER_SOLID, 0);
    expect(!scene.says(wall, crate, "; but"), "no reason");
    expect(scene.says(wall, floor, "; but both bodies are static"), "static bodies");
    expect(scene.says(wall, lift, "; but neither body is dynamic"), "no dynamic body");
    b2WeldJointDef weld;
    weld.Initialize(wall->GetBody(), crate->GetBody(), {0, 0});
    scene.world.CreateJoint(&weld);
    expect(scene.says(crate, wall, "; but a joint"), "a joint");
    b2Filter none;
    none.maskBits = 0;
    crate->SetFilterData(none);
    expect(scene.says(crate, floor, "; but their b2Filters"), "an edited filter");
}

} // namespace

int main() {
    a_chain_is_one_shape();
    a_native_sensor_has_contacts();
    a_fast_shot_crosses_water();
    a_kinematic_body_trips_a_static_sensor();
    why_names_the_engines_reasons();
    return failures > 0;
}
