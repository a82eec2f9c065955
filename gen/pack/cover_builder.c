/* Keeps the books while a cover is built a bit at a time: which links have yet to be opened, and
 * which may be. team_codes.c and greedy.c choose the blocks. */
#include "pack/cover_builder.h"

/* Keeps the two matrices true once a link has opened. */
static void note_open_link(CoverBuilder *builder, size_t from, size_t to) {
    const Problem *problem = builder->problem;
    bits_remove(matrix_row(builder->needed, from), to);
    if (problem->rule == RULE_OR) {
        bits_remove(matrix_row(builder->needed, to), from);
    } else if (matrix_has(problem->banned, from, to)) {
        bits_remove(matrix_row(builder->allowed, to), from);
    }
}

/* Under `and`, a free node has only the fixed bits with which to accept fixed nodes. Any that it
 * accepts in excess can still refuse it, as its category is its own. */
static Word mask_for_fixed(const Problem *problem, size_t node) {
    Word mask = harmless_fixed_bits(problem, node);
    FOR_EACH_BIT (other, problem->fixed, problem->wanted.words) {
        if (problem->rule == RULE_AND && matrix_has(problem->wanted, node, other) &&
            !(mask & problem->fixed_words[other])) {
            mask |= problem->fixed_words[other];
        }
    }
    return mask;
}

static void start_row(CoverBuilder *builder, size_t node) {
    const Problem *problem = builder->problem;
    size_t words = problem->wanted.words;
    Word *allowed = matrix_row(builder->allowed, node);
    bits_add_range(allowed, 0, problem->count);
    bits_subtract(allowed, problem->fixed, words);
    if (pair_rule(problem, node, node) == RULE_OR) {
        bits_subtract(allowed, matrix_row(problem->banned, node), words);
    } else if (matrix_has(problem->banned, node, node)) {
        bits_remove(allowed, node);
    }
    bits_copy(matrix_row(builder->needed, node), matrix_row(problem->wanted, node), words);
    bits_subtract(matrix_row(builder->needed, node), problem->fixed, words);
}

CoverBuilder cover_builder_new(Arena *arena, const Problem *problem, const Word *fixed_masks,
                               size_t max_bits) {
    size_t count = problem->count;
    size_t words = problem->wanted.words;
    CoverBuilder builder = {.problem = problem, .max_bits = max_bits};
    builder.words = words_new(arena, count, max_bits);
    builder.used_bits = word_span(problem->fixed_bits);
    builder.needed = matrix_new(arena, count, count);
    builder.allowed = matrix_new(arena, count, count);
    builder.rows = bits_new(arena, words);
    builder.columns = bits_new(arena, words);
    for (size_t node = 0; node < count; node++) {
        start_row(&builder, node);
    }
    for (size_t node = 0; node < count; node++) {
        bool is_fixed = bits_has(problem->fixed, node);
        Word mask = is_fixed ? fixed_masks[node] : mask_for_fixed(problem, node);
        *matrix_row(builder.words.masks, node) = mask;
        *matrix_row(builder.words.categories, node) = problem->fixed_words[node];
        FOR_EACH_BIT (other, problem->fixed, words) {
            if (mask & problem->fixed_words[other]) {
                note_open_link(&builder, node, other);
            }
        }
    }
    return builder;
}

bool add_block(CoverBuilder *builder) {
    const Problem *problem = builder->problem;
    size_t words = problem->wanted.words;
    size_t bit = next_free_bit(problem->fixed_bits, builder->next_bit);
    if (bit >= builder->max_bits) {
        return false;
    }
    builder->next_bit = bit + 1;
    builder->used_bits = bit < builder->used_bits ? builder->used_bits : bit + 1;
    FOR_EACH_BIT (row, builder->rows, words) {
        bits_add(matrix_row(builder->words.masks, row), bit);
        bits_subtract(matrix_row(builder->needed, row), builder->columns, words);
        *builder->budget -= (Steps)words + 10;
    }
    FOR_EACH_BIT (column, builder->columns, words) {
        bits_add(matrix_row(builder->words.categories, column), bit);
        const Word *banned = matrix_row(problem->banned, column);
        Word *back =
            matrix_row(problem->rule == RULE_OR ? builder->needed : builder->allowed, column);
        for (size_t i = 0; i < words; i++) {
            back[i] &= ~(builder->rows[i] & (problem->rule == RULE_OR ? ~(Word)0 : banned[i]));
        }
        *builder->budget -= (Steps)words + 10;
    }
    return true;
}

static void detach(Arena *arena, BitMatrix *matrix, size_t rows) {
    Word *cells = bits_new(arena, rows * matrix->words);
    bits_copy(cells, matrix->cells, rows * matrix->words);
    matrix->cells = cells;
}

CoverBuilder cover_builder_copy(Arena *arena, const CoverBuilder *builder) {
    size_t count = builder->problem->count;
    CoverBuilder copy = *builder;
    detach(arena, &copy.words.masks, count);
    detach(arena, &copy.words.categories, count);
    detach(arena, &copy.needed, count);
    detach(arena, &copy.allowed, count);
    *builder->budget -= (Steps)(count * (copy.needed.words + copy.words.masks.words) * 8);
    return copy;
}
