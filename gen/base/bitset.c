/* The set operations that are too long to be inline. */
#include "base/bitset.h"

static void set_bits(Word *word, Word bits, bool value) {
    *word = value ? *word | bits : *word & ~bits;
}

void bits_set_range(Word *set, size_t first, size_t end, bool value) {
    if (first >= end) {
        return;
    }
    size_t head = first / 64;
    size_t tail = (end - 1) / 64;
    Word from_first = ~low_bits(first % 64);
    Word before_end = low_bits(end - tail * 64);
    if (head == tail) {
        set_bits(&set[head], from_first & before_end, value);
        return;
    }
    set_bits(&set[head], from_first, value);
    memset(&set[head + 1], value ? 0xff : 0, (tail - head - 1) * sizeof *set);
    set_bits(&set[tail], before_end, value);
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
