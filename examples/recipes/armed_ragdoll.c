/* Local groups decide within one soldier, and the `group` field between soldiers. */
#include "game.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

enum { ALICE = 1, BOB };

static layerc_object spawn(unsigned shape, uint32_t instance, game_group_id group) {
    layerc_object object = game_shape_object(shape, instance);
    object.group = group;
    return object;
}

int main(void) {
    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);

    layerc_object skull = spawn(GAME_SHAPE_SOLDIER_HEAD_SKULL, ALICE, GAME_GROUP_RED_MEN);
    layerc_object fist = spawn(GAME_SHAPE_SOLDIER_HAND_FIST, ALICE, GAME_GROUP_RED_MEN);
    layerc_object shot = spawn(GAME_SHAPE_SOLDIER_SHOT_ROUND, ALICE, GAME_GROUP_RED);
    layerc_object mate = spawn(GAME_SHAPE_SOLDIER_HEAD_SKULL, BOB, GAME_GROUP_RED_MEN);
    assert(game_object_pair(&fist, &skull, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&fist, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &skull, flags) == LAYERC_NONE);
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_NONE);

    flags[GAME_GROUP_RED] = false; /* friendly fire is on */
    assert(game_object_pair(&shot, &mate, flags) == LAYERC_COLLISION);
    assert(game_object_pair(&shot, &skull, flags) == LAYERC_NONE);
    assert(game_object_pair(&fist, &skull, flags) == LAYERC_COLLISION);

    /* `bones` keeps self-collision even in a team whose members pass through each other. */
    skull.group = fist.group = mate.group = GAME_GROUP_RED;
    assert(game_object_pair(&fist, &mate, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&fist, &skull, game_ignore_flags) == LAYERC_COLLISION);
    return 0;
}
