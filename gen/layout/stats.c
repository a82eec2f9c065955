#include "layout/tables.h"

static const char *const layout_notes[] = {
    [SHAPES_COMBINED] = "one table, the fastest layout",
    [SHAPES_SPLIT] = "two tables, as one would not stay in the cache",
    [SHAPES_AS_OBJECTS] = "the object lookup, as tables of its own would be too large",
};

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
    buffer_format(out, "%-15s %10zu  (%zu KiB on a 64-bit target)\n", "total", (size_t)cost.total,
                  (size_t)(cost.total + 1023) / 1024);
    buffer_format(out, "The shape lookup uses %s.\n", layout_notes[tables->shape_layout]);
}
