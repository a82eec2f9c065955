// Box2D 2.4's own contact filter, on real fixtures, called in its library.
#include "race.h"

#include <box2d/box2d.h>

void add_box2d(std::vector<Contender> &contenders, const Pairs &pairs, const uint16_t *masks) {
    static b2World world(b2Vec2(0, 0));
    static b2Fixture *fixtures[32];
    static b2ContactFilter filter;
    b2BodyDef body;
    b2CircleShape circle;
    circle.m_radius = 1;
    for (unsigned layer = 0; layer < 32; layer++) {
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.filter.categoryBits = static_cast<uint16>(1U << layer % 16);
        fixture.filter.maskBits = masks[layer % 16];
        fixtures[layer] = world.CreateBody(&body)->CreateFixture(&fixture);
    }
    contenders.push_back(contender("box2d", pairs, [](unsigned a, uint32_t, unsigned b, uint32_t) {
        return filter.ShouldCollide(fixtures[a], fixtures[b]);
    }));
}
