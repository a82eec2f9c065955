/* The things that get words, and which pairs of them must pass.
 *
 * The first rows are the layers, by number. Where teams are packed too, those rows are for objects
 * with no team, and each layer that tells teams apart has a further row for each team. */
#ifndef PACK_ROWS_H
#define PACK_ROWS_H

#include "model/model.h"

typedef struct {
    const Model *model;
    size_t count;
    uint16_t *layers; /* by row */
    uint16_t *teams;  /* by row: the team's index among the groups, or 0 */
    Word *used;       /* all rows but those of unused layer numbers, which are in no pair */
    BitMatrix wanted; /* symmetric, except under RULE_ONE_WAY, where a row lists what it sees */
} PackRows;

/* A row for each layer number, and no more. */
PackRows layer_rows(Arena *arena, const Model *model, BitMatrix wanted);

/* Fills `found` with the rows of these layers. */
void rows_of_layers(const PackRows *rows, const Word *layers, Word *found);

static inline const Layer *row_layer(const PackRows *rows, size_t row) {
    return &rows->model->layers[rows->layers[row]];
}

static inline bool has_team_rows(const PackRows *rows) {
    return rows->count > rows->model->layer_count;
}

#endif
