/* The scene of scene.h in Box2D 3.1. */
#include "game_box2d3.h"
#include "things.h"

static b2WorldId world;
static b2ShapeId shapes[THINGS];
static int filtered, presolved;

static void step(void) {
    b2World_Step(world, 1.0F / 60, 4);
}

static bool mates_are_solved(void) {
    return b2Body_GetPosition(b2Shape_GetBody(shapes[MATE])).x > 0.6F;
}

#define E(name) game_box2d3_##name
#define CONSTANT(name) GAME_BOX2D3_##name
#define SHAPE(thing) shapes[thing]
#define HANDLE(thing) shapes[thing]
#define CATEGORY categoryBits
#define MASK maskBits
#include "scene.h"

static layerc_object *object_of(b2ShapeId shape, void *context) {
    (void)context;
    return b2Shape_GetUserData(shape);
}

static void on_overlap(b2ShapeId a, b2ShapeId b, layerc_interaction outcome, void *context) {
    CHECK(a.index1 != b.index1);
    count_overlap(outcome, context);
}

static bool custom_filter(b2ShapeId a, b2ShapeId b, void *context) {
    CHECK(a.index1 != b.index1 && context == &overlaps);
    return ++filtered > 0;
}

static bool pre_solve(b2ShapeId a, b2ShapeId b, b2Manifold *manifold, void *context) {
    CHECK(a.index1 != b.index1 && manifold && context == &overlaps);
    return ++presolved > 0;
}

int main(void) {
    static game_box2d3_adapter adapter;
    const game_box2d3_hooks hooks = {object_of, on_overlap, &overlaps, custom_filter, pre_solve};
    b2WorldDef definition = b2DefaultWorldDef();
    definition.gravity = b2Vec2_zero;
    world = b2CreateWorld(&definition);
    game_box2d3_install(&adapter, world, &hooks);
    for (int i = 0; i < THINGS; i++) {
        b2BodyDef body = b2DefaultBodyDef();
        b2ShapeDef shape = b2DefaultShapeDef();
        const b2Circle ball = {{0, 0}, 1};
        body.type = b2_dynamicBody;
        body.position.x = starts[i];
        shape.userData = &objects[i];
        shape.enablePreSolveEvents = i == HERO;
        shapes[i] = b2CreateCircleShape(b2CreateBody(world, &body), &shape, &ball);
    }
    play(&adapter);
    CHECK(filtered > 0 && presolved > 0 && GAME_BOX2D3_RAY_BIT == UINT64_C(1) << 63);
    return 0;
}
