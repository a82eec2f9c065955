/* Holds four ways to one answer against each other on random objects: the generated functions, the
 * compiled-in layerc_rules, one from layerc_compile, and one that keeps the ids of earlier.layers.
 * Then it prints layerc_why for each pair on standard input: two objects as "shape layer group
 * instance owner", and the options. */
#include "game.h"
#include "layerc_compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 20000, LINE_BYTES = 4000 };

static unsigned below(unsigned bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(state >> 33) % bound;
}

static layerc_object random_object(unsigned near_shape) {
    layerc_object object = game_shape_object((near_shape + below(6)) % GAME_NUM_SHAPES, below(3));
    object.layer = (uint16_t)(below(2) ? below(GAME_NUM_LAYERS) : object.layer);
    object.group = (uint16_t)(below(2) ? below(GAME_NUM_GROUPS) : object.group);
    object.sensor = below(4) == 0;
    object.fluid = below(4) == 0;
    object.owner = below(3);
    return object;
}

static bool agrees(const layerc_rules *rules, const layerc_object *a, const layerc_object *b,
                   const bool *flags, unsigned options) {
    char line[LINE_BYTES];
    char compiled_in[LINE_BYTES];
    layerc_why(rules, a, b, flags, options, line, sizeof line);
    layerc_why(game_layer_rules(), a, b, flags, options, compiled_in, sizeof compiled_in);
    layerc_interaction outcome = game_object_outcome(a, b, flags, options);
    const char *name = layerc_interaction_name(outcome);
    layerc_event event = layerc_rules_event(rules, a->layer, b->layer);
    return layerc_rules_outcome(rules, a, b, flags, options) == outcome &&
           layerc_rules_response(rules, a, b, flags, options) ==
               game_object_response(a, b, flags, options) &&
           event.id == game_layer_event(a->layer, b->layer).id &&
           event.swapped == game_layer_event(a->layer, b->layer).swapped &&
           layerc_impl_group_mrca(rules, a->group, b->group) == game_mrca(a->group, b->group) &&
           layerc_rules_group_team(rules, a->group) == game_group_team(a->group) &&
           layerc_rules_shape_object(rules, a->shape, 1).group ==
               game_shape_object(a->shape, 1).group &&
           (!game_is_shape(a->shape) ||
            layerc_find_shape(rules, game_shape_name(a->shape)) == a->shape) &&
           strncmp(line, name, strlen(name)) == 0 && strcmp(line, compiled_in) == 0;
}

static unsigned count_differences(const layerc_rules *loaded) {
    static bool flags[GAME_NUM_GROUPS];
    unsigned differences = layerc_rules_fingerprint(loaded) != GAME_FINGERPRINT;
    differences += memcmp(layerc_rules_ignore_flags(loaded), game_ignore_flags, sizeof flags) != 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        layerc_object a = random_object(below(GAME_NUM_SHAPES));
        layerc_object b = random_object(a.shape);
        b.group = below(4) == 0 ? a.group : b.group;
        unsigned toggled = below(GAME_NUM_GROUPS);
        flags[toggled] = toggled != LAYERC_NO_GROUP && below(3) == 0;
        differences += !agrees(round % 2 ? loaded : game_layer_rules(), &a, &b, flags, below(256));
    }
    return differences;
}

/* The id in other rules of the thing with this name. A nameless one is "none". */
static uint16_t id_in(const layerc_rules *rules, int (*find)(const layerc_rules *, const char *),
                      const char *name) {
    return (uint16_t)(*name ? find(rules, name) : 0);
}

static layerc_object object_in(const layerc_rules *rules, layerc_object object) {
    object.layer = id_in(rules, layerc_find_layer, game_layer_name(object.layer));
    object.group = id_in(rules, layerc_find_group, game_group_name(object.group));
    object.shape = id_in(rules, layerc_find_shape, game_shape_name(object.shape));
    return object;
}

static bool agrees_by_name(const layerc_rules *rules, layerc_object a, layerc_object b,
                           unsigned options) {
    const layerc_rules *own = game_layer_rules();
    layerc_object first = object_in(rules, a);
    layerc_object second = object_in(rules, b);
    unsigned moved = 0;
    for (unsigned bit = 1; bit <= options; bit *= 2) {
        moved |= id_in(rules, layerc_find_option, layerc_option_name(own, (int)(options & bit)));
    }
    char line[LINE_BYTES];
    char compiled_in[LINE_BYTES];
    layerc_why(rules, &first, &second, NULL, moved, line, sizeof line);
    layerc_why(own, &a, &b, NULL, options, compiled_in, sizeof compiled_in);
    layerc_event event = layerc_rules_event(rules, first.layer, second.layer);
    layerc_event own_event = game_layer_event(a.layer, b.layer);
    return strcmp(line, compiled_in) == 0 && event.swapped == own_event.swapped &&
           event.id == id_in(rules, layerc_find_event, layerc_event_name(own, own_event.id)) &&
           layerc_rules_response(rules, &first, &second, NULL, moved) ==
               game_object_response(&a, &b, game_ignore_flags, options);
}

static unsigned count_differences_by_name(const layerc_rules *renumbered) {
    unsigned differences = 0;
    for (unsigned round = 0; round < ROUNDS / 4; round++) {
        layerc_object a = random_object(below(GAME_NUM_SHAPES));
        layerc_object b = random_object(a.shape);
        differences += game_is_layer(a.layer) && game_is_layer(b.layer) &&
                       !agrees_by_name(renumbered, a, b, below(256));
    }
    return differences;
}

static unsigned next_number(char **text) {
    return (unsigned)strtoul(*text, text, 10);
}

static layerc_object next_object(char **text) {
    layerc_object object = game_shape_object(next_number(text), 0);
    object.layer = (uint16_t)next_number(text);
    object.group = (uint16_t)next_number(text);
    object.instance = next_number(text);
    object.owner = next_number(text);
    return object;
}

int main(void) {
    char line[LINE_BYTES];
    layerc_rules *loaded = layerc_compile("game.layers", NULL, NULL, 0);
    layerc_rules *earlier = layerc_compile("earlier.layers", NULL, NULL, 0);
    layerc_rules *renumbered = layerc_compile("game.layers", earlier, NULL, 0);
    if (!loaded || !earlier || !renumbered) {
        return 1;
    }
    layerc_free(earlier);
    printf("%u differences\n", count_differences(loaded) + count_differences_by_name(renumbered));
    layerc_free(loaded);
    layerc_free(renumbered);
    while (fgets(line, sizeof line, stdin)) {
        char *rest = line;
        layerc_object a = next_object(&rest);
        layerc_object b = next_object(&rest);
        layerc_why(game_layer_rules(), &a, &b, NULL, next_number(&rest), line, sizeof line);
        puts(line);
    }
    return 0;
}
