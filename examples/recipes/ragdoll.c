/* An instance number tells one ragdoll from another. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

enum { ALICE = 1, BOB };

int main(void) {
    unsigned chest = GAME_SHAPE_RAGDOLL_TORSO_CHEST;
    unsigned skull = GAME_SHAPE_RAGDOLL_HEAD_SKULL;
    assert(game_shape_pair(chest, ALICE, skull, ALICE) == LAYERC_NONE);
    assert(game_shape_pair(chest, ALICE, skull, BOB) == LAYERC_COLLISION);
    return 0;
}
