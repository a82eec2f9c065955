#include "solve/decision.h"

#include "model/selection.h"

/* The cell that says Y or N in a's row and b's column, or NOT_FOUND. */
static uint32_t find_cell(const Model *model, const Matrix *matrix, size_t a, size_t b) {
    uint32_t column = 0;
    while (column < matrix->columns && model->terms[matrix->first_column + column] != b) {
        column++;
    }
    for (uint32_t i = 0; i < matrix->rows; i++) {
        const MatrixRow *row = &model->syntax->rows.items[matrix->first_row + i];
        if (model->terms[row->name] == a && column < row->cells &&
            cell_letter(model, row->first_cell + column) != '.') {
            return row->first_cell + column;
        }
    }
    return NOT_FOUND;
}

static bool pairs_up(const Model *model, Pairing pairs, size_t a, size_t b) {
    return selection_has_layer(model, pairs.left, a) && selection_has_layer(model, pairs.right, b);
}

Decision find_decision(const Model *model, Relation relation, size_t a, size_t b) {
    const Syntax *syntax = model->syntax;
    for (size_t i = syntax->rules.count; i-- > 0;) {
        const Rule *rule = &syntax->rules.items[i];
        if (rule->matrix != NO_MATRIX) {
            const Matrix *matrix = &syntax->matrices.items[rule->matrix];
            uint32_t cell = find_cell(model, matrix, a, b);
            cell = cell != NOT_FOUND ? cell : find_cell(model, matrix, b, a);
            if (cell != NOT_FOUND) {
                return (Decision){rule, cell_span(model, cell), cell_letter(model, cell) == 'y'};
            }
        } else if (((rule->relations >> relation) & 1) &&
                   (pairs_up(model, rule->pairs, a, b) || pairs_up(model, rule->pairs, b, a))) {
            return (Decision){rule, rule->pairs.at, rule->holds};
        }
    }
    return (Decision){NULL, NOWHERE, true};
}
