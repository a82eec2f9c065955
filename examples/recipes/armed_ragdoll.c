/* A soldier's bones and shots have one owner, and only the bones still hit each other. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

enum { ALICE = 1, BOB, CAROL };

static layerc_object bone(unsigned shape, uint32_t soldier, game_group_id team) {
    layerc_object object = game_shape_object(shape, soldier);
    object.group = team;
    object.owner = soldier;
    return object;
}

int main(void) {
    layerc_object skull = bone(GAME_SHAPE_SOLDIER_HEAD_SKULL, ALICE, GAME_GROUP_RED);
    layerc_object chest = bone(GAME_SHAPE_SOLDIER_TORSO_CHEST, ALICE, GAME_GROUP_RED);
    layerc_object fist = bone(GAME_SHAPE_SOLDIER_HAND_FIST, ALICE, GAME_GROUP_RED);
    layerc_object mate = bone(GAME_SHAPE_SOLDIER_HEAD_SKULL, BOB, GAME_GROUP_RED);
    layerc_object foe = bone(GAME_SHAPE_SOLDIER_HEAD_SKULL, CAROL, GAME_GROUP_BLUE);
    assert(game_object_pair(&fist, &skull, game_ignore_flags) == LAYERC_COLLISION);
    assert(game_object_pair(&fist, &chest, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&fist, &mate, game_ignore_flags) == LAYERC_COLLISION);

    layerc_object shot = {.layer = GAME_LAYER_BULLET, .group = GAME_GROUP_RED, .owner = ALICE};
    assert(game_object_pair(&shot, &skull, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&shot, &mate, game_ignore_flags) == LAYERC_NONE);
    assert(game_object_pair(&shot, &foe, game_ignore_flags) == LAYERC_COLLISION);
    return 0;
}
