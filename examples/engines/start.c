/* Box2D 3: a player falls through a coin onto the ground, with its own shot inside it. */
#include "game_box2d3.h"

#include <stdio.h>

typedef struct {
    layerc_object object;
    b2ShapeId shape;
    bool is_collected;
} Entity;

static layerc_object *object_of(b2ShapeId shape, void *context) {
    Entity *entity = b2Shape_GetUserData(shape);
    (void)context;
    return entity ? &entity->object : NULL;
}

static void on_overlap(b2ShapeId a, b2ShapeId b, layerc_interaction outcome, void *context) {
    Entity *first = b2Shape_GetUserData(a);
    Entity *coin = first->object.layer == GAME_LAYER_COIN ? first : b2Shape_GetUserData(b);
    coin->is_collected = outcome == LAYERC_SENSOR;
    (void)context;
}

static void spawn(game_box2d3_adapter *adapter, b2WorldId world, Entity *entity, b2BodyType type,
                  float height, layerc_object object) {
    b2BodyDef body = b2DefaultBodyDef();
    b2ShapeDef shape = b2DefaultShapeDef();
    b2Polygon box = b2MakeSquare(0.5F);
    body.type = type;
    body.position.y = height;
    shape.userData = entity;
    entity->shape = b2CreatePolygonShape(b2CreateBody(world, &body), &shape, &box);
    game_box2d3_set_object(adapter, entity->shape, object);
}

static float height_of(const Entity *entity) {
    return b2Body_GetPosition(b2Shape_GetBody(entity->shape)).y;
}

int main(void) {
    b2WorldDef world_def = b2DefaultWorldDef();
    b2WorldId world = b2CreateWorld(&world_def);
    game_box2d3_adapter adapter;
    game_box2d3_hooks hooks = {.object_of = object_of, .on_overlap = on_overlap};
    game_box2d3_install(&adapter, world, &hooks);

    Entity ground = {0}, coin = {0}, player = {0}, shot = {0};
    spawn(&adapter, world, &ground, b2_staticBody, 0, (layerc_object){.layer = GAME_LAYER_WORLD});
    spawn(&adapter, world, &coin, b2_staticBody, 3, (layerc_object){.layer = GAME_LAYER_COIN});
    spawn(&adapter, world, &player, b2_dynamicBody, 5,
          (layerc_object){.layer = GAME_LAYER_PLAYER, .owner = 1});
    spawn(&adapter, world, &shot, b2_dynamicBody, 5,
          (layerc_object){.layer = GAME_LAYER_SHOT, .owner = 1});
    for (int step = 0; step < 120; step++) {
        b2World_Step(world, 1.0F / 60, 4);
    }

    b2QueryFilter sight = game_box2d3_query_filter(GAME_SET_SIGHT);
    b2RayResult seen = b2World_CastRayClosest(world, (b2Vec2){0, 9}, (b2Vec2){0, -9}, sight);
    printf("coin %s; player at %.1f, shot at %.1f; from above: %s\n",
           coin.is_collected ? "collected" : "missed", height_of(&player), height_of(&shot),
           seen.hit ? game_layer_name(object_of(seen.shapeId, NULL)->layer) : "nothing");
    b2DestroyWorld(world);
    return 0;
}
