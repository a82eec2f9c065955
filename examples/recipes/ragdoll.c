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
    assert(game_shape_pair(chest, 0, skull, 0) == LAYERC_COLLISION); /* not one instance */

    /* One owner, or one group with `ignore`, stops even bones that have no joint. */
    layerc_object head = game_shape_object(skull, ALICE);
    layerc_object fist = game_shape_object(GAME_SHAPE_RAGDOLL_FOREARM_FIST, ALICE);
    assert(game_object_pair(&fist, &head, game_ignore_flags) == LAYERC_COLLISION);
    fist.owner = head.owner = ALICE;
    assert(game_object_pair(&fist, &head, game_ignore_flags) == LAYERC_NONE);
    fist.owner = head.owner = 0;
    fist.group = head.group = GAME_GROUP_SQUAD;
    assert(game_object_pair(&fist, &head, game_ignore_flags) == LAYERC_NONE);
    return 0;
}
