// Box2D 2.4: two bodies of each of 25 layers overlap, with filters alone and no callback.
#include "army_box2d2.h"

#include <cstdio>

static_assert(ARMY_BOX2D2_MASKS_SUFFICE, "the rules have outgrown 16 bits: install the adapter");

int main() {
    b2World world({0, 0});
    b2CircleShape ball;
    ball.m_radius = 1;
    b2BodyDef body;
    body.type = b2_dynamicBody;
    for (unsigned i = 0; i < 2 * ARMY_NUM_LAYERS; i++) {
        unsigned layer = i / 2;
        b2FixtureDef fixture;
        fixture.shape = &ball;
        fixture.filter = army_box2d2_layer_filter(layer);
        fixture.userData.pointer = layer;
        world.CreateBody(&body)->CreateFixture(&fixture);
    }
    world.Step(0, 1, 1);

    bool touch[ARMY_NUM_LAYERS][ARMY_NUM_LAYERS] = {};
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        uintptr_t a = contact->GetFixtureA()->GetUserData().pointer;
        uintptr_t b = contact->GetFixtureB()->GetUserData().pointer;
        touch[a][b] = touch[b][a] = contact->IsTouching();
    }
    int pairs = 0;
    int wrong = 0;
    for (unsigned a = 0; a < ARMY_NUM_LAYERS; a++) {
        for (unsigned b = a; b < ARMY_NUM_LAYERS; b++, pairs++) {
            wrong += touch[a][b] != (army_layer_pair(a, b) == LAYERC_COLLISION);
        }
    }
    std::printf("%d layers, %d pairs, %d wrong\n", ARMY_NUM_LAYERS, pairs, wrong);
    return wrong > 0;
}
