/* Adds up the bytes of the tables, for the limit and for `--stats`. */
#include "layout/cost.h"

#include "layout/catalogue.h"

/* Sizes on a 64-bit target, written out so that no limit depends on the host. */
enum { POINTER_BYTES = 8, FILTER_BYTES = 56, SLOT_BYTES = 8, SHAPE_BYTES = 6, KEY_BYTES = 16 };

static uint64_t name_bytes(const Numbering *numbering) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < numbering->count; i++) {
        bytes +=
            POINTER_BYTES + (numbering->entities[i] ? strlen(numbering->entities[i]->name) : 0) + 1;
    }
    return bytes;
}

static CostKind kind_of(TableId id) {
    return id < SET_BYTES      ? COST_LAYERS
           : id == SET_BYTES   ? COST_SETS
           : id < SHAPE_BLOCKS ? COST_GROUPS
                               : COST_SHAPES;
}

Cost tables_cost(const Tables *tables) {
    const Model *model = tables->solution->model;
    const Numbering *numbers = model->numbers;
    size_t shape_bytes = SLOT_BYTES + SHAPE_BYTES + (tables->row_keys ? KEY_BYTES : 0U);
    Cost cost = {.bytes = {[COST_LAYERS] = has_masks(model) ? model->layer_count * FILTER_BYTES : 0,
                           [COST_GROUPS] = numbers[KIND_GROUP].count * (SLOT_BYTES + 1),
                           [COST_SHAPES] = numbers[KIND_SHAPE].count * shape_bytes,
                           [COST_NAMES] = name_bytes(&numbers[KIND_LAYER]) +
                                          name_bytes(&numbers[KIND_GROUP]) +
                                          name_bytes(&numbers[KIND_SHAPE])}};
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        cost.bytes[kind_of(id)] += (uint64_t)tables->tables[id].count * tables->tables[id].width;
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

static const char *const layout_notes[] = {
    [SHAPES_COMBINED] = "one table, the fastest layout",
    [SHAPES_SPLIT] = "two tables, as one would not stay in the cache",
    [SHAPES_AS_OBJECTS] = "the object lookup, as no table of its own would be small enough",
};

static size_t catalogue_bytes(Arena *arena, const Tables *tables) {
    enum { KIND_BYTES = 40, TABLE_BYTES = 16, RULES_BYTES = 80 };
    Catalogue catalogue = make_catalogue(arena, tables);
    size_t bytes = KIND_COUNT * KIND_BYTES + LAYERC_IMPL_TABLE_COUNT * TABLE_BYTES + RULES_BYTES;
    for (size_t i = 0; i < catalogue.texts.count; i++) {
        bytes +=
            POINTER_BYTES + (catalogue.texts.items[i] ? strlen(catalogue.texts.items[i]) + 1 : 0);
    }
    return bytes + catalogue.sorted.count * sizeof(uint16_t) + catalogue.traits.count +
           catalogue.origins.count * sizeof(uint32_t);
}

void write_stats(Buffer *out, const Tables *tables) {
    const Model *model = tables->solution->model;
    Cost cost = tables_cost(tables);
    size_t counts[COST_COUNT] = {[COST_LAYERS] = bits_count(model->used_layers, model->layer_words),
                                 [COST_SETS] = model->set_count,
                                 [COST_GROUPS] = model->group_count - 1,
                                 [COST_SHAPES] = model->shape_count - 1};
    counts[COST_NAMES] = counts[COST_LAYERS] + counts[COST_GROUPS] + counts[COST_SHAPES];
    buffer_format(out, "%-7s %7s %10s\n", "tables", "count", "bytes");
    for (CostKind kind = COST_LAYERS; kind < COST_COUNT; kind++) {
        buffer_format(out, "%-7s %7zu %10zu\n", cost_name(kind), counts[kind],
                      (size_t)cost.bytes[kind]);
    }
    size_t catalogue = catalogue_bytes(out->arena, tables);
    buffer_format(out, "%-7s %7zu %10zu\n", "rules", model->rule_count + model->joint_count,
                  catalogue);
    cost.total += catalogue;
    buffer_format(out, "%-15s %10zu  (%zu KiB on a 64-bit target)\n", "total", (size_t)cost.total,
                  (size_t)(cost.total + 1023) / 1024);
    buffer_format(out, "The shape lookup uses %s.\n", layout_notes[tables->shape_layout]);
}
