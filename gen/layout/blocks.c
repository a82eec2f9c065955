/* What the object lookup needs to know about two shapes of one instance: a block for each prefab.
 */
#include "layout/planning.h"

#include "base/sizes.h"

/* Only a shape's body matters here, and its group if that is local. */
static uint64_t block_key(const Model *model, size_t id) {
    const Shape *shape = &model->shapes[id];
    unsigned group = model->groups[shape->group].prefab != 0 ? shape->group : 0;
    return (uint64_t)shape->body << 16 | group;
}

static bool squares_are_small(const Model *model, const Classes *classes) {
    uint64_t cells = 0;
    for (size_t i = 1; i < model->prefab_count; i++) {
        uint64_t side = range_size(classes_in(classes, model->prefabs[i].shapes));
        cells += side * side;
    }
    return cells <= MAX_SQUARE_CELLS;
}

void plan_blocks(Arena *arena, Tables *tables) {
    const Model *model = tables->solution->model;
    tables->blocks = classify_shapes_by(arena, model, block_key);
    tables->square_blocks = squares_are_small(model, &tables->blocks);
    tables->shape_slots = NEW_ARRAY(arena, layerc_impl_slot, model->shape_count);
    size_t cells = 1; /* cell 0 says nothing, and is the whole block of "no shape" */
    size_t bound = 2;
    for (size_t i = 1; i < model->prefab_count; i++) {
        const Prefab *prefab = &model->prefabs[i];
        Range classes = classes_in(&tables->blocks, prefab->shapes);
        size_t side = range_size(classes);
        for (uint32_t id = prefab->shapes.first; id < prefab->shapes.end; id++) {
            size_t index = tables->blocks.of[id] - classes.first;
            size_t block = tables->square_blocks ? cells + index * side : cells;
            tables->shape_slots[id] = (layerc_impl_slot){(uint32_t)block, (uint16_t)index,
                                                         (uint16_t)prefab->shapes.first};
        }
        cells += tables->square_blocks ? side * side : triangle_cells(side);
        for (size_t group = prefab->groups.first; group < prefab->groups.end; group++) {
            bound = larger(bound, 2 * ((size_t)group_number(model, group) + 1));
        }
    }
    tables->tables[SHAPE_BLOCKS] = (Table){cells, width_below(bound), 0, NULL};
}

static uint32_t block_cell(const Solution *solution, size_t a, size_t b) {
    const Model *model = solution->model;
    unsigned mrca = group_mrca(solution, model->shapes[a].group, model->shapes[b].group, false);
    return (model->groups[mrca].prefab != 0 ? group_number(model, mrca) : 0) << 1 |
           shapes_joined(solution, a, b);
}

void fill_blocks(Tables *tables) {
    const layerc_impl_slot *slots = tables->shape_slots;
    const Classes *classes = &tables->blocks;
    Table *table = &tables->tables[SHAPE_BLOCKS];
    for (size_t row = 1; row < classes->count; row++) {
        size_t a = classes->sample[row];
        for (size_t column = row - slots[a].index; column <= row; column++) {
            size_t b = classes->sample[column];
            uint32_t value = block_cell(tables->solution, a, b);
            if (tables->square_blocks) {
                set_cell(table, layerc_impl_square_cell(&slots[a], 1, &slots[b], 1), value);
                set_cell(table, layerc_impl_square_cell(&slots[b], 1, &slots[a], 1), value);
            } else {
                set_cell(table, layerc_impl_triangle_cell(&slots[a], 1, &slots[b], 1), value);
            }
        }
    }
}
