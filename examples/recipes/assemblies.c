/* Each assembly costs an instance number, and no layer, group or bit. */
#include "game.h"

#undef NDEBUG
#include <assert.h>

int main(void) {
    unsigned tray = GAME_SHAPE_CART_FRAME_TRAY;
    unsigned rim = GAME_SHAPE_CART_WHEEL_RIM;
    for (uint32_t cart = 1; cart <= 1000000; cart++) {
        assert(game_shape_pair(tray, cart, rim, cart) == LAYERC_NONE);
        assert(game_shape_pair(tray, cart, rim, cart + 1) == LAYERC_COLLISION);
    }
    return 0;
}
