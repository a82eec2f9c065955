/* Answers questions about the generated game.h. Each line of input is a function's name and its
 * arguments, and gives one line of numbers. A lookup's last id is left out: it is tried with all.
 */
#include "game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool flags[GAME_NUM_GROUPS];

static uint64_t next_number(void) {
    const char *word = strtok(NULL, " \n");
    if (!word) {
        abort();
    }
    return strtoull(word, NULL, 10);
}

static unsigned next_id(void) {
    return (unsigned)next_number();
}

static void say(uint64_t number) {
    printf("%" PRIu64 " ", number);
}

static layerc_object next_object(void) {
    layerc_object object;
    object.shape = (uint16_t)next_id();
    object.layer = (uint16_t)next_id();
    object.group = (uint16_t)next_id();
    object.sensor = next_id();
    object.fluid = next_id();
    object.instance = next_id();
    object.owner = next_id();
    return object;
}

static void counts(void) {
    printf("%d %d %d", GAME_NUM_LAYERS, GAME_NUM_GROUPS, GAME_NUM_SHAPES);
}

static void fingerprint(void) {
    say(GAME_FINGERPRINT);
}

static void layer_name(void) {
    fputs(game_layer_name(next_id()), stdout);
}

static void group_name(void) {
    fputs(game_group_name(next_id()), stdout);
}

static void shape_name(void) {
    fputs(game_shape_name(next_id()), stdout);
}

static void is(void) {
    uint64_t id = next_number();
    printf("%d %d %d", game_is_layer(id), game_is_group(id), game_is_shape(id));
}

static void layer_pair(void) {
    for (unsigned a = next_id(), b = 0; b < GAME_NUM_LAYERS; b++) {
        say(game_layer_pair(a, b));
    }
}

static void layer_response(void) {
    for (unsigned a = next_id(), b = 0; b < GAME_NUM_LAYERS; b++) {
        say(game_layer_response(a, b));
    }
}

static void layer_event(void) {
    for (unsigned a = next_id(), b = 0; b < GAME_NUM_LAYERS; b++) {
        layerc_event event = game_layer_event(a, b);
        say(event.id);
        say(event.swapped);
    }
}

static void group_team(void) {
    for (unsigned group = 0; group < GAME_NUM_GROUPS; group++) {
        say(game_group_team(group));
    }
}

static void in_set(void) {
    for (unsigned set = next_id(), layer = 0; layer < GAME_NUM_LAYERS; layer++) {
        say(game_in_set(set, layer));
    }
}

static void mrca(void) {
    for (unsigned a = next_id(), b = 0; b < GAME_NUM_GROUPS; b++) {
        say(game_mrca(a, b));
    }
}

static void ignored(void) {
    for (unsigned a = next_id(), b = 0; b < GAME_NUM_GROUPS; b++) {
        say(game_ignored(a, b));
    }
}

static void ignore_flags(void) {
    for (unsigned group = 0; group < GAME_NUM_GROUPS; group++) {
        say(game_ignore_flags[group]);
    }
}

/* shape_pair SHAPE INSTANCE OTHER_INSTANCE */
static void shape_pair(void) {
    unsigned a = next_id();
    uint32_t instance_a = next_id();
    uint32_t instance_b = next_id();
    for (unsigned b = 0; b < GAME_NUM_SHAPES; b++) {
        say(game_shape_pair(a, instance_a, b, instance_b));
    }
}

/* As shape_pair, but through objects, and without the numbers that no shape has. */
static void unchanged_objects(void) {
    unsigned shape = next_id();
    layerc_object a = game_shape_object(shape, next_id());
    uint32_t instance_b = next_id();
    for (unsigned other = 1; other < GAME_NUM_SHAPES; other++) {
        if (game_is_shape(other)) {
            layerc_object b = game_shape_object(other, instance_b);
            say(game_object_pair(&a, &b, game_ignore_flags));
        }
    }
}

static void shape_object(void) {
    unsigned shape = next_id();
    layerc_object o = game_shape_object(shape, next_id());
    printf("%d %d %d %d %d %" PRIu32 " %" PRIu32, o.shape, o.layer, o.group, o.sensor, o.fluid,
           o.instance, o.owner);
}

static void object_pair(void) {
    layerc_object a = next_object();
    layerc_object b = next_object();
    say(game_object_pair(&a, &b, flags));
}

/* object_outcome OBJECT OBJECT OPTIONS: the outcome, and then each one's response. */
static void object_outcome(void) {
    layerc_object a = next_object();
    layerc_object b = next_object();
    unsigned options = next_id();
    say(game_object_outcome(&a, &b, flags, options));
    say(game_object_response(&a, &b, flags, options));
    say(game_object_response(&b, &a, flags, options));
}

/* Reads OBJECT OBJECT OPTIONS, and tries the second object on every layer. No group ignores. */
static void try_layers(bool is_one_way) {
    static const bool no_flags[GAME_NUM_GROUPS];
    layerc_object a = next_object();
    layerc_object b = next_object();
    unsigned options = next_id();
    for (unsigned layer = 0; layer < GAME_NUM_LAYERS; layer++) {
        b.layer = (uint16_t)layer;
        say(is_one_way ? game_object_response(&a, &b, no_flags, options)
                       : game_object_outcome(&a, &b, no_flags, options));
    }
}

static void responses(void) {
    try_layers(true);
}

static void outcomes(void) {
    try_layers(false);
}

/* Flips one of the flags that object_pair and object_outcome pass. */
static void toggle(void) {
    unsigned group = next_id();
    flags[group] = !flags[group];
}

#ifdef WITH_FILTERS
static void layer_filter(void) {
    layerc_filter filter = game_layer_filter(next_id());
    const layerc_channel channels[] = {filter.collide, filter.sense, filter.flow};
    for (size_t i = 0; i < 3; i++) {
        say(channels[i].category);
        say(channels[i].mask);
    }
    printf("%d %d", filter.sensor, filter.fluid);
}

static void filter_pair(void) {
    layerc_filter a = game_layer_filter(next_id());
    for (unsigned layer = 0; layer < GAME_NUM_LAYERS; layer++) {
        layerc_filter b = game_layer_filter(layer);
        say(layerc_filter_pair(&a, &b));
    }
}
#endif

static const struct {
    const char *name;
    void (*answer)(void);
} questions[] = {
    {"counts", counts},
    {"fingerprint", fingerprint},
    {"layer_name", layer_name},
    {"group_name", group_name},
    {"shape_name", shape_name},
    {"is", is},
    {"layer_pair", layer_pair},
    {"layer_response", layer_response},
    {"layer_event", layer_event},
    {"group_team", group_team},
    {"in_set", in_set},
    {"mrca", mrca},
    {"ignored", ignored},
    {"ignore_flags", ignore_flags},
    {"shape_pair", shape_pair},
    {"unchanged_objects", unchanged_objects},
    {"shape_object", shape_object},
    {"object_pair", object_pair},
    {"object_outcome", object_outcome},
    {"responses", responses},
    {"outcomes", outcomes},
    {"toggle", toggle},
#ifdef WITH_FILTERS
    {"layer_filter", layer_filter},
    {"filter_pair", filter_pair},
#endif
};

int main(void) {
    memcpy(flags, game_ignore_flags, sizeof flags);
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        const char *name = strtok(line, " \n");
        for (size_t i = 0; name && i < sizeof questions / sizeof *questions; i++) {
            if (strcmp(name, questions[i].name) == 0) {
                questions[i].answer();
            }
        }
        putchar('\n');
    }
    return 0;
}
