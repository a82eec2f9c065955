/* Both sides of a pair follow from one rule, and no number is typed. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

int main(void) {
    layerc_filter ghost = game_layer_filter(GAME_LAYER_GHOST);
    layerc_filter world = game_layer_filter(GAME_LAYER_WORLD);
    assert(!layerc_has(ghost.collide.mask, GAME_LAYER_WORLD));
    assert(!layerc_has(world.collide.mask, GAME_LAYER_GHOST));

    /* GAME_LAYER_* are ids and GAME_MASK_* are masks. layerc_bit turns the one into the other. */
    layerc_mask walkers = layerc_with(layerc_bit(GAME_LAYER_PLAYER), GAME_LAYER_ENEMY);
    assert(walkers == GAME_MASK_WALKERS);
    assert(!layerc_intersects(GAME_MASK_WALKERS, ghost.collide.category));
    return 0;
}
