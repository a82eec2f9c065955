/* The scene of scene.h in Chipmunk. */
#include "game_chipmunk.h"
#include "things.h"

static cpSpace *space;
static cpShape *shapes[THINGS];
static int begun;

static void step(void) {
    cpSpaceStep(space, 1.0 / 60);
}

static bool mates_are_solved(void) {
    return cpBodyGetPosition(cpShapeGetBody(shapes[MATE])).x > 0.6;
}

#define E(name) game_chipmunk_##name
#define CONSTANT(name) GAME_CHIPMUNK_##name
#define SHAPE(thing) shapes[thing]
#define HANDLE(thing) shapes[thing]
#define CATEGORY categories
#define MASK mask
#include "scene.h"

static layerc_object *object_of(cpShape *shape, void *context) {
    (void)context;
    return cpShapeGetUserData(shape);
}

static void on_overlap(cpShape *a, cpShape *b, layerc_interaction outcome, void *context) {
    CHECK(a != b);
    count_overlap(outcome, context);
}

static cpBool begin(cpArbiter *arbiter, cpSpace *where, void *data) {
    (void)arbiter, (void)where, (void)data;
    return ++begun > 0;
}

int main(void) {
    static game_chipmunk_adapter adapter;
    static game_chipmunk_handler saved;
    const game_chipmunk_hooks hooks = {object_of, on_overlap, &overlaps};
    space = cpSpaceNew();
    game_chipmunk_install(&adapter, space, &hooks);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, HERO + 1, MATE + 1);
    handler->beginFunc = begin;
    game_chipmunk_wrap(&adapter, handler, &saved);
    for (unsigned i = 0; i < THINGS; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 1));
        cpBodySetPosition(body, cpv(starts[i], 0));
        shapes[i] = cpSpaceAddShape(space, cpCircleShapeNew(body, 1, cpvzero));
        cpShapeSetUserData(shapes[i], &objects[i]);
        cpShapeSetCollisionType(shapes[i], i + 1);
    }
    play(&adapter);
    CHECK(begun == 1 && GAME_CHIPMUNK_RAY_BIT == 0x80000000U);
    return 0;
}
