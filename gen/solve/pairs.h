/* A symmetric set of pairs that is searched by rectangles: all of A with all of B.
 *
 * A file can hold a million rules of the form `* with *` over 4,096 layers, so a rectangle must
 * not always cost its area. Rows that have run empty are skipped, and so is whatever a recent
 * large rectangle has already found to be clear. */
#ifndef SOLVE_PAIRS_H
#define SOLVE_PAIRS_H

#include "base/bitset.h"

enum { CLEAR_RECTANGLES = 8 };

typedef struct {
    BitMatrix pairs;
    Word *live_rows; /* every row that is not empty, and perhaps others */
    BitMatrix clear; /* rows 2i and 2i + 1 are the sides of a rectangle with no pair in it */
    size_t clear_count;
    BitMatrix to_visit; /* the rows of A and of B that a search has to look at */
} PairSet;

/* The caller then fills in `pairs`. */
PairSet pair_set_new(Arena *arena, size_t size);

/* Every pair of `members`. */
PairSet pair_set_of(Arena *arena, const Word *members, size_t size);

/* Removes a pair, adding it to `into` unless that is NULL. Returns whether it was there. */
bool take_pair(PairSet *set, size_t a, size_t b, const BitMatrix *into);

/* The same for a rectangle. Returns whether any pair was there. */
bool take_pairs(PairSet *set, const Word *a, const Word *b, const BitMatrix *into);

bool has_pair_in(PairSet *set, const Word *a, const Word *b);

/* Reminds the set of a rectangle that has no pair left, to speed up a search for one like it. */
void note_clear(PairSet *set, const Word *a, const Word *b);

#endif
