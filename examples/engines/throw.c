/* Chipmunk: one shape passes through an enemy, which it senses, and stops at a wall. */
#include "spear_chipmunk.h"

#include <stdio.h>

static layerc_object *object_of(cpShape *shape, void *context) {
    (void)context;
    return cpShapeGetUserData(shape);
}

static void on_overlap(cpShape *a, cpShape *b, layerc_interaction outcome, void *is_wounded) {
    *(bool *)is_wounded = outcome == LAYERC_SENSOR;
    (void)a;
    (void)b;
}

int main(void) {
    enum { SPEAR, ENEMY, WALL, COUNT };
    layerc_object objects[COUNT] = {
        {.layer = SPEAR_LAYER_SPEAR}, {.layer = SPEAR_LAYER_ENEMY}, {.layer = SPEAR_LAYER_WALL}};
    cpBody *bodies[COUNT] = {cpBodyNew(1, 1), cpBodyNew(1, 1), cpBodyNewStatic()};
    cpShape *shapes[COUNT];
    cpSpace *space = cpSpaceNew();

    bool is_wounded = false;
    spear_chipmunk_adapter adapter;
    spear_chipmunk_hooks hooks = {object_of, on_overlap, &is_wounded};
    spear_chipmunk_install(&adapter, space, &hooks);

    for (int i = 0; i < COUNT; i++) {
        cpBodySetPosition(cpSpaceAddBody(space, bodies[i]), cpv(4 * i, 0));
        shapes[i] = cpSpaceAddShape(space, cpCircleShapeNew(bodies[i], 0.5, cpvzero));
        cpShapeSetUserData(shapes[i], &objects[i]);
        spear_chipmunk_set_object(&adapter, shapes[i], objects[i]);
    }
    cpBodySetVelocity(bodies[SPEAR], cpv(6, 0));
    for (int step = 0; step < 120; step++) {
        cpSpaceStep(space, 1.0 / 60);
    }
    printf("enemy %s, still at %.0f; spear at %.0f, before the wall at 8\n",
           is_wounded ? "wounded" : "unhurt", cpBodyGetPosition(bodies[ENEMY]).x,
           cpBodyGetPosition(bodies[SPEAR]).x);

    cpSpaceFree(space);
    for (int i = 0; i < COUNT; i++) {
        cpShapeFree(shapes[i]);
        cpBodyFree(bodies[i]);
    }
    return 0;
}
