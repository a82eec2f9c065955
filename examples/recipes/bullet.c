/* Objects with one owner pass through each other. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

enum { ALICE = 1, BOB };

int main(void) {
    layerc_object alice = {.layer = GAME_LAYER_PLAYER, .owner = ALICE};
    layerc_object bob = {.layer = GAME_LAYER_PLAYER, .owner = BOB};
    layerc_object shot = {.layer = GAME_LAYER_BULLET, .owner = ALICE};
    assert(game_object_pair(&shot, &alice, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&shot, &bob, game_ignore_flags) == LAYERC_COLLISION);

    layerc_object car = {.layer = GAME_LAYER_CAR};
    assert(game_object_pair(&car, &bob, game_ignore_flags) == LAYERC_COLLISION);
    car.owner = BOB; /* he gets in */
    assert(game_object_pair(&car, &bob, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&car, &alice, game_ignore_flags) == LAYERC_COLLISION);
    return 0;
}
