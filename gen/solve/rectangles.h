/* Searches a symmetric set of pairs by rectangles: all of A with all of B.
 *
 * A file can hold a million lines that each name thousands of things on both sides, so a rectangle
 * must not always cost its area. Rows that have run empty are skipped, and so is whatever lies in
 * a rectangle that is known to be clear. Pairs may leave the set at any time, but never join it. */
#ifndef SOLVE_RECTANGLES_H
#define SOLVE_RECTANGLES_H

#include "base/bitset.h"

/* Everything that `row` is paired with. The result need last only until the next call. */
typedef const Word *RowReader(void *source, size_t row);

typedef struct Finder Finder;

/* `size` is not 0. */
Finder *finder_new(Arena *arena, size_t size, RowReader *read_row, void *source);

/* A finder serves one search at a time. */
typedef struct {
    size_t row;          /* is paired with some of... */
    const Word *columns; /* ...these, which are A or B */

    Finder *finder;
    const Word *sides[2], *skipped[2];
    size_t side, from, cost;
} Search;

Search search_rectangle(Finder *finder, const Word *a, const Word *b);

/* Moves to the next row that has a pair in the rectangle, or returns false. Each such pair is in
 * one of these rows at least. */
bool next_row(Search *search);

static inline bool has_pair_in(Finder *finder, const Word *a, const Word *b) {
    Search search = search_rectangle(finder, a, b);
    return next_row(&search);
}

#endif
