/* One prefab serves every team, and the match keeps its own copy of the ignore flags. */
#include "game.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

enum { ALICE = 1, BOB, CAROL };

static layerc_object spawn(unsigned shape, game_group_id group, uint32_t player) {
    layerc_object object = game_shape_object(shape, 0);
    object.group = group;
    object.owner = player;
    return object;
}

int main(void) {
    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);

    layerc_object shot = spawn(GAME_SHAPE_ROUND, GAME_GROUP_RED, ALICE);
    layerc_object shooter = spawn(GAME_SHAPE_TROOPER, GAME_GROUP_RED_MEN, ALICE);
    layerc_object mate = spawn(GAME_SHAPE_TROOPER, GAME_GROUP_RED_MEN, BOB);
    layerc_object foe = spawn(GAME_SHAPE_TROOPER, GAME_GROUP_BLUE_MEN, CAROL);
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_NONE);
    assert(game_object_pair(&shooter, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &foe, flags) == LAYERC_COLLISION);

    flags[GAME_GROUP_RED] = flags[GAME_GROUP_BLUE] = false; /* friendly fire is on */
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &shooter, flags) == LAYERC_NONE);
    assert(game_object_pair(&shooter, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &foe, flags) == LAYERC_COLLISION);
    return 0;
}
