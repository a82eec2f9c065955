#include "solve/pairs.h"

/* Below this many rows, looking for a short cut costs more than it saves. */
enum { FEW_ROWS = 16 };

PairSet pair_set_new(Arena *arena, size_t size) {
    PairSet set = {.pairs = matrix_new(arena, size, size),
                   .live_rows = bits_new(arena, words_for(size)),
                   .clear = matrix_new(arena, (size_t)2 * CLEAR_RECTANGLES, size),
                   .to_visit = matrix_new(arena, 2, size)};
    bits_add_range(set.live_rows, 0, size);
    return set;
}

PairSet pair_set_of(Arena *arena, const Word *members, size_t size) {
    PairSet set = pair_set_new(arena, size);
    FOR_EACH_BIT (row, members, set.pairs.words) {
        bits_copy(matrix_row(set.pairs, row), members, set.pairs.words);
    }
    return set;
}

/* The live rows of `side` that are not in `skipped`. */
static size_t count_rows(const PairSet *set, const Word *side, const Word *skipped) {
    size_t count = 0;
    for (size_t i = 0; i < set->pairs.words; i++) {
        Word rows = side[i] & set->live_rows[i] & ~skipped[i];
        count += rows ? word_count_bits(rows) : 0;
    }
    return count;
}

/* A pair of A with B that is outside a clear rectangle X with Y has an end in A less X or in B
 * less Y. With X empty and Y = B that is just the rows of A. Returns how many rows are left. */
static size_t plan_visit(PairSet *set, const Word *a, const Word *b) {
    size_t words = set->pairs.words;
    Word *visit[2] = {matrix_row(set->to_visit, 0), matrix_row(set->to_visit, 1)};
    const Word *nothing = visit[0];
    bits_clear(visit[0], words);
    size_t rows_of_a = count_rows(set, a, nothing);
    size_t rows_of_b = rows_of_a > 1 ? count_rows(set, b, nothing) : SIZE_MAX;
    size_t least = rows_of_a <= rows_of_b ? rows_of_a : rows_of_b;
    const Word *skipped[2] = {least == rows_of_a ? nothing : a, least == rows_of_a ? b : nothing};

    size_t known = 2 * (set->clear_count < CLEAR_RECTANGLES ? set->clear_count : CLEAR_RECTANGLES);
    for (size_t i = 0; i < known && least > FEW_ROWS; i++) {
        size_t slot = 2 * ((set->clear_count - 1 - i / 2) % CLEAR_RECTANGLES); /* newest first */
        const Word *x = matrix_row(set->clear, slot + i % 2);
        const Word *y = matrix_row(set->clear, slot + 1 - i % 2);
        size_t rows = count_rows(set, a, x) + count_rows(set, b, y);
        if (rows < least) {
            least = rows;
            skipped[0] = x;
            skipped[1] = y;
        }
    }
    for (size_t i = 0; i < words; i++) {
        visit[1][i] = b[i] & set->live_rows[i] & ~skipped[1][i];
        visit[0][i] = a[i] & set->live_rows[i] & ~skipped[0][i];
    }
    return least;
}

void note_clear(PairSet *set, const Word *a, const Word *b) {
    size_t slot = 2 * (set->clear_count++ % CLEAR_RECTANGLES);
    bits_copy(matrix_row(set->clear, slot), a, set->pairs.words);
    bits_copy(matrix_row(set->clear, slot + 1), b, set->pairs.words);
}

static void remember_clear(PairSet *set, const Word *a, const Word *b, size_t rows_visited) {
    if (rows_visited > FEW_ROWS) {
        note_clear(set, a, b);
    }
}

bool take_pair(PairSet *set, size_t a, size_t b, const BitMatrix *into) {
    if (!matrix_has(set->pairs, a, b)) {
        return false;
    }
    bits_remove(matrix_row(set->pairs, a), b);
    bits_remove(matrix_row(set->pairs, b), a);
    if (into) {
        bits_add(matrix_row(*into, a), b);
        bits_add(matrix_row(*into, b), a);
    }
    return true;
}

static bool row_meets(PairSet *set, size_t row, const Word *columns) {
    if (bits_overlap(matrix_row(set->pairs, row), columns, set->pairs.words)) {
        return true;
    }
    if (bits_is_empty(matrix_row(set->pairs, row), set->pairs.words)) {
        bits_remove(set->live_rows, row);
    }
    return false;
}

static void take_row(PairSet *set, size_t row, const Word *columns, const BitMatrix *into) {
    for (size_t i = 0; i < set->pairs.words; i++) {
        for (Word left = matrix_row(set->pairs, row)[i] & columns[i]; left; left &= left - 1) {
            take_pair(set, row, i * 64 + word_lowest_bit(left), into);
        }
    }
}

bool take_pairs(PairSet *set, const Word *a, const Word *b, const BitMatrix *into) {
    size_t rows = plan_visit(set, a, b);
    bool took = false;
    for (size_t side = 0; side < 2; side++) {
        FOR_EACH_BIT (row, matrix_row(set->to_visit, side), set->pairs.words) {
            if (row_meets(set, row, side ? a : b)) {
                take_row(set, row, side ? a : b, into);
                took = true;
            }
        }
    }
    remember_clear(set, a, b, rows);
    return took;
}

bool has_pair_in(PairSet *set, const Word *a, const Word *b) {
    size_t rows = plan_visit(set, a, b);
    for (size_t side = 0; side < 2; side++) {
        FOR_EACH_BIT (row, matrix_row(set->to_visit, side), set->pairs.words) {
            if (row_meets(set, row, side ? a : b)) {
                return true;
            }
        }
    }
    remember_clear(set, a, b, rows);
    return false;
}
