/* Puts each array in the order of numbers, and each cell in this machine's byte order. */
#include "library/value.h"

#include "layout/catalogue.h"
#include "layout/layout.h"

static const void *native_cells(Arena *arena, const Table *table) {
    if (table->count == 0 || table->width == 1) {
        return table->count == 0 ? NULL : table->bytes;
    }
    void *cells = arena_allocate(arena, table->count, table->width);
    for (size_t i = 0; i < table->count; i++) {
        if (table->width == 2) {
            ((uint16_t *)cells)[i] = (uint16_t)table_cell(table, i);
        } else {
            ((uint32_t *)cells)[i] = table_cell(table, i);
        }
    }
    return cells;
}

static const layerc_impl_table *list_tables(Arena *arena, const Tables *tables) {
    layerc_impl_table *all = NEW_ARRAY(arena, layerc_impl_table, LAYERC_IMPL_TABLE_COUNT);
    for (size_t i = 0; i < LAYERC_IMPL_TABLE_COUNT; i++) {
        const Table *table = &tables->tables[catalogued_tables[i]];
        all[i] = (layerc_impl_table){native_cells(arena, table), (uint32_t)table->row,
                                     (uint8_t)table->width, false};
    }
    return all;
}

static const layerc_impl_kind *list_kinds(Arena *arena, const Model *model,
                                          const Catalogue *catalogue) {
    layerc_impl_kind *all = NEW_ARRAY(arena, layerc_impl_kind, KIND_COUNT);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Numbering *numbering = &model->numbers[kind];
        CatalogueKind own = catalogue->kinds[kind];
        const char **names = NEW_ARRAY(arena, const char *, numbering->count);
        for (size_t i = 0; i < numbering->count; i++) {
            names[i] = numbering->entities[i] ? numbering->entities[i]->name : "";
        }
        all[kind] = (layerc_impl_kind){
            .names = names,
            .labels = own.labels == NOT_LISTED ? NULL : catalogue->texts.items + own.labels,
            .sorted = catalogue->sorted.items + own.sorted,
            .traits = own.traits == NOT_LISTED ? NULL : catalogue->traits.items + own.traits,
            .count = (uint32_t)numbering->count,
            .named = (uint32_t)own.named};
    }
    return all;
}

static const layerc_impl_slot *slots_by_number(Arena *arena, const Numbering *numbering,
                                               const layerc_impl_slot *by_index) {
    layerc_impl_slot *slots = NEW_ARRAY(arena, layerc_impl_slot, numbering->count);
    for (size_t i = 0; i < numbering->count; i++) {
        slots[i] = by_index[numbering->indexes[i]];
    }
    return slots;
}

static const layerc_impl_shape *list_shapes(Arena *arena, const Model *model) {
    layerc_impl_shape *shapes =
        NEW_ARRAY(arena, layerc_impl_shape, model->numbers[KIND_SHAPE].count);
    for (size_t i = 1; i < model->shape_count; i++) {
        shapes[model->shapes[i].entity.number] = shape_record(model, i);
    }
    return shapes;
}

static const bool *list_flags(Arena *arena, const Model *model) {
    bool *flags = NEW_ARRAY(arena, bool, model->numbers[KIND_GROUP].count);
    for (size_t i = 1; i < model->group_count; i++) {
        flags[model->groups[i].entity.number] = model->groups[i].ignore;
    }
    return flags;
}

layerc_rules rules_as_value(Arena *arena, Tables *tables) {
    const Model *model = tables->solution->model;
    fill_tables(arena, tables);
    Catalogue catalogue = make_catalogue(arena, tables);
    layerc_rules rules = {.impl_files = catalogue.texts.items,
                          .impl_origins = catalogue.origins.items,
                          .impl_fingerprint = tables->solution->fingerprint,
                          .impl_default_options = model->default_options,
                          .impl_has_square_blocks = tables->square_blocks};
    rules.impl_kinds = list_kinds(arena, model, &catalogue);
    rules.impl_tables = list_tables(arena, tables);
    rules.impl_group_slots =
        slots_by_number(arena, &model->numbers[KIND_GROUP], tables->group_slots);
    rules.impl_shape_slots =
        slots_by_number(arena, &model->numbers[KIND_SHAPE], tables->shape_slots);
    rules.impl_shapes = list_shapes(arena, model);
    rules.impl_flags = list_flags(arena, model);
    return rules;
}
