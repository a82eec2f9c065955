/* Uses every public name of layerc.h and of the header for rules/game.layers, beside names of the
 * game's own. What it asserts follows from the manual. It is both C99 and C++11. */
#undef NDEBUG
#include <assert.h>
#include <stddef.h>
#include <string.h>

static int bad_ids;
#define LAYERC_ASSERT(condition) (bad_ids += !(condition))
#define GAME_DATA /* as the user of a DLL defines it */
#include "game.h"

/* A program whose rule file is game.layers is likely to have these. */
typedef struct game_state {
    int score;
} game_state;
typedef struct game_pair {
    int a, b;
} game_pair;
typedef struct game_rules {
    int lives;
} game_rules;
typedef enum game_event { GAME_EVENT_HIT, GAME_EVENT_QUIT, GAME_OPTION_SOUND } game_event;
extern int game_team, game_option, game_options, game_contact, game_object, game_layer, game_group;
extern int game_why, game_reload, game_outcome, game_response, game_events, game_teams;

#if LAYERC_FORMAT < 1 || LAYERC_NO_SHAPE != 0 || LAYERC_NO_GROUP != 0 || GAME_MASK_ACTORS != 6 ||  \
    GAME_FINGERPRINT == 0
#error "these are for the preprocessor too"
#endif

/* Games keep these in arrays, send them, and bind them from other languages. */
static void check_types(void) {
    const layerc_object object = {1, 2, 3, true, false, 4, 5};
    assert(object.shape == 1 && object.layer == 2 && object.group == 3 && object.sensor);
    assert(!object.fluid && object.instance == 4 && object.owner == 5);
    assert(sizeof object == 16 && offsetof(layerc_object, instance) == 8);

    const layerc_filter filter = {{1, 2}, {3, 4}, {5, 6}, true, false};
    const layerc_channel *flow = &filter.flow;
    assert(filter.collide.category == 1 && filter.sense.mask == 4 && flow->category == 5);
    assert(filter.sensor && !filter.fluid && sizeof(layerc_mask) == 8);

    assert(LAYERC_NONE == 0 && LAYERC_COLLISION == 1 && LAYERC_FLUID == 2 && LAYERC_SENSOR == 3);
    assert(sizeof(game_layer_id) == 2 && sizeof(game_set_id) == 2);
    assert(sizeof(game_group_id) == 2 && sizeof(game_shape_id) == 2);
    assert(sizeof game_ignore_flags == GAME_NUM_GROUPS * sizeof(bool));
}

/* Each is a function of this very type. The switch fails to compile if an outcome is added. */
static bool touches(unsigned a, unsigned b) {
    layerc_interaction (*layers)(unsigned, unsigned) = game_layer_pair;
    layerc_interaction (*shapes)(unsigned, uint32_t, unsigned, uint32_t) = game_shape_pair;
    layerc_interaction (*objects)(const layerc_object *, const layerc_object *, const bool *) =
        game_object_pair;
    layerc_object (*object)(unsigned, uint32_t) = game_shape_object;
    game_group_id (*mrca)(unsigned, unsigned) = game_mrca;
    layerc_filter (*filter)(unsigned) = game_layer_filter;
    layerc_matrix (*matrix)(void) = game_layer_matrix;
    (void)layers, (void)shapes, (void)objects, (void)object, (void)mrca, (void)filter, (void)matrix;
    switch (game_layer_pair(a, b)) {
    case LAYERC_COLLISION:
    case LAYERC_FLUID:
    case LAYERC_SENSOR:
        return true;
    case LAYERC_NONE:
        break;
    }
    return false;
}

static void check_layers(void) {
    assert(GAME_LAYER_WORLD == 0 && GAME_LAYER_SPIKES == 6 && GAME_LAYER_UI == 9);
    assert(GAME_NUM_LAYERS == 10 && GAME_NUM_SETS == 3 && GAME_SET_SIGHT == 2);
    assert(game_layer_pair(GAME_LAYER_SHOT, GAME_LAYER_ENEMY) == LAYERC_COLLISION);
    assert(game_layer_pair(GAME_LAYER_PLAYER, GAME_LAYER_WATER) == LAYERC_FLUID);
    assert(game_layer_pair(GAME_LAYER_SPIKES, GAME_LAYER_WATER) == LAYERC_SENSOR);
    assert(touches(GAME_LAYER_COIN, GAME_LAYER_PLAYER) && !touches(7, GAME_LAYER_WORLD));
    assert(game_in_set(GAME_SET_ACTORS, GAME_LAYER_ENEMY));
    assert(!game_in_set(GAME_SET_SIGHT, GAME_LAYER_COIN));
    assert(game_is_layer(9) && !game_is_layer(8) && !game_is_layer(UINT64_C(1) << 32));
    assert(strcmp(game_layer_name(9), "ui") == 0 && strcmp(game_layer_name(8), "") == 0);
}

