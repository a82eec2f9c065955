/* A symmetric set of pairs, from which rules take theirs. */
#ifndef SOLVE_PAIRS_H
#define SOLVE_PAIRS_H

#include "solve/rectangles.h"

typedef struct {
    BitMatrix pairs;
    PairSearcher *searcher;
} PairSet;

/* Every pair of `members`. */
PairSet *pair_set_of(Arena *arena, const Word *members, size_t size);

/* Removes a pair, adding it to `into` unless that is NULL. Returns whether it was there. */
bool take_pair(PairSet *set, size_t a, size_t b, const BitMatrix *into);

/* The same for all of A with all of B. Returns whether any pair was there. */
bool take_pairs(PairSet *set, const Word *a, const Word *b, const BitMatrix *into);

#endif
