/* What the formats of a table share. Other stages need only table.h. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "table/table.h"

typedef struct {
    const Solution *solution;
    TableRequest request;
    LIST(size_t) ids; /* of the rows, and of the columns too */
} Grid;

static inline const Entity *grid_entity(const Grid *grid, size_t id) {
    const Model *model = grid->solution->model;
    return grid->request.subject == TABLE_OF_LAYERS   ? &model->layers[id].entity
           : grid->request.subject == TABLE_OF_SHAPES ? &model->shapes[id].entity
                                                      : &model->groups[id].entity;
}

/* For a table of layers or shapes. */
static inline layerc_interaction grid_outcome(const Grid *grid, size_t a, size_t b) {
    return grid->request.subject == TABLE_OF_LAYERS
               ? layer_outcome(grid->solution, a, b, 0)
               : shape_outcome(grid->solution, a, b, grid->request.apart);
}

void write_text_table(Buffer *out, const Grid *grid);

#endif
