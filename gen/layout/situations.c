/* The tables for rules with an `if`. Pairs of layers that give the same cells in every situation
 * share a variant, and a variant has cells only for the options that make a difference to it. */
#include "layout/planning.h"

#include "base/limits.h"
#include "solve/circumstances.h"

/* With no options and no arrows, a file this small gives each pair cells of its own. That saves a
 * load, and takes at most 16 KiB. */
enum { MAX_DIRECT_LAYERS = 64, MAX_VARIANTS = 65536 };

typedef struct {
    Arena *arena;
    const Solution *solution;
    Map by_behaviours; /* two behaviours and the layers' flags, to a variant */
    Map by_cells;
    Map choice_rows; /* a set of options, to its row of OPTION_CHOICES */
    LIST(uint32_t) starts;
    Buffer cells, choices;
    uint64_t last_key; /* neighbouring pairs mostly behave alike */
    uint32_t last_variant;
} Variants;

/* For each setting of all the options, the place of its part in `options` among their subsets. */
static uint32_t choice_row(Variants *variants, unsigned options) {
    size_t rows = variants->choice_rows.entries.count;
    uint32_t row = map_classify(&variants->choice_rows, options, NO_TEXT);
    size_t settings = variants->solution->behaviours.situation_count / KINSHIPS;
    for (unsigned setting = 0; setting < settings && row == rows; setting++) {
        unsigned place = 0;
        for (unsigned subset = 0; subset != (setting & options);
             subset = next_setting(subset, options)) {
            place++;
        }
        buffer_add_char(&variants->choices, (char)place);
    }
    return row;
}

static void add_cells(Buffer *cells, const Behaviour *there, const Behaviour *back,
                      unsigned flags) {
    unsigned options = there->options | back->options;
    size_t subset = 0;
    do {
        for (size_t situation = subset * KINSHIPS; situation < (subset + 1) * KINSHIPS;
             situation++) {
            buffer_add_char(cells, (char)make_cell(relations_in(there, situation),
                                                   relations_in(back, situation), flags));
        }
        subset = next_setting((unsigned)subset, options);
    } while (subset != 0);
}

/* Takes the cells back if an earlier variant has the same. */
static uint32_t add_variant(Variants *variants, size_t there, size_t back, unsigned flags) {
    const Behaviour *all = variants->solution->behaviours.all.items;
    unsigned options = all[there].options | all[back].options;
    size_t start = variants->cells.length;
    add_cells(&variants->cells, &all[there], &all[back], flags);
    Text cells = {variants->cells.bytes + start, variants->cells.length - start};
    uint32_t variant = map_find(&variants->by_cells, options, cells);
    if (variant != NOT_FOUND) {
        variants->cells.length = start;
        return variant;
    }
    cells.bytes = arena_copy_text(variants->arena, cells.bytes, cells.length);
    LIST_ADD(variants->arena, variants->starts,
             (uint32_t)(start / KINSHIPS) << 8 | choice_row(variants, options));
    return map_classify(&variants->by_cells, options, cells);
}

/* Behaviour 0 is none in every situation, so it leaves a response as it is. */
static uint32_t variant_of(Variants *variants, size_t a, size_t b, bool both_ways) {
    const Solution *solution = variants->solution;
    size_t there = behaviour_index(solution, a, b);
    size_t back = both_ways ? behaviour_index(solution, b, a) : 0;
    unsigned flags = solution->model->layers[a].flags | solution->model->layers[b].flags;
    uint64_t key = ((uint64_t)there << 16 | back) * FLAG_CHOICES + flags;
    if (key == variants->last_key) {
        return variants->last_variant;
    }
    uint32_t variant = map_find(&variants->by_behaviours, key, NO_TEXT);
    if (variant == NOT_FOUND) {
        variant = map_intern(&variants->by_behaviours, key, NO_TEXT,
                             add_variant(variants, there, back, flags));
    }
    variants->last_key = key;
    variants->last_variant = variant;
    return variant;
}

/* Returns false if there are too many. */
static bool number_pairs(Variants *variants, Table *table, bool both_ways) {
    size_t count = variants->solution->model->layer_count;
    table->width = 2;
    table->bytes = NEW_ARRAY(variants->arena, uint8_t, table->count * table->width);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            set_cell(table, a * table->row + b, variant_of(variants, a, b, both_ways));
        }
        if (variants->starts.count > MAX_VARIANTS || variants->cells.length >= MAX_TABLE_BYTES) {
            return false;
        }
    }
    return true;
}

static void narrow(Table *table, size_t bound) {
    if (width_below(bound) == 1) {
        for (size_t i = 0; i < table->count; i++) {
            table->bytes[i] = table->bytes[2 * i];
        }
        table->width = 1;
    }
}

static Table table_of(const Buffer *bytes, size_t row) {
    return (Table){bytes->length, 1, row, (uint8_t *)bytes->bytes};
}

static void lay_out_directly(Arena *arena, Tables *tables) {
    const Solution *solution = tables->solution;
    const Model *model = solution->model;
    size_t row = tables->tables[LAYER_CELLS].row;
    Buffer cells = {.arena = arena};
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            const Behaviour *behaviour = behaviour_of(solution, a, b);
            add_cells(&cells, behaviour, behaviour,
                      model->layers[a].flags | model->layers[b].flags);
        }
        buffer_repeat(&cells, 0, (row - model->layer_count) * KINSHIPS);
    }
    tables->tables[SITUATED_CELLS] = table_of(&cells, row * KINSHIPS);
}

static void lay_out_options(const Variants *variants, Table *tables) {
    Table *starts = &tables[VARIANT_STARTS];
    *starts = (Table){variants->starts.count, 4, 0,
                      NEW_ARRAY(variants->arena, uint8_t, 4 * variants->starts.count)};
    for (size_t i = 0; i < starts->count; i++) {
        set_cell(starts, i, variants->starts.items[i]);
    }
    tables[OPTION_CHOICES] =
        table_of(&variants->choices, variants->solution->behaviours.situation_count / KINSHIPS);
}

bool plan_situations(Job *job, Tables *tables) {
    const Solution *solution = tables->solution;
    Arena *arena = job->arena;
    if (!solution->has_conditions) {
        return true;
    }
    if (!solution->has_one_way && solution->options_that_matter == 0 &&
        solution->model->layer_count <= MAX_DIRECT_LAYERS) {
        lay_out_directly(arena, tables);
        return true;
    }
    Map empty = {.arena = arena};
    Variants variants = {arena,
                         solution,
                         empty,
                         empty,
                         empty,
                         .cells = {.arena = arena},
                         .choices = {.arena = arena},
                         .last_key = UINT64_MAX};
    Table *outcomes = &tables->tables[OUTCOME_VARIANTS];
    Table *responses = &tables->tables[RESPONSE_VARIANTS];
    *outcomes = tables->tables[LAYER_CELLS];
    *responses = tables->tables[RESPONSE_CELLS];
    if (!number_pairs(&variants, outcomes, solution->has_one_way) ||
        (solution->has_one_way && !number_pairs(&variants, responses, false))) {
        report_error(job, "limit", root_place(solution->model),
                     "the rules with an 'if' give tables past the limit of %d different results, "
                     "or of 64 MiB",
                     MAX_VARIANTS);
        return false;
    }
    narrow(outcomes, variants.starts.count);
    narrow(responses, variants.starts.count);
    tables->tables[SITUATED_CELLS] = table_of(&variants.cells, 0);
    if (solution->options_that_matter != 0) {
        lay_out_options(&variants, tables->tables);
    }
    return true;
}
