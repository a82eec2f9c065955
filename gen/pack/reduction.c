/* Turns the rules into a problem for the search. It sorts layers and queries into classes that need
 * the same words, and makes a node of each class. */
#include "pack/reduction.h"

#include "base/sizes.h"

static Text bytes_of(const Word *words, size_t count) {
    return (Text){(const char *)words, count * sizeof *words};
}

/* Numbers the distinct queries from 0, and returns their members. */
static BitMatrix classify_queries(Arena *arena, Reduction *reduction, bool with_queries) {
    const Model *model = reduction->model;
    Map seen = {.arena = arena};
    for (size_t i = 0; i < model->set_count; i++) {
        const Set *set = &model->sets[i];
        reduction->of_sets[i] =
            with_queries && set->is_query
                ? map_classify(&seen, 0, bytes_of(set->members, model->layer_words))
                : NOT_FOUND;
    }
    reduction->count = seen.entries.count;
    BitMatrix members = matrix_new(arena, reduction->count, model->layer_count);
    for (size_t i = 0; i < reduction->count; i++) {
        memcpy(matrix_row(members, i), seen.entries.items[i].bytes, members.words * sizeof(Word));
    }
    return members;
}

/* Two layers are alike if they have the same row, the same queries and the same fixed word. */
static void classify_layers(Arena *arena, Reduction *reduction, BitMatrix wanted,
                            BitMatrix queries) {
    const Model *model = reduction->model;
    Map by_word = {.arena = arena};
    Map by_queries = {.arena = arena};
    Map by_row = {.arena = arena};
    for (size_t i = 0; i < model->layer_count; i++) {
        const Layer *layer = &model->layers[i];
        reduction->of_layers[i] = NOT_FOUND;
        if (bits_has(model->used_layers, i)) {
            uint32_t id = map_classify(&by_word, 0, bytes_of(&layer->bits, has_fixed_word(layer)));
            id = map_classify(&by_queries, id, bytes_of(matrix_row(queries, i), queries.words));
            id = map_classify(&by_row, id, bytes_of(matrix_row(wanted, i), wanted.words));
            reduction->of_layers[i] = id;
        }
    }
    reduction->layer_count = by_row.entries.count;
}

static void find_firsts(Reduction *reduction, const uint32_t *ids, size_t count) {
    for (size_t i = count; i-- > 0;) {
        if (ids[i] != NOT_FOUND) {
            reduction->firsts[ids[i]] = (uint32_t)i;
        }
    }
}

Reduction reduce(Arena *arena, const Model *model, BitMatrix wanted, bool with_queries) {
    Reduction reduction = {.model = model};
    reduction.of_layers = NEW_ARRAY(arena, uint32_t, model->layer_count);
    reduction.of_sets = NEW_ARRAY(arena, uint32_t, model->set_count);
    BitMatrix members = classify_queries(arena, &reduction, with_queries);
    classify_layers(arena, &reduction, wanted,
                    transpose(arena, members, reduction.count, model->layer_count));
    reduction.count += reduction.layer_count;
    for (size_t i = 0; i < model->set_count; i++) {
        reduction.of_sets[i] +=
            reduction.of_sets[i] == NOT_FOUND ? 0 : (uint32_t)reduction.layer_count;
    }
    reduction.firsts = NEW_ARRAY(arena, uint32_t, reduction.count);
    find_firsts(&reduction, reduction.of_layers, model->layer_count);
    find_firsts(&reduction, reduction.of_sets, model->set_count);

    reduction.hits = matrix_new(arena, reduction.count, reduction.layer_count);
    for (size_t id = 0; id < reduction.count; id++) {
        const Word *layers = id < reduction.layer_count
                                 ? matrix_row(wanted, reduction.firsts[id])
                                 : matrix_row(members, id - reduction.layer_count);
        pick_bits(matrix_row(reduction.hits, id), layers, reduction.firsts, reduction.layer_count);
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

Problem reduced_problem(Arena *arena, const Reduction *reduction, FilterRule rule) {
    size_t most = reduction->layer_count + MAX_SEARCHED_QUERIES;
    Problem problem = problem_new(arena, rule, smaller(reduction->count, most));
    problem.layer_count = reduction->layer_count;
    size_t last = problem.count - 1;
    for (size_t id = 0; id < reduction->count; id++) {
        const Word *hits = matrix_row(reduction->hits, id);
        bits_union(matrix_row(problem.wanted, smaller(id, last)), hits, reduction->hits.words);
        if (id < last || reduction->count == problem.count) {
            bits_add_range(matrix_row(problem.banned, id), 0, problem.layer_count);
            bits_subtract(matrix_row(problem.banned, id), hits, reduction->hits.words);
        }
    }
    mirror_queries(&problem, problem.wanted);
    mirror_queries(&problem, problem.banned);
    count_sizes(&problem, reduction->of_layers, reduction->model->layer_count);
    count_sizes(&problem, reduction->of_sets, reduction->model->set_count);
    for (size_t node = 0; node < problem.layer_count; node++) {
        const Layer *layer = &reduction->model->layers[reduction->firsts[node]];
        if (has_fixed_word(layer)) {
            bits_add(problem.fixed, node);
            problem.fixed_words[node] = layer->bits;
            problem.fixed_bits |= layer->bits;
        }
    }
    return problem;
}
