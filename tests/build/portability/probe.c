/* Freestanding, and valid as C and as C++. */
#include "probe.h"

#include "game.h"

static void add_byte(uint32_t *sum, unsigned byte) {
    uint32_t low = (*sum & 0xFFFF) + byte;
    low -= low >= 65521 ? 65521 : 0;
    uint32_t high = (*sum >> 16) + low;
    high -= high >= 65521 ? 65521 : 0;
    *sum = high << 16 | low;
}

static void add_outcome(uint32_t *sum, layerc_interaction outcome) {
    add_byte(sum, (unsigned)outcome);
}

static void add_word(uint32_t *sum, uint64_t word) {
    for (; word != 0; word >>= 8) {
        add_byte(sum, (unsigned)(word & 0xFF));
    }
    add_byte(sum, 0);
}

static void add_name(uint32_t *sum, const char *name) {
    for (; *name; name++) {
        add_byte(sum, (unsigned char)*name);
    }
}

static void probe_layers(uint32_t *sums) {
    for (unsigned a = 0; a < GAME_NUM_LAYERS; a++) {
        add_name(&sums[NAMES], game_layer_name(a));
        add_byte(&sums[SETS], game_in_set(GAME_SET_SIGHT, a));
        for (unsigned b = 0; b < GAME_NUM_LAYERS; b++) {
            if (game_is_layer(a) && game_is_layer(b)) {
                add_outcome(&sums[LAYER_PAIRS], game_layer_pair(a, b));
            }
        }
    }
}

static void probe_groups(uint32_t *sums) {
    for (unsigned a = 1; game_is_group(a); a++) {
        for (unsigned b = 1; game_is_group(b); b++) {
            add_name(&sums[GROUPS], game_group_name(game_mrca(a, b)));
            add_byte(&sums[OBJECTS], game_ignored(a, b));
        }
    }
}

/* The instance numbers differ only in their top bit. */
static void probe_shapes(uint32_t *sums) {
    for (unsigned a = 1; game_is_shape(a); a++) {
        add_name(&sums[NAMES], game_shape_name(a));
        layerc_object first = game_shape_object(a, 0x80000001U);
        first.owner = a % 5;
        first.fluid = a % 3 == 0;
        for (unsigned b = 1; game_is_shape(b); b++) {
            add_outcome(&sums[SHAPES_TOGETHER], game_shape_pair(a, 0x80000001U, b, 0x80000001U));
            add_outcome(&sums[SHAPES_APART], game_shape_pair(a, 0x80000001U, b, 1));
            layerc_object second = game_shape_object(b, b << 31 | 1);
            second.owner = b % 7;
            add_outcome(&sums[OBJECTS], game_object_pair(&first, &second, game_ignore_flags));
        }
    }
}

static void probe_filters(uint32_t *sums) {
    add_word(&sums[FILTERS], GAME_FINGERPRINT);
#ifdef GAME_MASK_SIGHT
    add_word(&sums[FILTERS], GAME_MASK_SIGHT);
    for (unsigned a = 0; a < GAME_NUM_LAYERS; a++) {
        layerc_filter first = game_layer_filter(a);
        first.collide.mask = layerc_with(layerc_without(first.collide.mask, 1), 63);
        add_word(&sums[FILTERS], first.collide.mask);
        add_byte(&sums[FILTERS], layerc_has(GAME_MASK_SIGHT, a));
        for (unsigned b = 0; b < GAME_NUM_LAYERS; b++) {
            layerc_filter second =
                game_is_layer(b) ? game_layer_filter(b) : layerc_default_filter();
            add_outcome(&sums[FILTERS], layerc_filter_pair(&first, &second));
        }
    }
#endif
}

void probe(uint32_t sums[SUMS]) {
    for (unsigned i = 0; i < SUMS; i++) {
        sums[i] = 1;
    }
    probe_layers(sums);
    probe_groups(sums);
    probe_shapes(sums);
    probe_filters(sums);
}
