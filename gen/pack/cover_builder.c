#include "pack/cover_builder.h"

/* Keeps the two matrices true once a link has opened. */
static void note_open_link(Draft *draft, size_t from, size_t to) {
    const Problem *problem = draft->problem;
    bits_remove(matrix_row(draft->needed, from), to);
    if (problem->rule == RULE_OR) {
        bits_remove(matrix_row(draft->needed, to), from);
    } else if (matrix_has(problem->banned, from, to)) {
        bits_remove(matrix_row(draft->allowed, to), from);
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

static void start_row(Draft *draft, size_t node) {
    const Problem *problem = draft->problem;
    size_t words = problem->wanted.words;
    Word *allowed = matrix_row(draft->allowed, node);
    bits_add_range(allowed, 0, problem->count);
    bits_subtract(allowed, problem->fixed, words);
    if (problem->rule == RULE_OR) {
        bits_subtract(allowed, matrix_row(problem->banned, node), words);
    } else if (matrix_has(problem->banned, node, node)) {
        bits_remove(allowed, node);
    }
    bits_copy(matrix_row(draft->needed, node), matrix_row(problem->wanted, node), words);
    bits_subtract(matrix_row(draft->needed, node), problem->fixed, words);
}

Draft draft_start(Arena *arena, const Problem *problem, const Word *fixed_masks, size_t max_bits) {
    size_t count = problem->count;
    size_t words = problem->wanted.words;
    Draft draft = {.problem = problem, .max_bits = max_bits};
    draft.words = words_new(arena, count, max_bits);
    draft.used_bits = word_span(problem->fixed_bits);
    draft.needed = matrix_new(arena, count, count);
    draft.allowed = matrix_new(arena, count, count);
    draft.rows = bits_new(arena, words);
    draft.columns = bits_new(arena, words);
    for (size_t node = 0; node < count; node++) {
        start_row(&draft, node);
    }
    for (size_t node = 0; node < count; node++) {
        bool is_fixed = bits_has(problem->fixed, node);
        Word mask = is_fixed ? fixed_masks[node] : mask_for_fixed(problem, node);
        *matrix_row(draft.words.masks, node) = mask;
        *matrix_row(draft.words.categories, node) = problem->fixed_words[node];
        FOR_EACH_BIT (other, problem->fixed, words) {
            if (mask & problem->fixed_words[other]) {
                note_open_link(&draft, node, other);
            }
        }
    }
    return draft;
}

bool draft_add_block(Draft *draft) {
    const Problem *problem = draft->problem;
    size_t words = problem->wanted.words;
    size_t bit = next_free_bit(problem->fixed_bits, draft->next_bit);
    if (bit >= draft->max_bits) {
        return false;
    }
    draft->next_bit = bit + 1;
    draft->used_bits = bit < draft->used_bits ? draft->used_bits : bit + 1;
    FOR_EACH_BIT (row, draft->rows, words) {
        bits_add(matrix_row(draft->words.masks, row), bit);
        bits_subtract(matrix_row(draft->needed, row), draft->columns, words);
        *draft->budget -= (Steps)words + 10;
    }
    FOR_EACH_BIT (column, draft->columns, words) {
        bits_add(matrix_row(draft->words.categories, column), bit);
        const Word *banned = matrix_row(problem->banned, column);
        Word *back = matrix_row(problem->rule == RULE_OR ? draft->needed : draft->allowed, column);
        for (size_t i = 0; i < words; i++) {
            back[i] &= ~(draft->rows[i] & (problem->rule == RULE_OR ? ~(Word)0 : banned[i]));
        }
        *draft->budget -= (Steps)words + 10;
    }
    return true;
}

static void detach(Arena *arena, BitMatrix *matrix, size_t rows) {
    Word *cells = bits_new(arena, rows * matrix->words);
    bits_copy(cells, matrix->cells, rows * matrix->words);
    matrix->cells = cells;
}

Draft draft_copy(Arena *arena, const Draft *draft) {
    size_t count = draft->problem->count;
    Draft copy = *draft;
    detach(arena, &copy.words.masks, count);
    detach(arena, &copy.words.categories, count);
    detach(arena, &copy.needed, count);
    detach(arena, &copy.allowed, count);
    *draft->budget -= (Steps)(count * (copy.needed.words + copy.words.masks.words) * 8);
    return copy;
}
