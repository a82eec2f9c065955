/* A one-way platform, by changing an object's layer or by editing a filter. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

static game_layer_id player_layer(bool rising, bool holds_down) {
    return rising || holds_down ? GAME_LAYER_PASSING : GAME_LAYER_PLAYER;
}

static bool platform_holds(bool rising, bool holds_down) {
    layerc_object player = {.layer = player_layer(rising, holds_down)};
    layerc_object platform = {.layer = GAME_LAYER_PLATFORM};
    return game_object_pair(&player, &platform, game_ignore_flags) == LAYERC_COLLISION;
}

int main(void) {
    assert(!platform_holds(true, false)); /* jump up through it */
    assert(platform_holds(false, false)); /* land on it */
    assert(!platform_holds(false, true)); /* drop down */

    /* With filters, the second layer is not needed. */
    layerc_filter player = game_layer_filter(GAME_LAYER_PLAYER);
    layerc_filter platform = game_layer_filter(GAME_LAYER_PLATFORM);
    assert(layerc_filter_pair(&player, &platform) == LAYERC_COLLISION);
    player.collide.mask = layerc_without(player.collide.mask, GAME_LAYER_PLATFORM);
    assert(layerc_filter_pair(&player, &platform) == LAYERC_NONE);
    return 0;
}
