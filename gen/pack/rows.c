/* Lists the rows to be packed, and maps sets of layers onto them. */
#include "pack/rows.h"

PackRows layer_rows(Arena *arena, const Model *model, BitMatrix wanted) {
    PackRows rows = {
        .model = model, .count = model->layer_count, .used = model->used_layers, .wanted = wanted};
    rows.layers = NEW_ARRAY(arena, uint16_t, rows.count);
    rows.teams = NEW_ARRAY(arena, uint16_t, rows.count);
    for (size_t row = 0; row < rows.count; row++) {
        rows.layers[row] = (uint16_t)row;
    }
    return rows;
}

void rows_of_layers(const PackRows *rows, const Word *layers, Word *found) {
    bits_clear(found, words_for(rows->count));
    bits_copy(found, layers, rows->model->layer_words);
    for (size_t row = rows->model->layer_count; row < rows->count; row++) {
        if (bits_has(layers, rows->layers[row])) {
            bits_add(found, row);
        }
    }
}
