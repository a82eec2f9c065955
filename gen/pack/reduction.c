#include "pack/reduction.h"

#include "base/sizes.h"

static Text bytes_of(const Word *words, size_t count) {
    return (Text){(const char *)words, count * sizeof *words};
}

/* Numbers the distinct queries from 0, and returns their members. */
static BitMatrix classify_queries(Arena *arena, Classes *classes, bool with_queries) {
    const Model *model = classes->model;
    Map seen = {.arena = arena};
    for (size_t i = 0; i < model->set_count; i++) {
        const Set *set = &model->sets[i];
        classes->of_sets[i] =
            with_queries && set->is_query
                ? map_classify(&seen, 0, bytes_of(set->members, model->layer_words))
                : NOT_FOUND;
    }
    classes->count = seen.entries.count;
    BitMatrix members = matrix_new(arena, classes->count, model->layer_count);
    for (size_t i = 0; i < classes->count; i++) {
        memcpy(matrix_row(members, i), seen.entries.items[i].bytes, members.words * sizeof(Word));
    }
    return members;
}

/* Two layers are alike if they have the same row, the same queries and the same fixed word. */
static void classify_layers(Arena *arena, Classes *classes, BitMatrix wanted, BitMatrix queries) {
    const Model *model = classes->model;
    Map by_word = {.arena = arena};
    Map by_queries = {.arena = arena};
    Map by_row = {.arena = arena};
    for (size_t i = 0; i < model->layer_count; i++) {
        const Layer *layer = &model->layers[i];
        classes->of_layers[i] = NOT_FOUND;
        if (bits_has(model->used_layers, i)) {
            uint32_t id = map_classify(&by_word, 0, bytes_of(&layer->bits, has_fixed_word(layer)));
            id = map_classify(&by_queries, id, bytes_of(matrix_row(queries, i), queries.words));
            id = map_classify(&by_row, id, bytes_of(matrix_row(wanted, i), wanted.words));
            classes->of_layers[i] = id;
        }
    }
    classes->layer_count = by_row.entries.count;
}

static void find_firsts(Classes *classes, const uint32_t *ids, size_t count) {
    for (size_t i = count; i-- > 0;) {
        if (ids[i] != NOT_FOUND) {
            classes->firsts[ids[i]] = (uint32_t)i;
        }
    }
}

Classes find_classes(Arena *arena, const Model *model, BitMatrix wanted, bool with_queries) {
    Classes classes = {.model = model};
    classes.of_layers = NEW_ARRAY(arena, uint32_t, model->layer_count);
    classes.of_sets = NEW_ARRAY(arena, uint32_t, model->set_count);
    BitMatrix members = classify_queries(arena, &classes, with_queries);
    classify_layers(arena, &classes, wanted,
                    transpose(arena, members, classes.count, model->layer_count));
    classes.count += classes.layer_count;
    for (size_t i = 0; i < model->set_count; i++) {
        classes.of_sets[i] += classes.of_sets[i] == NOT_FOUND ? 0 : (uint32_t)classes.layer_count;
    }
    classes.firsts = NEW_ARRAY(arena, uint32_t, classes.count);
    find_firsts(&classes, classes.of_layers, model->layer_count);
    find_firsts(&classes, classes.of_sets, model->set_count);

    classes.hits = matrix_new(arena, classes.count, classes.layer_count);
    for (size_t id = 0; id < classes.count; id++) {
        const Word *layers = id < classes.layer_count
                                 ? matrix_row(wanted, classes.firsts[id])
                                 : matrix_row(members, id - classes.layer_count);
        pick_bits(matrix_row(classes.hits, id), layers, classes.firsts, classes.layer_count);
    }
    return classes;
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

Problem problem_for_classes(Arena *arena, const Classes *classes, FilterRule rule) {
    size_t most = classes->layer_count + MAX_SEARCHED_QUERIES;
    Problem problem = problem_new(arena, rule, smaller(classes->count, most));
    problem.layer_count = classes->layer_count;
    size_t last = problem.count - 1;
    for (size_t id = 0; id < classes->count; id++) {
        const Word *hits = matrix_row(classes->hits, id);
        bits_union(matrix_row(problem.wanted, smaller(id, last)), hits, classes->hits.words);
        if (id < last || classes->count == problem.count) {
            bits_add_range(matrix_row(problem.banned, id), 0, problem.layer_count);
            bits_subtract(matrix_row(problem.banned, id), hits, classes->hits.words);
        }
    }
    mirror_queries(&problem, problem.wanted);
    mirror_queries(&problem, problem.banned);
    count_sizes(&problem, classes->of_layers, classes->model->layer_count);
    count_sizes(&problem, classes->of_sets, classes->model->set_count);
    for (size_t node = 0; node < problem.layer_count; node++) {
        const Layer *layer = &classes->model->layers[classes->firsts[node]];
        if (has_fixed_word(layer)) {
            bits_add(problem.fixed, node);
            problem.fixed_words[node] = layer->bits;
            problem.fixed_bits |= layer->bits;
        }
    }
    return problem;
}
