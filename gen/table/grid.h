/* The rows, columns and cells of a table, which every format shares. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "solve/solution.h"

typedef enum { TABLE_OF_LAYERS, TABLE_OF_SHAPES, TABLE_OF_GROUPS } TableSubject;

typedef struct {
    TableSubject subject;
    bool apart;
    bool responses; /* of each row to each column, in place of outcomes */
    Condition condition;
} GridRequest;

typedef struct {
    const Solution *solution;
    GridRequest request;
    Situation situation; /* of layers; shapes may have another kinship */
    LIST(size_t) ids;    /* the indexes of the rows, and of the columns too, in number order */
} Grid;

Grid grid_new(Arena *arena, const Solution *solution, GridRequest request);

static inline const Entity *grid_entity(const Grid *grid, size_t id) {
    const Model *model = grid->solution->model;
    return grid->request.subject == TABLE_OF_LAYERS   ? &model->layers[id].entity
           : grid->request.subject == TABLE_OF_SHAPES ? &model->shapes[id].entity
                                                      : &model->groups[id].entity;
}

/* For a table of layers or shapes. */
layerc_interaction grid_outcome(const Grid *grid, size_t a, size_t b);

#endif
