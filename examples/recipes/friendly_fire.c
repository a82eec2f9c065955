/* One prefab serves every team, and the match keeps its own copy of the ignore flags. */
#include "game.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

static layerc_object spawn(unsigned shape, game_group_id team) {
    layerc_object object = game_shape_object(shape, 0);
    object.group = team;
    return object;
}

int main(void) {
    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);

    layerc_object shot = spawn(GAME_SHAPE_ROUND, GAME_GROUP_RED);
    layerc_object mate = spawn(GAME_SHAPE_TROOPER, GAME_GROUP_RED);
    layerc_object foe = spawn(GAME_SHAPE_TROOPER, GAME_GROUP_BLUE);
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_NONE);
    assert(game_object_pair(&shot, &foe, flags) == LAYERC_COLLISION);

    flags[GAME_GROUP_RED] = flags[GAME_GROUP_BLUE] = false; /* friendly fire is on */
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &foe, flags) == LAYERC_COLLISION);
    return 0;
}
