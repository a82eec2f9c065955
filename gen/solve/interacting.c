#include "pack/pack.h"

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
              layers_that_carry(arena, model, FLAG_SENSOR));
    add_pairs(pairs, count, solution->relations[RELATION_FLOW],
              layers_that_carry(arena, model, FLAG_FLUID));
    return pairs;
}
