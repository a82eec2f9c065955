/* What the tables weigh. */
#include "layout/tables.h"

/* Sizes on a 64-bit target, written out so that no limit depends on the host. */
enum { POINTER_BYTES = 8, FILTER_BYTES = 56, SLOT_BYTES = 8, SHAPE_BYTES = 6, KEY_BYTES = 16 };

static uint64_t name_bytes(const Entity *entity) {
    return POINTER_BYTES + strlen(entity->name) + 1;
}

static uint64_t all_name_bytes(const Model *model) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < model->layer_count; i++) {
        bytes += name_bytes(&model->layers[i].entity);
    }
    for (size_t i = 0; i < model->group_count; i++) {
        bytes += name_bytes(&model->groups[i].entity);
    }
    for (size_t i = 0; i < model->shape_count; i++) {
        bytes += name_bytes(&model->shapes[i].entity);
    }
    return bytes;
}

Cost tables_cost(const Tables *tables) {
    static const CostKind kinds[TABLE_COUNT] = {
        [LAYER_OUTCOMES] = COST_LAYERS, [LAYER_CELLS] = COST_LAYERS,   [LAYER_TILES] = COST_LAYERS,
        [SET_BYTES] = COST_SETS,        [GROUP_CLASSES] = COST_GROUPS, [SHARED_MRCAS] = COST_GROUPS,
        [LOCAL_MRCAS] = COST_GROUPS,    [SHAPE_BLOCKS] = COST_SHAPES,  [KEYED_CELLS] = COST_SHAPES,
        [LAYER_ROWS] = COST_SHAPES,     [LAYER_COLUMNS] = COST_SHAPES};
    const Model *model = tables->solution->model;
    size_t shape_bytes = SLOT_BYTES + SHAPE_BYTES + (tables->row_keys ? KEY_BYTES : 0U);
    Cost cost = {.bytes = {[COST_LAYERS] = has_masks(model) ? model->layer_count * FILTER_BYTES : 0,
                           [COST_GROUPS] = model->group_count * (SLOT_BYTES + 1),
                           [COST_SHAPES] = model->shape_count * shape_bytes,
                           [COST_NAMES] = all_name_bytes(model)}};
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        cost.bytes[kinds[i]] += (uint64_t)tables->tables[i].count * tables->tables[i].width;
    }
    for (size_t i = 0; i < COST_COUNT; i++) {
        cost.total += cost.bytes[i];
    }
    return cost;
}

const char *cost_name(CostKind kind) {
    static const char *const names[] = {[COST_LAYERS] = "layers",
                                        [COST_SETS] = "sets",
                                        [COST_GROUPS] = "groups",
                                        [COST_SHAPES] = "shapes",
                                        [COST_NAMES] = "names"};
    return names[kind];
}
