/* Making problems, and the small operations on them that several stages share. */
#include "pack/problem.h"

#include <stdlib.h>

Problem problem_new(Arena *arena, FilterRule rule, size_t count) {
    Problem problem = {.rule = rule, .count = count, .layer_count = count};
    problem.wanted = matrix_new(arena, count, count);
    problem.banned = matrix_new(arena, count, count);
    problem.sizes = NEW_ARRAY(arena, uint32_t, count);
    problem.fixed = bits_new(arena, words_for(count));
    problem.fixed_words = NEW_ARRAY(arena, Word, count);
    return problem;
}

void pick_bits(Word *to, const Word *from, const uint32_t *places, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i / 64] |= (Word)bits_has(from, places[i]) << (i % 64);
    }
}

Problem problem_part(Arena *arena, const Problem *whole, const Word *nodes) {
    uint32_t *origins = NEW_ARRAY(arena, uint32_t, whole->count);
    size_t count = 0;
    FOR_EACH_BIT (node, nodes, whole->wanted.words) {
        origins[count++] = (uint32_t)node;
    }
    Problem part = problem_new(arena, whole->rule, count);
    part.layer_count = 0;
    part.one_sided_queries = whole->one_sided_queries;
    pick_bits(part.fixed, whole->fixed, origins, count);
    for (size_t node = 0; node < count; node++) {
        size_t origin = origins[node];
        pick_bits(matrix_row(part.wanted, node), matrix_row(whole->wanted, origin), origins, count);
        pick_bits(matrix_row(part.banned, node), matrix_row(whole->banned, origin), origins, count);
        part.layer_count += origin < whole->layer_count;
        part.sizes[node] = whole->sizes[origin];
        part.fixed_words[node] = whole->fixed_words[origin];
        part.fixed_bits |= part.fixed_words[node];
    }
    return part;
}

BitCover cover_from_sides(Arena *arena, size_t count, Word *const sides[SIDES], size_t bits) {
    BitCover cover = {words_new(arena, count, WORD_BITS), bits};
    bits_copy(cover.words.masks.cells, sides[SIDE_MASK], count);
    bits_copy(cover.words.categories.cells, sides[SIDE_CATEGORY], count);
    return cover;
}

BitMatrix transpose(Arena *arena, BitMatrix matrix, size_t rows, size_t columns) {
    BitMatrix flipped = matrix_new(arena, columns, rows);
    for (size_t i = 0; i < matrix.words; i++) {
        for (size_t row = 0; row < rows; row++) {
            for (Word rest = matrix_row(matrix, row)[i]; rest; rest &= rest - 1) {
                bits_add(matrix_row(flipped, i * 64 + word_lowest_bit(rest)), row);
            }
        }
    }
    return flipped;
}

Word harmless_fixed_bits(const Problem *problem, size_t node) {
    const Word *banned = matrix_row(problem->banned, node);
    Word harmless = problem->fixed_bits;
    for (size_t i = 0; i < problem->banned.words; i++) {
        for (Word rest = banned[i] & problem->fixed[i]; rest; rest &= rest - 1) {
            harmless &= ~problem->fixed_words[i * 64 + word_lowest_bit(rest)];
        }
    }
    return harmless;
}

static int compare_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The node is part of its key, so there are no ties for qsort to settle in its own way. */
void sort_by_degree(BitMatrix pairs, size_t count, uint32_t noise, Random *random, uint64_t *keys) {
    for (size_t node = 0; node < count; node++) {
        uint64_t degree = bits_count(matrix_row(pairs, node), pairs.words);
        keys[node] = (degree + random_below(random, noise)) << 32 | node;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
}
