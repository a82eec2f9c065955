/* The solution, laid out for lookups without a branch. README.md describes the layout, and layout.h
 * makes one. */
#ifndef LAYOUT_TABLES_H
#define LAYOUT_TABLES_H

#include "model/classes.h"
#include "solve/solution.h"

typedef enum {
    LAYER_OUTCOMES,
    LAYER_CELLS,
    LAYER_TILES,
    RESPONSE_CELLS,
    OUTCOME_VARIANTS,
    RESPONSE_VARIANTS,
    VARIANT_STARTS,
    OPTION_CHOICES,
    SITUATED_CELLS,
    LAYER_EVENTS,
    SET_BYTES,
    GROUP_TEAMS,
    GROUP_KINSHIPS,
    GROUP_CLASSES,
    OWN_MRCAS,
    SHARED_MRCAS,
    LOCAL_MRCAS,
    SHAPE_BLOCKS,
    KEYED_CELLS,
    LAYER_ROWS,
    LAYER_COLUMNS,
    TABLE_COUNT
} TableId;

/* An array of unsigned numbers. One with no cells is not emitted. */
typedef struct {
    size_t count;
    unsigned width; /* of a cell: 1, 2 or 4 bytes */
    size_t row;     /* cells in a row, if it has rows of one length; else 0 */
    uint8_t *bytes; /* low byte first; it may be NULL until fill_tables */
} Table;

/* How the shape lookup finds its answer, fastest first. */
typedef enum {
    SHAPES_COMBINED, /* a key leads to the outcome */
    SHAPES_SPLIT,    /* a key leads to steps 1 to 3, and a layer key to the rest */
    SHAPES_AS_OBJECTS
} ShapeLayout;

typedef struct {
    const Solution *solution;
    Table tables[TABLE_COUNT];
    unsigned layer_shift; /* a row of layers has 1 << layer_shift cells */
    ShapeLayout shape_layout;
    /* These four are by index. The tables themselves go by number. */
    layerc_impl_slot *group_slots, *shape_slots;
    uint64_t *row_keys, *column_keys; /* NULL for SHAPES_AS_OBJECTS */
    bool square_mrcas, square_blocks; /* SHARED_MRCAS and SHAPE_BLOCKS; else they are triangles */
    Classes groups, mrca_classes, blocks, keyed_apart, keyed_together;
} Tables;

static inline bool has_table(const Tables *tables, TableId id) {
    return tables->tables[id].count > 0;
}

/* What game_shape_object starts from, for a shape's index. */
static inline layerc_impl_shape shape_record(const Model *model, size_t index) {
    const Shape *shape = &model->shapes[index];
    return (layerc_impl_shape){shape->layer, (uint16_t)model->groups[shape->group].entity.number,
                               (shape->flags & FLAG_SENSOR) != 0, (shape->flags & FLAG_FLUID) != 0};
}

static inline uint32_t table_cell(const Table *table, size_t index) {
    uint32_t value = 0;
    for (unsigned i = 0; i < table->width; i++) {
        value |= (uint32_t)table->bytes[index * table->width + i] << 8 * i;
    }
    return value;
}

#endif
