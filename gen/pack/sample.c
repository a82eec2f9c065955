#include "pack/sample.h"

Sample take_sample(Arena *arena, const Problem *whole, const Word *fixed_masks) {
    Sample sample;
    sample.origins = NEW_ARRAY(arena, uint32_t, SAMPLE_NODES);
    sample.fixed_masks = NEW_ARRAY(arena, Word, SAMPLE_NODES);
    Word *nodes = bits_new(arena, whole->wanted.words);
    Random random = {0};
    size_t taken = 0;
    for (uint32_t node = 0; node < whole->count; node++) {
        if (random_below(&random, (uint32_t)whole->count - node) < SAMPLE_NODES - taken) {
            bits_add(nodes, node);
            sample.fixed_masks[taken] = fixed_masks[node];
            sample.origins[taken++] = node;
        }
    }
    sample.problem = problem_part(arena, whole, nodes);
    for (size_t node = 0; node < SAMPLE_NODES; node++) {
        sample.fixed_masks[node] &= sample.problem.fixed_bits;
    }
    return sample;
}

static size_t most_alike(const Problem *whole, const Sample *sample, size_t node) {
    const Word *row = matrix_row(whole->wanted, node);
    size_t best = 0;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < SAMPLE_NODES; i++) {
        const Word *other = matrix_row(whole->wanted, sample->origins[i]);
        size_t differences = 0;
        for (size_t j = 0; j < whole->wanted.words; j++) {
            differences += word_count_bits(row[j] ^ other[j]);
        }
        if (differences < fewest) {
            fewest = differences;
            best = i;
        }
    }
    return best;
}

Cover spread_sample(Arena *arena, const Problem *whole, const Sample *sample, Words words,
                    size_t bits) {
    Cover cover = {words_new(arena, whole->count, bits), bits};
    for (size_t node = 0; node < whole->count; node++) {
        size_t model = most_alike(whole, sample, node);
        cover.words.masks.cells[node] = mask_word(words, model);
        cover.words.categories.cells[node] =
            bits_has(whole->fixed, node) ? whole->fixed_words[node] : category_word(words, model);
    }
    return cover;
}
