/* The pairs of layers that an engine's filters must let through. */
#include "solve/solution.h"

/* Adds the pairs of `relation` in which either layer is one of `flagged`. */
static void add_pairs(BitMatrix pairs, size_t count, BitMatrix relation, const Word *flagged) {
    for (size_t layer = 0; layer < count; layer++) {
        Word own = bits_has(flagged, layer) ? ~(Word)0 : 0;
        for (size_t i = 0; i < pairs.words; i++) {
            matrix_row(pairs, layer)[i] |= matrix_row(relation, layer)[i] & (own | flagged[i]);
        }
    }
}

static void add_situated_pairs(BitMatrix pairs, const Solution *solution) {
    const Model *model = solution->model;
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            if (possible_responses(solution, a, b, carried_flags(model, a, b)) &
                ~(1U << LAYERC_NONE)) {
                bits_add(matrix_row(pairs, a), b);
                bits_add(matrix_row(pairs, b), a);
            }
        }
    }
}

BitMatrix interacting_layers(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    size_t count = model->layer_count;
    BitMatrix pairs = matrix_new(arena, count, count);
    if (solution->pair_behaviours) {
        add_situated_pairs(pairs, solution);
        return pairs;
    }
    add_pairs(pairs, count, solution->relations[RELATION_COLLIDE], model->used_layers);
    add_pairs(pairs, count, solution->relations[RELATION_SENSE],
              layers_that_carry(arena, model, FLAG_SENSOR));
    add_pairs(pairs, count, solution->relations[RELATION_FLOW],
              layers_that_carry(arena, model, FLAG_FLUID));
    return pairs;
}
