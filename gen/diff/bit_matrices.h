/* Work on square matrices of bits that is done 64 by 64 bits at a time, for speed. */
#ifndef DIFF_BIT_MATRICES_H
#define DIFF_BIT_MATRICES_H

#include "base/bitset.h"

/* Adds (b, a) for each (a, b). */
void make_symmetric(BitMatrix matrix, size_t size);

/* A symmetric matrix over layers, groups or bodies, with a column for each of many shapes in place
 * of its own columns. Rows are made when they are first asked for. */
typedef struct {
    Arena *arena;
    BitMatrix source;
    const uint32_t *source_columns;
    size_t column_count;
    Word **blocks; /* of 64 rows each; or NULL, if too few rows will be wanted for that to pay */
    Word *single_row;
} WidenedMatrix;

WidenedMatrix widen_matrix(Arena *arena, BitMatrix source, const uint32_t *source_columns,
                           size_t column_count);
/* It is valid until the next call. */
const Word *widened_row(WidenedMatrix *matrix, size_t row);

/* Into rising order. */
void sort_words(Word *words, size_t count);

#endif
