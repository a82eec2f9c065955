/* The tables of layers in the default situation, of events and of sets. */
#include "layout/planning.h"

#include "base/sizes.h"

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
    if (tables->solution->has_one_way) {
        tables->tables[RESPONSE_CELLS] = tables->tables[LAYER_CELLS];
    }
    if (tables->solution->pair_events) {
        tables->tables[LAYER_EVENTS] = tables->tables[LAYER_CELLS];
        tables->tables[LAYER_EVENTS].width = width_below(2 * model->numbers[KIND_EVENT].count);
    }
    /* C has no empty arrays, so there is a row even if there is no set. */
    size_t set_row = (model->layer_count + 7) / 8;
    size_t sets = larger(model->numbers[KIND_SET].count, 1);
    tables->tables[SET_BYTES] = (Table){sets * set_row, 1, set_row, NULL};
}

uint8_t make_cell(unsigned there, unsigned back, unsigned layer_flags) {
    size_t cell = 0;
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        cell |=
            larger(response_of(there, flags | layer_flags), response_of(back, flags | layer_flags))
            << 2 * flags;
    }
    return (uint8_t)cell;
}

static unsigned default_relations(const Solution *solution, size_t a, size_t b) {
    unsigned relations = 0;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        relations |= (unsigned)matrix_has(solution->relations[relation], a, b) << relation;
    }
    return relations;
}

static void fill_cells(const Solution *solution, Table *table, bool both_ways) {
    const Layer *layers = solution->model->layers;
    uint8_t cells[PLAIN_BEHAVIOURS][PLAIN_BEHAVIOURS][FLAG_CHOICES];
    for (unsigned i = 0; i < sizeof cells; i++) {
        unsigned there = i / FLAG_CHOICES / PLAIN_BEHAVIOURS;
        unsigned back = i / FLAG_CHOICES % PLAIN_BEHAVIOURS;
        cells[there][back][i % FLAG_CHOICES] = make_cell(there, back, i % FLAG_CHOICES);
    }
    for (size_t a = 0; table->count > 0 && a < solution->model->layer_count; a++) {
        for (size_t b = 0; b < solution->model->layer_count; b++) {
            unsigned back = both_ways ? default_relations(solution, b, a) : 0;
            table->bytes[a * table->row + b] =
                cells[default_relations(solution, a, b)][back][layers[a].flags | layers[b].flags];
        }
    }
}

static void fill_events(const Solution *solution, Table *table) {
    const Model *model = solution->model;
    for (size_t a = 0; table->count > 0 && a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            PairEvent event = layer_event(solution, a, b);
            set_cell(table, a * table->row + b,
                     model->events[event.index].entity.number * 2 + event.is_swapped);
        }
    }
}

static void fill_sets(const Model *model, Table *table) {
    for (size_t set = 0; set < model->set_count; set++) {
        for (size_t i = 0; i < table->row; i++) {
            Word word = model->sets[set].members[i / 8];
            table->bytes[model->sets[set].entity.number * table->row + i] =
                (uint8_t)(word >> i % 8 * 8);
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
    fill_cells(tables->solution, cells, tables->solution->has_one_way);
    fill_cells(tables->solution, &tables->tables[RESPONSE_CELLS], false);
    fill_events(tables->solution, &tables->tables[LAYER_EVENTS]);
    Table *outcomes = &tables->tables[LAYER_OUTCOMES];
    for (size_t i = 0; i < outcomes->count; i++) {
        outcomes->bytes[i] = cells->bytes[i] & 3;
    }
    fill_tiles(tables->solution, &tables->tables[LAYER_TILES]);
    fill_sets(model, &tables->tables[SET_BYTES]);
}
