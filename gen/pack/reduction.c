/* Turns the rules into a problem for the search. It sorts layers and queries into classes that need
 * the same words, and makes a node of each class. */
#include "pack/reduction.h"

#include "base/sizes.h"

static Text bytes_of(const Word *words, size_t count) {
    return (Text){(const char *)words, count * sizeof *words};
}

static uint32_t *no_classes(Arena *arena, size_t count) {
    uint32_t *ids = NEW_ARRAY(arena, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        ids[i] = NOT_FOUND;
    }
    return ids;
}

/* Numbers the distinct queries from 0, and returns the rows that are in each. */
static BitMatrix classify_queries(Arena *arena, Reduction *reduction) {
    const PackRows *rows = reduction->rows;
    const Model *model = rows->model;
    size_t words = words_for(rows->count);
    Map seen = {.arena = arena};
    for (size_t row = 0; reduction->request.rule == RULE_ONE_WAY && row < rows->count; row++) {
        if (bits_has(rows->used, row)) {
            reduction->of_masks[row] =
                map_classify(&seen, 0, bytes_of(matrix_row(rows->wanted, row), words));
        }
    }
    for (size_t set = 0; reduction->request.with_queries && set < model->set_count; set++) {
        if (model->sets[set].is_query) {
            Word *members = bits_new(arena, words);
            rows_of_layers(rows, model->sets[set].members, members);
            reduction->of_sets[set] = map_classify(&seen, 0, bytes_of(members, words));
        }
    }
    reduction->count = seen.entries.count;
    BitMatrix members = matrix_new(arena, reduction->count, rows->count);
    for (size_t i = 0; i < reduction->count; i++) {
        memcpy(matrix_row(members, i), seen.entries.items[i].bytes, words * sizeof(Word));
    }
    return members;
}

/* Two rows are alike if they have the same pairs, the same queries and the same fixed word. */
static void classify_rows(Arena *arena, Reduction *reduction, BitMatrix queries) {
    const PackRows *rows = reduction->rows;
    size_t pair_words = reduction->request.rule == RULE_ONE_WAY ? 0 : rows->wanted.words;
    Map by_word = {.arena = arena};
    Map by_queries = {.arena = arena};
    Map by_pairs = {.arena = arena};
    FOR_EACH_BIT (row, rows->used, words_for(rows->count)) {
        const Layer *layer = row_layer(rows, row);
        uint32_t id = map_classify(&by_word, 0, bytes_of(&layer->bits, has_fixed_word(layer)));
        id = map_classify(&by_queries, id, bytes_of(matrix_row(queries, row), queries.words));
        id = map_classify(&by_pairs, id, bytes_of(matrix_row(rows->wanted, row), pair_words));
        reduction->of_rows[row] = id;
    }
    reduction->layer_count = by_pairs.entries.count;
    reduction->count += reduction->layer_count;
}

/* Puts the classes of queries after those of layers, and finds the first member of each. */
static void number_classes(Arena *arena, Reduction *reduction) {
    const PackRows *rows = reduction->rows;
    uint32_t first_query = (uint32_t)reduction->layer_count;
    reduction->firsts = NEW_ARRAY(arena, uint32_t, reduction->layer_count);
    reduction->names = NEW_ARRAY(arena, const char *, reduction->count);
    for (size_t set = rows->model->set_count; set-- > 0;) {
        if (reduction->of_sets[set] != NOT_FOUND) {
            reduction->of_sets[set] += first_query;
            reduction->names[reduction->of_sets[set]] = rows->model->sets[set].entity.name;
        }
    }
    for (size_t row = rows->count; row-- > 0;) {
        uint32_t id = reduction->of_rows[row];
        uint32_t *mask_id = &reduction->of_masks[row];
        if (id != NOT_FOUND) {
            *mask_id = *mask_id == NOT_FOUND ? id : *mask_id + first_query;
            reduction->firsts[id] = (uint32_t)row;
            reduction->names[id] = reduction->names[*mask_id] = row_layer(rows, row)->entity.name;
        }
    }
}

Reduction reduce(Arena *arena, const PackRows *rows, PackRequest request) {
    Reduction reduction = {.rows = rows, .request = request};
    reduction.of_rows = no_classes(arena, rows->count);
    reduction.of_masks = no_classes(arena, rows->count);
    reduction.of_sets = no_classes(arena, rows->model->set_count);
    BitMatrix members = classify_queries(arena, &reduction);
    classify_rows(arena, &reduction, transpose(arena, members, reduction.count, rows->count));
    number_classes(arena, &reduction);

    size_t layer_count = reduction.layer_count;
    reduction.hits = matrix_new(arena, reduction.count, layer_count);
    for (size_t id = request.rule == RULE_ONE_WAY ? layer_count : 0; id < reduction.count; id++) {
        const Word *hit = id < layer_count ? matrix_row(rows->wanted, reduction.firsts[id])
                                           : matrix_row(members, id - layer_count);
        pick_bits(matrix_row(reduction.hits, id), hit, reduction.firsts, layer_count);
    }
    return reduction;
}

static void count_sizes(Problem *problem, const uint32_t *ids, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (ids[i] < problem->count) {
            problem->sizes[ids[i]]++;
        }
    }
}

/* Gives each layer's row its pairs with queries. */
static void mirror_queries(const Problem *problem, BitMatrix pairs) {
    for (size_t query = problem->layer_count; query < problem->count; query++) {
        FOR_EACH_BIT (layer, matrix_row(pairs, query), pairs.words) {
            bits_add(matrix_row(pairs, layer), query);
        }
    }
}

static void fix_categories(Problem *problem, const Reduction *reduction) {
    for (size_t node = 0; node < problem->layer_count; node++) {
        const Layer *layer = first_layer(reduction, node);
        if (has_fixed_word(layer)) {
            bits_add(problem->fixed, node);
            problem->fixed_words[node] = layer->bits;
            problem->fixed_bits |= layer->bits;
        }
    }
    if (problem->one_sided_queries && problem->count > problem->layer_count) {
        bits_add_range(problem->fixed, problem->layer_count, problem->count);
    }
}

Problem reduced_problem(Arena *arena, const Reduction *reduction) {
    const PackRows *rows = reduction->rows;
    bool is_one_way = reduction->request.rule == RULE_ONE_WAY;
    size_t most = reduction->layer_count + MAX_SEARCHED_QUERIES + (is_one_way ? rows->count : 0);
    Problem problem = problem_new(arena, is_one_way ? RULE_OR : reduction->request.rule,
                                  smaller(reduction->count, most));
    problem.layer_count = reduction->layer_count;
    problem.one_sided_queries = has_one_sided_rays(reduction->request);
    size_t last = problem.count - 1;
    for (size_t id = is_one_way ? problem.layer_count : 0; id < reduction->count; id++) {
        const Word *hits = matrix_row(reduction->hits, id);
        bits_union(matrix_row(problem.wanted, smaller(id, last)), hits, reduction->hits.words);
        if (id < last || reduction->count == problem.count) {
            bits_add_range(matrix_row(problem.banned, id), 0, problem.layer_count);
            bits_subtract(matrix_row(problem.banned, id), hits, reduction->hits.words);
        }
    }
    mirror_queries(&problem, problem.wanted);
    mirror_queries(&problem, problem.banned);
    count_sizes(&problem, reduction->of_rows, rows->count);
    count_sizes(&problem, reduction->of_masks, is_one_way ? rows->count : 0);
    count_sizes(&problem, reduction->of_sets, rows->model->set_count);
    fix_categories(&problem, reduction);
    return problem;
}
