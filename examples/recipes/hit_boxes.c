/* An event says which handler a pair goes to, and which of the two is the hit box. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

int main(void) {
    layerc_event event = game_layer_event(GAME_LAYER_HURT_BOX, GAME_LAYER_HIT_BOX);
    assert(event.id == GAME_EVENT_HIT && event.swapped);
    assert(!game_layer_event(GAME_LAYER_HIT_BOX, GAME_LAYER_HURT_BOX).swapped);
    assert(game_layer_event(GAME_LAYER_PLAYER, GAME_LAYER_WORLD).id == LAYERC_NO_EVENT);
    return 0;
}
