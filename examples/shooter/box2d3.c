/* engine.h in Box2D 3.1. */
#include "engine.h"

static b2WorldId world;

static layerc_object *object_of(b2ShapeId shape, void *context) { /* glue */
    (void)context;                                                /* glue */
    return b2Shape_GetUserData(shape);                            /* glue */
}

void open_world(shooter_box2d3_adapter *adapter) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = b2Vec2_zero;
    world = b2CreateWorld(&def);
    shooter_box2d3_install(adapter, world, &(shooter_box2d3_hooks){.object_of = object_of});
}

void step_world(float seconds) {
    b2World_Step(world, seconds, 4);
}

void close_world(void) {
    b2DestroyWorld(world);
}

Shape add_shape(void *user_data, Point at, Point half) {
    b2BodyDef body = b2DefaultBodyDef();
    b2ShapeDef def = b2DefaultShapeDef();
    body.type = half.y > 0 ? b2_staticBody : b2_dynamicBody;
    body.position = (b2Vec2){at.x, at.y};
    body.fixedRotation = true;
    def.userData = user_data;
    def.material.friction = 0;
    if (half.y > 0) {
        b2Polygon box = b2MakeBox(half.x, half.y);
        return b2CreatePolygonShape(b2CreateBody(world, &body), &def, &box);
    }
    return b2CreateCircleShape(b2CreateBody(world, &body), &def, &(b2Circle){.radius = half.x});
}

void remove_shape(Shape shape) {
    b2DestroyBody(b2Shape_GetBody(shape));
}

void *user_data_of(Shape shape) {
    return b2Shape_GetUserData(shape);
}

Point position_of(Shape shape) {
    b2Vec2 at = b2Body_GetPosition(b2Shape_GetBody(shape));
    return (Point){at.x, at.y};
}

void set_velocity(Shape shape, Point velocity) {
    b2Body_SetLinearVelocity(b2Shape_GetBody(shape), (b2Vec2){velocity.x, velocity.y});
}
