// The scene of scene.h in Box2D 2.4.
#include "game_box2d2.h"
#include "things.h"

static b2World *world;
static b2Fixture *fixtures[THINGS];

static void step() {
    world->Step(1.0F / 60, 8, 3);
}

static bool mates_are_solved() {
    return fixtures[MATE]->GetBody()->GetPosition().x > 0.6F;
}

#define E(name) game_box2d2_##name
#define CONSTANT(name) GAME_BOX2D2_##name
#define SHAPE(thing) fixtures[thing]
#define HANDLE(thing) fixtures[thing]
#define CATEGORY categoryBits
#define MASK maskBits
#include "scene.h"

static layerc_object *object_of(b2Fixture *fixture, void * /*context*/) {
    return &objects[fixture->GetUserData().pointer];
}

static void on_overlap(b2Fixture *a, b2Fixture *b, layerc_interaction outcome, void *context) {
    CHECK(a != b);
    count_overlap(outcome, context);
}

int main() {
    static game_box2d2_adapter adapter;
    const game_box2d2_hooks hooks = {object_of, on_overlap, &overlaps};
    world = new b2World(b2Vec2(0, 0));
    game_box2d2_install(&adapter, world, &hooks);
    b2CircleShape ball;
    ball.m_radius = 1;
    for (unsigned i = 0; i < THINGS; i++) {
        b2BodyDef body;
        b2FixtureDef fixture;
        body.type = b2_dynamicBody;
        body.position.x = starts[i];
        fixture.shape = &ball;
        fixture.density = 1;
        fixture.userData.pointer = i;
        fixtures[i] = world->CreateBody(&body)->CreateFixture(&fixture);
    }
    play(&adapter);
}