static void check_groups_and_shapes(void) {
    assert(GAME_GROUP_RED == 1 && GAME_GROUP_CRANE_ARM == 4 && GAME_NUM_GROUPS == 5);
    assert(game_mrca(GAME_GROUP_DRONES, GAME_GROUP_RED) == GAME_GROUP_RED);
    assert(game_mrca(GAME_GROUP_RED, GAME_GROUP_BLUE) == LAYERC_NO_GROUP);
    assert(game_ignored(GAME_GROUP_RED, GAME_GROUP_DRONES));
    assert(!game_ignored(GAME_GROUP_DRONES, GAME_GROUP_DRONES));
    assert(game_is_group(4) && !game_is_group(0) && !game_is_group(5));
    assert(strcmp(game_group_name(GAME_GROUP_CRANE_ARM), "crane.arm") == 0);

    const unsigned beam = GAME_SHAPE_CRANE_BOOM_BEAM, tip = GAME_SHAPE_CRANE_HOOK_TIP;
    assert(GAME_SHAPE_BULLET == 1 && GAME_NUM_SHAPES == 8);
    assert(game_shape_pair(beam, 1, tip, 1) == LAYERC_NONE);
    assert(game_shape_pair(beam, 1, tip, 2) == LAYERC_COLLISION);
    assert(game_shape_pair(beam, 0, tip, 0) == LAYERC_COLLISION);
    assert(game_shape_pair(beam, 1, LAYERC_NO_SHAPE, 2) == LAYERC_NONE);
    assert(game_is_shape(7) && !game_is_shape(0) && !game_is_shape(8));
    assert(strcmp(game_shape_name(tip), "crane.hook.tip") == 0);
}

static void check_objects(void) {
    layerc_object soldier = game_shape_object(GAME_SHAPE_SOLDIER_TORSO, 1);
    layerc_object other = {LAYERC_NO_SHAPE, GAME_LAYER_ENEMY, LAYERC_NO_GROUP, false, false, 0, 0};
    assert(soldier.layer == GAME_LAYER_PLAYER && soldier.group == GAME_GROUP_RED);
    assert(game_object_pair(&soldier, &other, game_ignore_flags) == LAYERC_COLLISION);
    other.group = GAME_GROUP_DRONES;
    assert(game_object_pair(&soldier, &other, game_ignore_flags) == LAYERC_NONE);

    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);
    flags[GAME_GROUP_RED] = false;
    other.fluid = true;
    assert(game_object_pair(&soldier, &other, flags) == LAYERC_FLUID);
    soldier.owner = other.owner = 7;
    assert(game_object_pair(&soldier, &other, flags) == LAYERC_NONE);
}

static void check_masks_and_filters(void) {
    assert(layerc_bit(63) == UINT64_C(1) << 63 && layerc_with(1, 2) == 5);
    assert(layerc_without(5, 0) == 4 && layerc_has(4, 2) && !layerc_has(4, 1));
    assert(layerc_intersects(GAME_MASK_SIGHT, GAME_MASK_ACTORS));
    assert(!layerc_intersects(GAME_MASK_SIGHT, GAME_MASK_PICKUPS));

    layerc_filter wall = layerc_default_filter(), ghost = game_layer_filter(GAME_LAYER_PLAYER);
    assert(wall.flow.category == 1 && wall.sense.mask == UINT64_MAX && !wall.sensor);
    assert(layerc_filter_pair(&ghost, &wall) == LAYERC_COLLISION);
    ghost.collide.mask = layerc_without(ghost.collide.mask, GAME_LAYER_WORLD);
    assert(layerc_filter_pair(&ghost, &wall) == LAYERC_NONE);
    wall.sensor = true;
    assert(layerc_filter_pair(&ghost, &wall) == LAYERC_SENSOR);
}

int main(void) {
    check_types();
    check_layers();
    check_groups_and_shapes();
    check_objects();
    check_masks_and_filters();
    assert(bad_ids == 0);
    layerc_bit(64);
    assert(bad_ids == 1);
    return 0;
}
