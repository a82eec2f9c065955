/* The tables of layers and sets. */
#include "layout/planning.h"

/* Up to here, outcomes get a table of their own, which saves the layer lookup one instruction. */
enum { MAX_PLAIN_LAYERS = 256 };

/* layerc_batch.h holds the tiles in nine vectors of 16 bytes. */
enum { MAX_TILED_LAYERS = 32, TILE_BYTES = 9 * 16 };

void plan_layers(Tables *tables) {
    const Model *model = tables->solution->model;
    while ((size_t)1 << tables->layer_shift < model->layer_count) {
        tables->layer_shift++;
    }
    size_t row = (size_t)1 << tables->layer_shift;
    tables->tables[LAYER_CELLS] = (Table){model->layer_count * row, 1, row, NULL};
    if (model->layer_count <= MAX_PLAIN_LAYERS) {
        tables->tables[LAYER_OUTCOMES] = tables->tables[LAYER_CELLS];
    }
    if (model->layer_count <= MAX_TILED_LAYERS) {
        tables->tables[LAYER_TILES] = (Table){TILE_BYTES, 1, 16, NULL};
    }
    /* C has no empty arrays, so there is a row even if there is no set. */
    size_t set_row = (model->layer_count + 7) / 8;
    size_t sets = model->set_count > 0 ? model->set_count : 1;
    tables->tables[SET_BYTES] = (Table){sets * set_row, 1, set_row, NULL};
}

static uint8_t layer_cell(const Solution *solution, size_t a, size_t b) {
    unsigned cell = 0;
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        cell |= (unsigned)layer_outcome(solution, a, b, flags) << 2 * flags;
    }
    return (uint8_t)cell;
}

static void fill_sets(const Model *model, Table *table) {
    for (size_t set = 0; set < model->set_count; set++) {
        for (size_t i = 0; i < table->row; i++) {
            Word word = model->sets[set].members[i / 8];
            table->bytes[set * table->row + i] = (uint8_t)(word >> i % 8 * 8);
        }
    }
}

/* A byte holds two rows by two columns of the lower triangle. */
static void fill_tiles(const Solution *solution, Table *tiles) {
    for (uint32_t high = 0; tiles->count > 0 && high < solution->model->layer_count; high++) {
        for (uint32_t low = 0; low <= high; low++) {
            unsigned outcome = (unsigned)layer_outcome(solution, high, low, 0);
            tiles->bytes[layerc_impl_triangle(high / 2, low / 2)] |=
                (uint8_t)(outcome << (high % 2 * 4 + low % 2 * 2));
        }
    }
}

void fill_layers(Tables *tables) {
    const Model *model = tables->solution->model;
    Table *cells = &tables->tables[LAYER_CELLS];
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            cells->bytes[a * cells->row + b] = layer_cell(tables->solution, a, b);
        }
    }
    Table *outcomes = &tables->tables[LAYER_OUTCOMES];
    for (size_t i = 0; i < outcomes->count; i++) {
        outcomes->bytes[i] = cells->bytes[i] & 3;
    }
    fill_tiles(tables->solution, &tables->tables[LAYER_TILES]);
    fill_sets(model, &tables->tables[SET_BYTES]);
}
