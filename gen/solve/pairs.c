/* Moves pairs out of a set, keeping it symmetric. */
#include "solve/pairs.h"

static const Word *read_row(void *set, size_t row) {
    return matrix_row(((const PairSet *)set)->pairs, row);
}

PairSet *pair_set_of(Arena *arena, const Word *members, size_t size) {
    PairSet *set = NEW(arena, PairSet);
    *set = (PairSet){matrix_new(arena, size, size), searcher_new(arena, size, read_row, set)};
    FOR_EACH_BIT (row, members, set->pairs.words) {
        bits_copy(matrix_row(set->pairs, row), members, set->pairs.words);
    }
    return set;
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

static void take_row(PairSet *set, size_t row, const Word *columns, const BitMatrix *into) {
    for (size_t i = 0; i < set->pairs.words; i++) {
        for (Word left = matrix_row(set->pairs, row)[i] & columns[i]; left; left &= left - 1) {
            take_pair(set, row, i * 64 + word_lowest_bit(left), into);
        }
    }
}

bool take_pairs(PairSet *set, const Word *a, const Word *b, const BitMatrix *into) {
    bool took = false;
    for (RowSearch search = search_rectangle(set->searcher, a, b); next_row(&search); took = true) {
        take_row(set, search.row, search.columns, into);
    }
    return took;
}
