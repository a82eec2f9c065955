/* The scene of scene.h in ODE. It only looks for contacts, in each of the two ways by turns. */
#include "game_ode.h"
#include "things.h"

static game_ode_adapter installed;
static dSpaceID space;
static dGeomID geoms[THINGS];
static int turn, solved[2];

static void step(void) {
    turn = !turn;
    if (turn) {
        game_ode_collide(&installed);
    } else {
        dSpaceCollide(space, &installed, game_ode_near_callback);
    }
}

static bool mates_are_solved(void) {
    CHECK(solved[0] == solved[1]);
    return solved[0] > 0;
}

#define E(name) game_ode_##name
#define CONSTANT(name) GAME_ODE_##name
#define SHAPE(thing) geoms[thing]
#define HANDLE(thing) geoms[thing]
#define CATEGORY category
#define MASK collide
#include "scene.h"

static layerc_object *object_of(dGeomID geom, void *context) {
    (void)context;
    return dGeomGetData(geom);
}

static void on_overlap(dGeomID a, dGeomID b, layerc_interaction outcome, void *context) {
    CHECK(a != b);
    count_overlap(outcome, context);
}

static void near_callback(void *context, dGeomID a, dGeomID b) {
    CHECK(context == &overlaps && a != geoms[COIN] && b != geoms[COIN]);
    solved[turn]++;
}

int main(void) {
    const game_ode_hooks hooks = {object_of, on_overlap, &overlaps, near_callback};
    const game_ode_filter filter = game_ode_layer_filter(GAME_LAYER_WORLD);
    dInitODE();
    dWorldID world = dWorldCreate();
    space = dSimpleSpaceCreate(NULL);
    game_ode_install(&installed, space, &hooks);
    for (int i = 0; i < THINGS; i++) {
        geoms[i] = dCreateSphere(space, 1);
        dGeomSetBody(geoms[i], dBodyCreate(world));
        dGeomSetPosition(geoms[i], starts[i], 0, 0);
        dGeomSetData(geoms[i], &objects[i]);
    }
    play(&installed);
    CHECK(filter.category == 1);
    return 0;
}
