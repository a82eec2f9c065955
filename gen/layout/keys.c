/* The shape lookup's own tables, in the fastest layout that stays small. */
#include "layout/planning.h"

/* The first keeps a combined table in the nearest cache. Past the second, cache misses cost more
 * than keys save; it also keeps every index well inside a key's 24 bits. */
enum { MAX_COMBINED_CLASSES = 256, MAX_KEYED_CELLS = 2 * 1024 * 1024 };

/* For each group, whether it or any group above it has `ignore` or is a team that rules ask about.
 * Others are as good as none. */
static const bool *find_groups_that_matter(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    bool *matters = NEW_ARRAY(arena, bool, model->group_count);
    for (size_t position = 1; position < model->group_count; position++) {
        size_t id = model->parents_first[position];
        matters[id] =
            model->groups[id].ignore || (solution->depends_on_teams && is_team(model, id));
        for (size_t i = 0; i < model->groups[id].parent_count; i++) {
            matters[id] |= matters[model->groups[id].parents[i]];
        }
    }
    return matters;
}

static void classify_shapes(Arena *arena, Tables *tables, const bool *matters) {
    const Model *model = tables->solution->model;
    Classifier apart = classifier_new(arena, model->shape_count);
    Classifier together = classifier_new(arena, model->shape_count);
    classify(&apart, UINT64_MAX, NO_TEXT);
    classify(&together, UINT64_MAX, NO_TEXT);
    for (size_t id = 1; id < model->shape_count; id++) {
        const Shape *shape = &model->shapes[id];
        uint64_t group = matters[shape->group] ? shape->group : 0;
        uint64_t layer = (uint64_t)shape->layer << 2 | shape->flags;
        layer = tables->shape_layout == SHAPES_COMBINED ? layer : 0;
        classify(&apart, (uint64_t)tables->groups.of[group] << 16 | layer, NO_TEXT);
        classify(&together, (uint64_t)shape->body << 32 | group << 16 | layer, NO_TEXT);
    }
    tables->keyed_apart = apart.classes;
    tables->keyed_together = together.classes;
}

static void set_keys(const Tables *tables, uint32_t shape, Range own, uint64_t block) {
    uint64_t apart = tables->keyed_apart.of[shape];
    uint64_t index = tables->keyed_together.of[shape] - own.first;
    uint64_t prefab = tables->shape_slots[shape].prefab;
    tables->row_keys[shape] =
        prefab << 48 | (block + index * range_size(own)) << 24 | apart * tables->keyed_apart.count;
    tables->column_keys[shape] = (0 - prefab) << 48 | index << 24 | apart;
}

/* Returns how many cells the keys lead to. Shape 0's key is all zeros, and cell 0 is none. */
static uint64_t assign_keys(const Tables *tables) {
    const Model *model = tables->solution->model;
    uint64_t cells = (uint64_t)tables->keyed_apart.count * tables->keyed_apart.count;
    for (size_t prefab = 1; prefab < model->prefab_count; prefab++) {
        Range shapes = model->prefabs[prefab].shapes;
        Range own = classes_in(&tables->keyed_together, shapes);
        for (uint32_t shape = shapes.first; shape < shapes.end; shape++) {
            set_keys(tables, shape, own, cells);
        }
        cells += (uint64_t)range_size(own) * range_size(own);
    }
    return cells;
}

static bool try_layout(Arena *arena, Tables *tables, ShapeLayout layout, const bool *matters) {
    tables->shape_layout = layout;
    classify_shapes(arena, tables, matters);
    uint64_t cells = assign_keys(tables);
    if (cells > MAX_KEYED_CELLS ||
        (layout == SHAPES_COMBINED && tables->keyed_apart.count > MAX_COMBINED_CLASSES)) {
        return false;
    }
    tables->tables[KEYED_CELLS] = (Table){(size_t)cells, 1, 0, NULL};
    if (layout == SHAPES_SPLIT) {
        tables->tables[LAYER_ROWS] =
            (Table){tables->solution->model->numbers[KIND_SHAPE].count, 4, 0, NULL};
        tables->tables[LAYER_COLUMNS] = tables->tables[LAYER_ROWS];
    }
    return true;
}

void plan_keys(Arena *arena, Tables *tables) {
    const Model *model = tables->solution->model;
    const bool *matters = find_groups_that_matter(arena, tables->solution);
    tables->row_keys = NEW_ARRAY(arena, uint64_t, model->shape_count);
    tables->column_keys = NEW_ARRAY(arena, uint64_t, model->shape_count);
    if (!try_layout(arena, tables, SHAPES_COMBINED, matters) &&
        (tables->solution->depends_on_teams || !try_layout(arena, tables, SHAPES_SPLIT, matters))) {
        tables->shape_layout = SHAPES_AS_OBJECTS;
        tables->row_keys = tables->column_keys = NULL;
    }
}

/* In the split layout a cell is a mask, to be put over the layers' outcome. */
static void fill_cell(Tables *tables, size_t a, size_t b, bool apart) {
    uint64_t sum = tables->row_keys[a] + tables->column_keys[b];
    uint32_t cell = layerc_impl_key_cell(sum, 1, apart ? 2 : 1);
    unsigned value = tables->shape_layout == SHAPES_COMBINED
                         ? (unsigned)shape_outcome(tables->solution, a, b, apart)
                         : 3U * !shapes_pass_through(tables->solution, a, b, apart);
    tables->tables[KEYED_CELLS].bytes[cell] = (uint8_t)value;
}

/* a's row ORed with b's column is their layers' cell << 8 | the shift for their own flags. */
static void fill_layer_keys(Tables *tables) {
    Table *rows = &tables->tables[LAYER_ROWS];
    for (size_t id = 0; id < tables->solution->model->shape_count; id++) {
        const Shape *shape = &tables->solution->model->shapes[id];
        uint32_t layer = (uint32_t)shape->layer << 8;
        set_cell(rows, shape->entity.number, layer << tables->layer_shift | 2 * shape->flags);
        set_cell(&tables->tables[LAYER_COLUMNS], shape->entity.number, layer | 2 * shape->flags);
    }
}

void fill_keys(Tables *tables) {
    if (tables->shape_layout == SHAPES_AS_OBJECTS) {
        return;
    }
    const Model *model = tables->solution->model;
    const Classes *apart = &tables->keyed_apart;
    for (size_t a = 1; a < apart->count; a++) {
        for (size_t b = 1; b < apart->count; b++) {
            fill_cell(tables, apart->sample[a], apart->sample[b], true);
        }
    }
    const Classes *together = &tables->keyed_together;
    for (size_t prefab = 1; prefab < model->prefab_count; prefab++) {
        Range own = classes_in(together, model->prefabs[prefab].shapes);
        for (size_t a = own.first; a < own.end; a++) {
            for (size_t b = own.first; b < own.end; b++) {
                fill_cell(tables, together->sample[a], together->sample[b], false);
            }
        }
    }
    if (tables->shape_layout == SHAPES_SPLIT) {
        fill_layer_keys(tables);
    }
}
