/* A ray cast asks the query which layers stop it. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

/* `hits` holds the layers of the shapes along a ray, nearest first. */
static unsigned first_seen(const game_layer_id *hits, unsigned count) {
    unsigned i = 0;
    while (i < count && !game_in_set(GAME_SET_SIGHT, hits[i])) {
        i++;
    }
    return i;
}

int main(void) {
    const game_layer_id hits[] = {GAME_LAYER_GLASS, GAME_LAYER_SMOKE, GAME_LAYER_GUARD};
    assert(first_seen(hits, 3) == 1); /* through the glass, but not through the smoke */
    return 0;
}
