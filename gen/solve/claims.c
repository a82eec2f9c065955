/* Goes through rules backwards, and through a matrix cell by cell. */
#include "solve/claims.h"

typedef struct {
    const Model *model;
    ClaimTaker *take;
    void *taker;
    bool is_wanted;
} Offer;

static void offer_cell(Offer *offer, const Rule *rule, const MatrixRow *row, uint32_t column) {
    const Model *model = offer->model;
    if (!offer->is_wanted || column >= row->cells) {
        return;
    }
    Cell cell = model->cells[row->first_cell + column];
    if (cell.mark != CELL_DOT) {
        Claim claim = {rule,
                       cell_span(cell),
                       cell.mark == CELL_YES,
                       row,
                       model->terms[row->name],
                       model->terms[model->matrices[rule->matrix].first_column + column]};
        offer->is_wanted = offer->take(offer->taker, &claim);
    }
}

/* Two cells for one pair always agree. A layer's own row comes first, as people look there. */
static void offer_matrix(Offer *offer, const Rule *rule, size_t layer) {
    const Model *model = offer->model;
    const Matrix *matrix = &model->matrices[rule->matrix];
    const MatrixRow *rows = model->rows + matrix->first_row;
    for (const MatrixRow *row = rows; row < rows + matrix->rows; row++) {
        bool is_asked = layer == NO_BIT || model->terms[row->name] == layer;
        for (uint32_t column = 0; is_asked && column < row->cells; column++) {
            offer_cell(offer, rule, row, column);
        }
    }
    for (uint32_t column = 0; column < matrix->columns; column++) {
        bool is_asked = model->terms[matrix->first_column + column] == layer;
        for (const MatrixRow *row = rows; is_asked && row < rows + matrix->rows; row++) {
            offer_cell(offer, rule, row, column);
        }
    }
}

void offer_claims(const Model *model, Range rules, size_t layer, ClaimTaker *take, void *taker) {
    Offer offer = {model, take, taker, true};
    for (size_t i = rules.end; i-- > rules.first && offer.is_wanted;) {
        const Rule *rule = &model->rules[i];
        if (rule->matrix != NO_MATRIX) {
            offer_matrix(&offer, rule, layer);
        } else {
            offer.is_wanted = take(taker, &(Claim){rule, rule->pairs.at, .holds = rule->holds});
        }
    }
}
