#include "game.h"

#include <stdio.h>

int main(void) {
    for (unsigned layer = 0; layer < GAME_NUM_LAYERS; layer++) {
        if (game_layer_pair(GAME_LAYER_COIN, layer) == LAYERC_SENSOR) {
            printf("%s picks up coins\n", game_layer_name(layer));
        }
    }
    return 0;
}
