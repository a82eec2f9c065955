/* Resolves a matrix, and checks its shape and that its two halves agree. */
#include "model/builder.h"

/* For each layer, its place among the matrix's columns and rows, counted from 1. */
typedef struct {
    uint32_t *columns, *rows;
} Positions;

/* The name that heads a column or a row, by its position. */
static uint32_t heading(const Builder *builder, const Matrix *matrix, bool is_row,
                        uint32_t position) {
    return is_row ? builder->model->rows[matrix->first_row + position - 1].name
                  : matrix->first_column + position - 1;
}

/* Returns whether the layer is known. */
static bool place_layer(const Builder *builder, const Matrix *matrix, bool is_row,
                        uint32_t *positions, uint32_t position) {
    uint32_t name = heading(builder, matrix, is_row, position);
    Span at = builder->model->mentions[name];
    uint32_t layer = resolve_layer(builder, at);
    builder->model->terms[name] = layer;
    if (layer != NOT_FOUND && positions[layer] != 0) {
        report_error(builder->job, "bad-matrix", at, "'%s' has two %ss in this matrix",
                     builder->model->layers[layer].entity.name, is_row ? "row" : "column");
        uint32_t first = heading(builder, matrix, is_row, positions[layer]);
        report_note(builder->job, builder->model->mentions[first], "the first is here");
    } else if (layer != NOT_FOUND) {
        positions[layer] = position;
    }
    return layer != NOT_FOUND;
}

static void check_length(const Builder *builder, const Matrix *matrix, const MatrixRow *row,
                         Positions positions) {
    uint32_t layer = builder->model->terms[row->name];
    uint32_t own = positions.columns[layer];
    if (row->cells == matrix->columns || (own != 0 && row->cells == own)) {
        return;
    }
    report_error(builder->job, "bad-matrix", builder->model->mentions[row->name],
                 "the row of '%s' has %u cell%s, but the matrix has %u column%s",
                 builder->model->layers[layer].entity.name, (unsigned)row->cells,
                 row->cells == 1 ? "" : "s", (unsigned)matrix->columns,
                 matrix->columns == 1 ? "" : "s");
    if (own != 0 && own != matrix->columns) {
        report_advice(builder->job, "a row is full, or ends at its own column: here that is %u",
                      (unsigned)own);
    }
}

/* Each cell of the row against its mirror image in an earlier row. */
static void check_symmetry(const Builder *builder, const Matrix *matrix, uint32_t index,
                           Positions positions) {
    const Model *model = builder->model;
    const MatrixRow *rows = builder->model->rows + matrix->first_row;
    uint32_t layer = model->terms[rows[index].name];
    uint32_t own = positions.columns[layer];
    for (uint32_t i = 0; i < rows[index].cells && own != 0; i++) {
        uint32_t other = model->terms[matrix->first_column + i];
        uint32_t other_row = positions.rows[other];
        if (other_row == 0 || other_row > index || own > rows[other_row - 1].cells) {
            continue;
        }
        Cell cell = model->cells[rows[index].first_cell + i];
        Cell mirror = model->cells[rows[other_row - 1].first_cell + own - 1];
        if (cell.mark != mirror.mark && cell.mark != CELL_DOT && mirror.mark != CELL_DOT) {
            report_error(builder->job, "bad-matrix", cell_span(cell),
                         "the matrix says both Y and N for '%s' with '%s'",
                         model->layers[layer].entity.name, model->layers[other].entity.name);
            report_note(builder->job, cell_span(mirror), "the other cell is here");
        }
    }
}

static void forget(const Builder *builder, uint32_t name, uint32_t *positions) {
    if (builder->model->terms[name] != NOT_FOUND) {
        positions[builder->model->terms[name]] = 0;
    }
}

/* `scratch` is two zeros for each layer number, and is left so. */
void resolve_matrix(const Builder *builder, const Matrix *matrix, uint32_t *scratch) {
    const MatrixRow *rows = builder->model->rows;
    const size_t *errors = &builder->job->diagnostics.errors;
    Positions positions = {scratch, scratch + builder->model->layer_count};
    size_t errors_before = *errors;
    bool is_sound = true;
    for (uint32_t i = 0; i < matrix->columns; i++) {
        is_sound &= place_layer(builder, matrix, false, positions.columns, i + 1);
    }
    for (uint32_t i = 0; i < matrix->rows; i++) {
        is_sound &= place_layer(builder, matrix, true, positions.rows, i + 1);
    }
    is_sound &= *errors == errors_before;
    for (uint32_t i = 0; i < matrix->rows && is_sound; i++) {
        check_length(builder, matrix, &rows[matrix->first_row + i], positions);
    }
    is_sound &= *errors == errors_before;
    for (uint32_t i = 0; i < matrix->rows && is_sound; i++) {
        check_symmetry(builder, matrix, i, positions);
    }
    for (uint32_t i = 0; i < matrix->columns; i++) {
        forget(builder, matrix->first_column + i, positions.columns);
    }
    for (uint32_t i = 0; i < matrix->rows; i++) {
        forget(builder, rows[matrix->first_row + i].name, positions.rows);
    }
}
