#include "base/bitset.h"

void bits_set_range(Word *set, size_t first, size_t end, bool value) {
    while (first < end) {
        size_t offset = first % 64;
        size_t count = end - first < 64 - offset ? end - first : 64 - offset;
        Word range = (~(Word)0 >> (64 - count)) << offset;
        set[first / 64] = value ? set[first / 64] | range : set[first / 64] & ~range;
        first += count;
    }
}

void bits_union(Word *restrict to, const Word *restrict from, size_t words) {
    for (size_t i = 0; i < words; i++) {
        to[i] |= from[i];
    }
}

void bits_intersect(Word *restrict to, const Word *restrict from, size_t words) {
    for (size_t i = 0; i < words; i++) {
        to[i] &= from[i];
    }
}

void bits_subtract(Word *restrict to, const Word *restrict from, size_t words) {
    for (size_t i = 0; i < words; i++) {
        to[i] &= ~from[i];
    }
}

/* No early exit: without one the loop is vectorised, and most calls find nothing. */
bool bits_overlap(const Word *a, const Word *b, size_t words) {
    Word common = 0;
    for (size_t i = 0; i < words; i++) {
        common |= a[i] & b[i];
    }
    return common != 0;
}

bool bits_within(const Word *inner, const Word *outer, size_t words) {
    for (size_t i = 0; i < words; i++) {
        if (inner[i] & ~outer[i]) {
            return false;
        }
    }
    return true;
}

bool bits_is_empty(const Word *set, size_t words) {
    return bits_next(set, words, 0) == NO_BIT;
}

size_t bits_count(const Word *set, size_t words) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += word_count_bits(set[i]);
    }
    return count;
}

size_t bits_next(const Word *set, size_t words, size_t from) {
    Word wanted = ~(Word)0 << (from % 64);
    for (size_t i = from / 64; i < words; i++) {
        if (set[i] & wanted) {
            return i * 64 + word_lowest_bit(set[i] & wanted);
        }
        wanted = ~(Word)0;
    }
    return NO_BIT;
}

BitMatrix matrix_new(Arena *arena, size_t rows, size_t columns) {
    size_t words = words_for(columns);
    return (BitMatrix){bits_new(arena, rows * words), words};
}
