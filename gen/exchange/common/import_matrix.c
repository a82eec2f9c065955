/* Fills in an importer's matrix. */
#include "exchange/common/import_matrix.h"

ImportMatrix *import_matrix_new(Arena *arena, size_t layer_count) {
    ImportMatrix *matrix = NEW(arena, ImportMatrix);
    *matrix =
        (ImportMatrix){.arena = arena, .layer_count = layer_count, .words = words_for(layer_count)};
    matrix->layers = NEW_ARRAY(arena, ImportedLayer, layer_count);
    matrix->responds = matrix_new(arena, layer_count, layer_count);
    matrix->collides = matrix_new(arena, layer_count, layer_count);
    return matrix;
}

void set_response(ImportMatrix *matrix, size_t a, size_t b, layerc_interaction response) {
    bits_set_range(matrix_row(matrix->responds, a), b, b + 1, response != LAYERC_NONE);
    bits_set_range(matrix_row(matrix->collides, a), b, b + 1, response == LAYERC_COLLISION);
}

Word *add_imported_set(ImportMatrix *matrix, const char *title, const char *doc, bool is_query) {
    Word *members = bits_new(matrix->arena, matrix->words);
    LIST_ADD(matrix->arena, matrix->sets, (ImportedSet){title, doc, is_query, members});
    return members;
}
