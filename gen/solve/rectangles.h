/* Answers "does this set of pairs hold any pair of a layer from A with one from B?", quickly. All
 * of A with all of B is a rectangle in the matrix of pairs, and every rule and `expect` names one.
 *
 * The plain way is to look at each row of A. That is too slow for a file of a million lines that
 * each name thousands of things, so a searcher remembers where it found nothing. For that to stay
 * true, pairs may leave the set at any time but never join it. The set must be symmetric. */
#ifndef SOLVE_RECTANGLES_H
#define SOLVE_RECTANGLES_H

#include "base/bitset.h"

/* Everything that `row` is paired with. The result need last only until the next call. */
typedef const Word *RowReader(void *source, size_t row);

typedef struct PairSearcher PairSearcher;

/* `size` is not 0. */
PairSearcher *searcher_new(Arena *arena, size_t size, RowReader *read_row, void *source);

/* A searcher serves one of these at a time. */
typedef struct {
    size_t row;          /* is paired with some of... */
    const Word *columns; /* ...these, which are A or B */

    PairSearcher *searcher;
    const Word *sides[2], *skipped[2];
    size_t side, from, cost;
} RowSearch;

RowSearch search_rectangle(PairSearcher *searcher, const Word *a, const Word *b);

/* Moves to the next row that has a pair in the rectangle, or returns false. Each such pair is in
 * one of these rows at least. */
bool next_row(RowSearch *search);

static inline bool has_pair_in(PairSearcher *searcher, const Word *a, const Word *b) {
    RowSearch search = search_rectangle(searcher, a, b);
    return next_row(&search);
}

/* The same, and names one such pair: of two different members, if its row allows. */
bool find_pair(PairSearcher *searcher, const Word *a, const Word *b, size_t *from_a,
               size_t *from_b);

#endif
