/* Prints every constant and every lookup's answer for one rule file, built with the prefix "game".
 * constants.h, which the test writes, shows each id by name. It is both C99 and C++11. */
#include "game.h"
#include "layerc_batch.h"

#include <stdio.h>

#define SHOW(constant) printf(#constant " %llx\n", (unsigned long long)(constant));
#define FOR(id, count) for (unsigned id = 0; id < (unsigned)(count); id++)

static void print_constants(void) {
    SHOW(GAME_FINGERPRINT)
    printf("%d layers, %d sets, %d groups, %d shapes\n", (int)GAME_NUM_LAYERS, (int)GAME_NUM_SETS,
           (int)GAME_NUM_GROUPS, (int)GAME_NUM_SHAPES);
#include "constants.h"
}

static void print_layer(unsigned a) {
    uint16_t firsts[GAME_NUM_LAYERS], seconds[GAME_NUM_LAYERS];
    uint8_t outcomes[GAME_NUM_LAYERS];
    uint32_t indexes[GAME_NUM_LAYERS];
    printf("layer %d '%s' pair ", game_is_layer(a), game_layer_name(a));
    FOR(b, GAME_NUM_LAYERS) {
        printf("%d", (int)game_layer_pair(a, b));
        firsts[b] = (uint16_t)a;
        seconds[b] = (uint16_t)b;
    }
    layerc_batch_outcomes(game_layer_matrix(), firsts, seconds, GAME_NUM_LAYERS, outcomes);
    printf(" batch ");
    FOR(b, GAME_NUM_LAYERS) {
        printf("%d", outcomes[b]);
    }
    printf(" interacting");
    size_t kept =
        layerc_batch_interacting(game_layer_matrix(), firsts, seconds, GAME_NUM_LAYERS, indexes);
    FOR(i, kept) {
        printf(" %u", (unsigned)indexes[i]);
    }
    printf(" sets ");
    for (int set = 0; set < (int)GAME_NUM_SETS; set++) {
        printf("%d", game_in_set((unsigned)set, a));
    }
#ifdef HAS_MASKS
    layerc_filter filter = game_layer_filter(a);
    printf(" filter %llx %llx %llx %llx %d%d", (unsigned long long)filter.collide.category,
           (unsigned long long)filter.collide.mask, (unsigned long long)filter.sense.mask,
           (unsigned long long)filter.flow.mask, filter.sensor, filter.fluid);
#endif
    printf("\n");
}

static void print_group(unsigned a) {
    printf("group %d '%s' ignore %d mrca/ignored", game_is_group(a), game_group_name(a),
           game_ignore_flags[a]);
    FOR(b, GAME_NUM_GROUPS) {
        printf(" %d/%d", game_mrca(a, b), game_ignored(a, b));
    }
    printf("\n");
}

/* The shape's row as an object, after each of five edits. */
static void print_objects(unsigned a) {
    FOR(edit, 5) {
        bool flags[GAME_NUM_GROUPS];
        FOR(group, GAME_NUM_GROUPS) {
            flags[group] = game_ignore_flags[group] != (edit == 0 && group > 0);
        }
        layerc_object first = game_shape_object(a, 1);
        first.sensor = first.sensor || edit == 1;
        first.fluid = first.fluid || edit == 2;
        first.group = edit == 3 ? (uint16_t)(GAME_NUM_GROUPS > 1) : first.group;
        first.owner = edit == 4 ? 1 : 0;
        printf(" ");
        FOR(b, GAME_NUM_SHAPES) {
            layerc_object second = game_shape_object(b, 1 + edit % 2);
            second.owner = b % 2;
            printf("%d", (int)game_object_pair(&first, &second, flags));
        }
    }
}

static void print_shape(unsigned a) {
    printf("shape %d '%s'", game_is_shape(a), game_shape_name(a));
    FOR(apart, 2) {
        printf(apart ? " apart " : " together ");
        FOR(b, GAME_NUM_SHAPES) {
            printf("%d", (int)game_shape_pair(a, 1, b, 1 + apart));
        }
    }
    printf(" objects");
    print_objects(a);
    printf("\n");
}

int main(void) {
    print_constants();
    FOR(layer, GAME_NUM_LAYERS) {
        print_layer(layer);
    }
    FOR(group, GAME_NUM_GROUPS) {
        print_group(group);
    }
    FOR(shape, GAME_NUM_SHAPES) {
        print_shape(shape);
    }
    return 0;
}
