#include "pack/pack.h"

static Word *layers_with_flag(Arena *arena, const Model *model, unsigned flag) {
    Word *layers = bits_new(arena, model->layer_words);
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        if ((model->layers[layer].flags | model->layers[layer].shape_flags) & flag) {
            bits_add(layers, layer);
        }
    }
    return layers;
}

/* Adds the pairs of `relation` in which either layer is one of `flagged`. */
static void add_pairs(BitMatrix pairs, size_t count, BitMatrix relation, const Word *flagged) {
    for (size_t layer = 0; layer < count; layer++) {
        Word own = bits_has(flagged, layer) ? ~(Word)0 : 0;
        for (size_t i = 0; i < pairs.words; i++) {
            matrix_row(pairs, layer)[i] |= matrix_row(relation, layer)[i] & (own | flagged[i]);
        }
    }
}

BitMatrix interacting_layers(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    size_t count = model->layer_count;
    BitMatrix pairs = matrix_new(arena, count, count);
    add_pairs(pairs, count, solution->relations[RELATION_COLLIDE], model->used_layers);
    add_pairs(pairs, count, solution->relations[RELATION_SENSE],
              layers_with_flag(arena, model, FLAG_SENSOR));
    add_pairs(pairs, count, solution->relations[RELATION_FLOW],
              layers_with_flag(arena, model, FLAG_FLUID));
    return pairs;
}

static bool passes(FilterRule rule, Words left, size_t a, Words right, size_t b) {
    size_t words = left.masks.words;
    bool forth = bits_overlap(matrix_row(left.masks, a), matrix_row(right.categories, b), words);
    bool back = bits_overlap(matrix_row(right.masks, b), matrix_row(left.categories, a), words);
    return rule == RULE_AND ? forth && back : forth || back;
}

static void accept(const Packing *packing, Word *mask, const Word *layers, size_t layer_words) {
    BitMatrix categories = packing->layers.categories;
    FOR_EACH_BIT (layer, layers, layer_words) {
        bits_union(mask, matrix_row(categories, layer), categories.words);
    }
}

/* One bit for each layer, folded if they do not fit. */
Packing pack_rules(Job *job, const Solution *solution, PackRequest request) {
    const Model *model = solution->model;
    BitMatrix wanted = request.wanted ? *request.wanted : interacting_layers(job->arena, solution);
    size_t count = model->layer_count;
    Packing packing = {.bits_needed = count + 1, .lower_bound = 1};
    packing.bits = request.width ? request.width : count + 1;
    packing.layers = words_new(job->arena, count, packing.bits);
    packing.queries = words_new(job->arena, model->set_count, packing.bits);
    FOR_EACH_BIT (a, model->used_layers, model->layer_words) {
        Word *category = matrix_row(packing.layers.categories, a);
        bits_add(category, a % packing.bits);
        *category = model->layers[a].bits_at.start ? model->layers[a].bits : *category;
    }
    FOR_EACH_BIT (a, model->used_layers, model->layer_words) {
        accept(&packing, matrix_row(packing.layers.masks, a), matrix_row(wanted, a), wanted.words);
        bits_add(matrix_row(packing.layers.masks, a), packing.bits - 1);
    }
    for (size_t q = 0; request.with_queries && q < model->set_count; q++) {
        const Word *members = model->sets[q].members;
        if (model->sets[q].is_query) {
            accept(&packing, matrix_row(packing.queries.masks, q), members, wanted.words);
            if (request.rule == RULE_AND) {
                bits_add(matrix_row(packing.queries.categories, q), packing.bits - 1);
            }
            for (size_t a = 0; a < count; a++) {
                packing.extra_query_pairs += passes(request.rule, packing.queries, q,
                                                    packing.layers, a) != bits_has(members, a);
            }
        }
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b <= a; b++) {
            packing.extra_pairs += passes(request.rule, packing.layers, a, packing.layers, b) !=
                                   matrix_has(wanted, a, b);
        }
    }
    if (packing.extra_pairs || packing.extra_query_pairs) {
        packing.status = request.allow_loose ? PACK_LOOSE : PACK_NONE_FOUND;
    }
    return packing;
}
