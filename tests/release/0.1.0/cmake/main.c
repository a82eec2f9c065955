/* Reads two rule files through a library that holds their tables. */
#include "first.h"
#include "trap_query.h"

int main(void) {
    return first_layer_pair(FIRST_LAYER_COIN, FIRST_LAYER_PLAYER) != LAYERC_SENSOR ||
           trap_query_layer_pair(TRAP_QUERY_LAYER_WALL, TRAP_QUERY_LAYER_PANEL) != LAYERC_NONE;
}
