/* ODE: a player touches a coin. */
#include "game_ode.h"

#include <stdio.h>

static layerc_object *object_of(dGeomID geom, void *context) {
    (void)context;
    return dGeomGetData(geom);
}

static void on_overlap(dGeomID a, dGeomID b, layerc_interaction outcome, void *context) {
    (void)a, (void)b, (void)outcome, (void)context;
    puts("collected");
}

int main(void) {
    static game_ode_adapter adapter;
    layerc_object objects[] = {{.layer = GAME_LAYER_COIN}, {.layer = GAME_LAYER_PLAYER}};
    dInitODE();
    dSpaceID space = dHashSpaceCreate(NULL);
    game_ode_hooks hooks = {.object_of = object_of, .on_overlap = on_overlap};
    game_ode_install(&adapter, space, &hooks);
    for (int i = 0; i < 2; i++) {
        dGeomID geom = dCreateSphere(space, 1);
        dGeomSetData(geom, &objects[i]);
        game_ode_set_object(&adapter, geom, objects[i]);
    }
    game_ode_collide(&adapter);
}
