/* Columns are slow to read from a matrix that is stored by rows, so these read blocks of 64 rows
 * and transpose them. */
#include "diff/bit_matrices.h"

#include "base/sizes.h"

#include <stdlib.h>

enum { FEWEST_COLUMNS_FOR_BLOCKS = 256 };

/* Swaps the two corner squares that are off the diagonal, then does so in each quarter, and so on.
 */
static void transpose(Word block[64]) {
    Word low_halves = low_bits(32);
    for (unsigned half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
        for (unsigned row = 0; row < 64; row = (row + half + 1) & ~half) {
            Word swapped = ((block[row] >> half) ^ block[row + half]) & low_halves;
            block[row] ^= swapped << half;
            block[row + half] ^= swapped;
        }
    }
}

void make_symmetric(BitMatrix matrix, size_t size) {
    for (size_t down = 0; down < matrix.words; down++) {
        for (size_t across = 0; across < matrix.words; across++) {
            Word block[64] = {0};
            for (size_t i = 0; i < smaller(64, size - down * 64); i++) {
                block[i] = matrix_row(matrix, down * 64 + i)[across];
            }
            transpose(block);
            for (size_t i = 0; i < smaller(64, size - across * 64); i++) {
                matrix_row(matrix, across * 64 + i)[down] |= block[i];
            }
        }
    }
}

WidenedMatrix widen_matrix(Arena *arena, BitMatrix source, const uint32_t *source_columns,
                           size_t column_count) {
    WidenedMatrix matrix = {.arena = arena,
                            .source = source,
                            .source_columns = source_columns,
                            .column_count = column_count};
    if (column_count >= FEWEST_COLUMNS_FOR_BLOCKS) {
        matrix.blocks = NEW_ARRAY(arena, Word *, source.words);
    } else {
        matrix.single_row = bits_new(arena, words_for(column_count));
    }
    return matrix;
}

static Word *make_block(const WidenedMatrix *matrix, size_t down) {
    BitMatrix rows = matrix_new(matrix->arena, 64, matrix->column_count);
    for (size_t across = 0; across < rows.words; across++) {
        Word block[64] = {0};
        for (size_t i = 0; i < smaller(64, matrix->column_count - across * 64); i++) {
            block[i] = matrix_row(matrix->source, matrix->source_columns[across * 64 + i])[down];
        }
        transpose(block);
        for (size_t i = 0; i < 64; i++) {
            matrix_row(rows, i)[across] = block[i];
        }
    }
    return rows.cells;
}

const Word *widened_row(WidenedMatrix *matrix, size_t row) {
    size_t words = words_for(matrix->column_count);
    if (matrix->blocks) {
        if (!matrix->blocks[row / 64]) {
            matrix->blocks[row / 64] = make_block(matrix, row / 64);
        }
        return matrix->blocks[row / 64] + row % 64 * words;
    }
    const Word *source = matrix_row(matrix->source, row);
    for (size_t across = 0; across < words; across++) {
        Word word = 0;
        for (size_t i = smaller(across * 64 + 64, matrix->column_count); i-- > across * 64;) {
            word = word * 2 + bits_has(source, matrix->source_columns[i]);
        }
        matrix->single_row[across] = word;
    }
    return matrix->single_row;
}

static int compare_words(const void *a, const void *b) {
    Word first = *(const Word *)a;
    Word second = *(const Word *)b;
    return (first > second) - (first < second);
}

void sort_words(Word *words, size_t count) {
    qsort(words, count, sizeof *words, compare_words);
}
