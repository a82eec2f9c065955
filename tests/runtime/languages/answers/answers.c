/* Answers the questions of vectors.py with the C lookups. Its neighbours do the same in the other
 * languages, and must print the same. */
#include "game.h"
#include "layerc_rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned next_number(char **rest) {
    return (unsigned)strtoul(*rest, rest, 10);
}

static layerc_object next_object(char **rest) {
    layerc_object object;
    object.shape = (uint16_t)next_number(rest);
    object.layer = (uint16_t)next_number(rest);
    object.group = (uint16_t)next_number(rest);
    object.sensor = next_number(rest) != 0;
    object.fluid = next_number(rest) != 0;
    object.instance = next_number(rest);
    object.owner = next_number(rest);
    return object;
}

static void answer(char *rest) {
    const layerc_rules *rules = game_layer_rules();
    layerc_object a = next_object(&rest);
    layerc_object b = next_object(&rest);
    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);
    unsigned toggled = next_number(&rest);
    flags[toggled] = toggled != 0 && !flags[toggled];
    unsigned options = next_number(&rest);
    unsigned set = next_number(&rest);
    bool has_set = set + 1 <= GAME_NUM_SETS;
    layerc_event event = game_layer_event(a.layer, b.layer);
    printf("%d %d %d %d %d %d %d %d %d %d ", (int)game_object_outcome(&a, &b, flags, options),
           (int)game_object_response(&a, &b, flags, options),
           (int)game_object_pair(&a, &b, game_ignore_flags), (int)game_layer_pair(a.layer, b.layer),
           (int)game_layer_response(a.layer, b.layer), event.id, event.swapped,
           has_set && game_in_set(set, a.layer), game_group_team(a.group),
           (int)game_shape_pair(a.shape, a.instance, b.shape, b.instance));
    const char *shape = game_shape_name(a.shape);
    const char *layer = game_layer_name(a.layer);
    printf("%s,%s,%s,%s,%s %d %d\n", layer, game_group_name(a.group), shape,
           layerc_set_name(rules, (int)set), layerc_event_name(rules, event.id),
           layerc_find_layer(rules, layer), layerc_find_shape(rules, shape));
}

int main(void) {
    printf("0x%016" PRIx64 " %d %d %d %d %u\n", GAME_FINGERPRINT, GAME_NUM_LAYERS, GAME_NUM_SETS,
           GAME_NUM_GROUPS, GAME_NUM_SHAPES, GAME_DEFAULT_OPTIONS);
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        answer(line);
    }
    return 0;
}
