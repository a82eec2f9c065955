#include "game.h"

#include <stdio.h>

int main(void) {
    static const char *const outcomes[] = {"none", "collision", "fluid", "sensor"};
    for (unsigned other = 0; other < GAME_NUM_LAYERS; other++) {
        layerc_interaction outcome = game_layer_pair(GAME_LAYER_PLAYER, other);
        printf("player with %s: %s\n", game_layer_name(other), outcomes[outcome]);
    }
    return 0;
}
