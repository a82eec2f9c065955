/* Sets of small numbers, as arrays of 64-bit words, and matrices of them. */
#ifndef BASE_BITSET_H
#define BASE_BITSET_H

#include "base/arena.h"

#include <stdbool.h>
#include <string.h>

typedef uint64_t Word;

#define NO_BIT SIZE_MAX

static inline size_t words_for(size_t bits) {
    return (bits + 63) / 64;
}

/* Written out because the builtin is a slow library call on plain x86-64. */
static inline unsigned word_count_bits(Word word) {
    word -= (word >> 1) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
    return (unsigned)((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
}

/* `word` must not be 0. */
static inline unsigned word_lowest_bit(Word word) {
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(word);
#else
    return word_count_bits(~word & (word - 1));
#endif
}

static inline Word low_bits(size_t count) {
    return count >= 64 ? ~(Word)0 : ((Word)1 << count) - 1;
}

static inline Word *bits_new(Arena *arena, size_t words) {
    return NEW_ARRAY(arena, Word, words);
}

static inline bool bits_has(const Word *set, size_t bit) {
    return (set[bit / 64] >> (bit % 64)) & 1;
}

static inline void bits_add(Word *set, size_t bit) {
    set[bit / 64] |= (Word)1 << (bit % 64);
}

static inline void bits_remove(Word *set, size_t bit) {
    set[bit / 64] &= ~((Word)1 << (bit % 64));
}

static inline void bits_clear(Word *set, size_t words) {
    memset(set, 0, words * sizeof *set);
}

static inline void bits_copy(Word *to, const Word *from, size_t words) {
    memcpy(to, from, words * sizeof *to);
}

void bits_set_range(Word *set, size_t first, size_t end, bool value);

static inline void bits_add_range(Word *set, size_t first, size_t end) {
    bits_set_range(set, first, end, true);
}

void bits_union(Word *restrict to, const Word *restrict from, size_t words);
void bits_intersect(Word *restrict to, const Word *restrict from, size_t words);
void bits_subtract(Word *restrict to, const Word *restrict from, size_t words);
bool bits_overlap(const Word *a, const Word *b, size_t words);
bool bits_within(const Word *inner, const Word *outer, size_t words);
bool bits_is_empty(const Word *set, size_t words);
size_t bits_count(const Word *set, size_t words);

/* The lowest member that is at least `from`, or NO_BIT. */
size_t bits_next(const Word *set, size_t words, size_t from);

/* NOLINTBEGIN(bugprone-macro-parentheses): `bit` is being declared */
#define FOR_EACH_BIT(bit, set, words)                                                              \
    for (size_t bit = bits_next(set, words, 0); bit != NO_BIT; bit = bits_next(set, words, bit + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct {
    Word *cells;
    size_t words; /* in each row */
} BitMatrix;

BitMatrix matrix_new(Arena *arena, size_t rows, size_t columns);

static inline Word *matrix_row(BitMatrix matrix, size_t row) {
    return matrix.cells + row * matrix.words;
}

static inline bool matrix_has(BitMatrix matrix, size_t row, size_t column) {
    return bits_has(matrix_row(matrix, row), column);
}

#endif
