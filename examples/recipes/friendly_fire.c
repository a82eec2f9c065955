/* An object joins a team through its `group`, and the match passes its options to the lookup. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

enum { ALICE = 1, BOB, CAROL };

static bool hits(const layerc_object *a, const layerc_object *b, unsigned options) {
    return game_object_outcome(a, b, game_ignore_flags, options) == LAYERC_COLLISION;
}

int main(void) {
    layerc_object shot = {.layer = GAME_LAYER_BULLET, .group = GAME_GROUP_RED, .owner = ALICE};
    layerc_object alice = {.layer = GAME_LAYER_SOLDIER, .group = GAME_GROUP_RED, .owner = ALICE};
    layerc_object mate = {.layer = GAME_LAYER_SOLDIER, .group = GAME_GROUP_RED, .owner = BOB};
    layerc_object foe = {.layer = GAME_LAYER_SOLDIER, .group = GAME_GROUP_BLUE, .owner = CAROL};
    assert(hits(&alice, &mate, GAME_DEFAULT_OPTIONS));
    assert(hits(&shot, &foe, GAME_DEFAULT_OPTIONS));
    assert(!hits(&shot, &mate, GAME_DEFAULT_OPTIONS));

    assert(hits(&shot, &mate, GAME_OPTION_FRIENDLY_FIRE));
    assert(!hits(&shot, &alice, GAME_OPTION_FRIENDLY_FIRE));
    return 0;
}
