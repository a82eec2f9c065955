/* The rectangles of pairs that rules name, in solve/pairs.h. */
#include "support/fixture.h"
#include "support/suite.h"

#include "base/hash.h"
#include "solve/pairs.h"

enum { SIZE = 100, WORDS = 2 };

/* A wide range less a few members, so that rectangles overlap in all but a few rows. */
static void choose_side(Random *random, Word *side) {
    size_t first = (size_t)20 * random_below(random, 3);
    bits_clear(side, WORDS);
    bits_add_range(side, first, first + 60);
    for (size_t member = 0; member < SIZE; member += 10) {
        if (random_below(random, 4) != 0) {
            bits_remove(side, member);
        }
    }
}

static bool take_naively(BitMatrix taken, const Word *left, const Word *right) {
    bool took = false;
    FOR_EACH_BIT (a, left, WORDS) {
        FOR_EACH_BIT (b, right, WORDS) {
            took |= !matrix_has(taken, a, b);
            bits_add(matrix_row(taken, a), b);
            bits_add(matrix_row(taken, b), a);
        }
    }
    return took;
}

START_TEST(the_short_cuts_of_a_pair_set_miss_nothing) {
    Random random = {(uint64_t)_i};
    Word left[WORDS] = {0};
    Word right[WORDS];
    bits_add_range(left, 0, SIZE);
    PairSet *set = pair_set_of(&fixture.arena, left, SIZE);
    BitMatrix taken = matrix_new(&fixture.arena, SIZE, SIZE);
    BitMatrix expected = matrix_new(&fixture.arena, SIZE, SIZE);
    for (int round = 0; round < 300; round++) {
        choose_side(&random, left);
        choose_side(&random, right);
        bool has_pair = take_naively(expected, left, right);
        if (random_below(&random, 2)) {
            ck_assert_int_eq(has_pair_in(set->searcher, left, right), has_pair);
        }
        ck_assert_int_eq(take_pairs(set, left, right, &taken), has_pair);
        ck_assert_mem_eq(taken.cells, expected.cells, sizeof(Word) * SIZE * WORDS);
    }
}
END_TEST

/* Member 0 is paired with all, so no row is empty. The only other pair is 1 with 2. */
static const Word *read_star(void *reads, size_t row) {
    static Word partners[WORDS];
    ++*(size_t *)reads;
    bits_clear(partners, WORDS);
    bits_add_range(partners, 0, row == 0 ? SIZE : 1);
    if (row == 1 || row == 2) {
        bits_add(partners, 3 - row);
    }
    return partners;
}

START_TEST(a_clear_rectangle_saves_rows_and_hides_no_pair) {
    enum { SEARCHES = 1000 };
    size_t reads = 0;
    PairSearcher *searcher = searcher_new(&fixture.arena, SIZE, read_star, &reads);
    Word side[WORDS] = {0};
    bits_add_range(side, 2, SIZE);
    for (int i = 0; i < SEARCHES; i++) {
        ck_assert(!has_pair_in(searcher, side, side));
    }
    ck_assert_uint_lt(reads, SEARCHES);
    Word wider[WORDS] = {0};
    bits_add_range(wider, 1, SIZE);
    ck_assert(has_pair_in(searcher, wider, side));
    ck_assert(has_pair_in(searcher, side, wider));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_short_cuts_of_a_pair_set_miss_nothing, 0, 4);
    tcase_add_test(tests, a_clear_rectangle_saves_rows_and_hides_no_pair);
}
