/* Chipmunk: a player touches a coin. */
#include "game_chipmunk.h"

#include <stdio.h>

static layerc_object *object_of(cpShape *shape, void *context) {
    (void)context;
    return cpShapeGetUserData(shape);
}

int main(void) {
    static game_chipmunk_adapter adapter;
    static game_chipmunk_pair_slot slots[64];
    layerc_object objects[] = {{.layer = GAME_LAYER_COIN}, {.layer = GAME_LAYER_PLAYER}};
    cpSpace *space = cpSpaceNew();
    game_chipmunk_install(&adapter, space, &(game_chipmunk_hooks){.object_of = object_of});
    game_chipmunk_track(&adapter, slots, 64);
    for (int i = 0; i < 2; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 1));
        cpShape *shape = cpSpaceAddShape(space, cpCircleShapeNew(body, 1, cpvzero));
        cpShapeSetUserData(shape, &objects[i]);
        game_chipmunk_set_object(&adapter, shape, objects[i]);
    }
    cpSpaceStep(space, 1.0 / 60);
    for (game_chipmunk_contact contact; game_chipmunk_next_contact(&adapter, &contact);) {
        if (contact.event == GAME_EVENT_PICKUP && contact.began) {
            puts("collected");
        }
    }
}
