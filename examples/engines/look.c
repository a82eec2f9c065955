/* Chipmunk: three rays look through glass, then smoke, at a wall. Filters are all that it takes. */
#include "sight_chipmunk.h"

#include <stdio.h>

static const char *first_hit(cpSpace *space, unsigned query) {
    cpShapeFilter filter = sight_chipmunk_query_filter(query);
    cpShape *hit = cpSpaceSegmentQueryFirst(space, cpv(-5, 0), cpv(15, 0), 0, filter, NULL);
    return hit ? sight_layer_name((unsigned)cpShapeGetCollisionType(hit)) : "nothing";
}

int main(void) {
    cpSpace *space = cpSpaceNew();
    cpShape *shapes[SIGHT_NUM_LAYERS];
    for (unsigned layer = 0; layer < SIGHT_NUM_LAYERS; layer++) {
        shapes[layer] = cpCircleShapeNew(cpSpaceGetStaticBody(space), 1, cpv(3 * layer, 0));
        cpShapeSetFilter(shapes[layer], sight_chipmunk_layer_filter(layer));
        cpShapeSetCollisionType(shapes[layer], layer);
        cpSpaceAddShape(space, shapes[layer]);
    }
    printf("sight: %s; gunfire: %s; radio: %s\n", first_hit(space, SIGHT_SET_SIGHT),
           first_hit(space, SIGHT_SET_GUNFIRE), first_hit(space, SIGHT_SET_RADIO));

    cpSpaceFree(space);
    for (unsigned layer = 0; layer < SIGHT_NUM_LAYERS; layer++) {
        cpShapeFree(shapes[layer]);
    }
    return 0;
}
