/* engine.h in Chipmunk. */
#include "engine.h"

static cpSpace *space;

static layerc_object *object_of(cpShape *shape, void *context) { /* glue */
    (void)context;                                               /* glue */
    return cpShapeGetUserData(shape);                            /* glue */
}

void open_world(shooter_chipmunk_adapter *adapter) {
    space = cpSpaceNew();
    cpSpaceSetSleepTimeThreshold(space, 0.5);
    cpSpaceSetIdleSpeedThreshold(space, 0.05);
    shooter_chipmunk_install(adapter, space, &(shooter_chipmunk_hooks){.object_of = object_of});
}

void step_world(float seconds) {
    cpSpaceStep(space, seconds);
}

void close_world(void) {
    cpSpaceFree(space);
}

Shape add_shape(void *user_data, Point at, Point half) {
    cpBody *body = half.y > 0 ? cpBodyNewStatic() : cpBodyNew(half.x * half.x, INFINITY);
    cpBodySetPosition(cpSpaceAddBody(space, body), cpv(at.x, at.y));
    cpShape *shape = half.y > 0 ? cpBoxShapeNew(body, 2 * half.x, 2 * half.y, 0)
                                : cpCircleShapeNew(body, half.x, cpvzero);
    cpShapeSetUserData(shape, user_data);
    return cpSpaceAddShape(space, shape);
}

void remove_shape(Shape shape) {
    cpBody *body = cpShapeGetBody(shape);
    cpSpaceRemoveShape(space, shape);
    cpSpaceRemoveBody(space, body);
    cpShapeFree(shape);
    cpBodyFree(body);
}

void *user_data_of(Shape shape) {
    return cpShapeGetUserData(shape);
}

Point position_of(Shape shape) {
    cpVect at = cpBodyGetPosition(cpShapeGetBody(shape));
    return (Point){(float)at.x, (float)at.y};
}

/* Setting it wakes the body, so one that is to stay still is left alone. */
void set_velocity(Shape shape, Point velocity) {
    cpVect wanted = cpv(velocity.x, velocity.y);
    if (!cpveql(cpBodyGetVelocity(cpShapeGetBody(shape)), wanted)) {
        cpBodySetVelocity(cpShapeGetBody(shape), wanted);
    }
}
