/* The solution, laid out for lookups without a branch. README.md describes the layout. */
#ifndef LAYOUT_TABLES_H
#define LAYOUT_TABLES_H

#include "model/classes.h"
#include "solve/solution.h"

typedef enum {
    LAYER_OUTCOMES,
    LAYER_CELLS,
    LAYER_TILES,
    SET_BYTES,
    GROUP_CLASSES,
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
    uint8_t *bytes; /* low byte first; NULL until it is filled */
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
    layerc_impl_slot *group_slots, *shape_slots;
    uint64_t *row_keys, *column_keys; /* NULL for SHAPES_AS_OBJECTS */
    bool square_mrcas, square_blocks; /* SHARED_MRCAS and SHAPE_BLOCKS; else they are triangles */
    Classes groups, blocks, keyed_apart, keyed_together;
} Tables;

/* Works out the layout and its size. Returns NULL after reporting that it is too large. */
Tables *plan_tables(Job *job, const Solution *solution);

/* Computes the cells, which only the emitter needs. */
void fill_tables(Arena *arena, Tables *tables);

uint32_t table_cell(const Table *table, size_t index);

typedef enum { COST_LAYERS, COST_SETS, COST_GROUPS, COST_SHAPES, COST_NAMES, COST_COUNT } CostKind;

/* Bytes of constant data on a 64-bit target. */
typedef struct {
    uint64_t bytes[COST_COUNT];
    uint64_t total;
} Cost;

Cost tables_cost(const Tables *tables);
const char *cost_name(CostKind kind);

/* The report that `build --stats` prints. */
void write_stats(Buffer *out, const Tables *tables);

#endif
