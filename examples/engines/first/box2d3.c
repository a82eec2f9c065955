/* Box2D 3.1: a player touches a coin. */
#include "game_box2d3.h"

#include <stdio.h>

static layerc_object *object_of(b2ShapeId shape, void *context) {
    (void)context;
    return b2Shape_GetUserData(shape);
}

static void on_overlap(b2ShapeId a, b2ShapeId b, layerc_interaction outcome, void *context) {
    (void)a, (void)b, (void)outcome, (void)context;
    puts("collected");
}

int main(void) {
    static game_box2d3_adapter adapter;
    layerc_object objects[] = {{.layer = GAME_LAYER_COIN}, {.layer = GAME_LAYER_PLAYER}};
    b2WorldDef world_def = b2DefaultWorldDef();
    b2WorldId world = b2CreateWorld(&world_def);
    game_box2d3_hooks hooks = {.object_of = object_of, .on_overlap = on_overlap};
    game_box2d3_install(&adapter, world, &hooks);
    for (int i = 0; i < 2; i++) {
        b2BodyDef body = b2DefaultBodyDef();
        b2ShapeDef def = b2DefaultShapeDef();
        b2Circle ball = {.radius = 1};
        body.type = b2_dynamicBody;
        def.userData = &objects[i];
        def.filter = game_box2d3_object_filter(&objects[i]);
        b2ShapeId shape = b2CreateCircleShape(b2CreateBody(world, &body), &def, &ball);
        game_box2d3_set_object(&adapter, shape, objects[i]);
    }
    b2World_Step(world, 1.0F / 60, 4);
}
