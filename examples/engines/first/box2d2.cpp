// Box2D 2.4: a player touches a coin.
#include "game_box2d2.h"

#include <cstdio>

int main() {
    static layerc_object objects[2];
    objects[0].layer = GAME_LAYER_COIN;
    objects[1].layer = GAME_LAYER_PLAYER;
    game_box2d2_hooks hooks = {};
    hooks.object_of = [](b2Fixture *of, void *) { return &objects[of->GetUserData().pointer]; };
    hooks.on_overlap = [](b2Fixture *, b2Fixture *, layerc_interaction, void *) {
        std::puts("collected");
    };
    game_box2d2_adapter adapter;
    b2World world({0, 0});
    game_box2d2_install(&adapter, &world, &hooks);
    for (unsigned i = 0; i < 2; i++) {
        b2BodyDef body;
        b2CircleShape ball;
        b2FixtureDef def;
        body.type = b2_dynamicBody;
        ball.m_radius = 1;
        def.shape = &ball;
        def.userData.pointer = i;
        game_box2d2_set_object(&adapter, world.CreateBody(&body)->CreateFixture(&def), objects[i]);
    }
    world.Step(1.0F / 60, 8, 3);
}
