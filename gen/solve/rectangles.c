/* A searcher saves work in two ways.
 *
 * It never looks twice at a row that it has found to be empty.
 *
 * And it keeps memos: rectangles that are known to hold no pair. If most of A with B lies inside
 * one, only the rows that stick out need looking at. For example, after many lines like
 * `ignore enemies with shots`, a line `ignore enemies, boss with shots` costs one row, the boss's.
 *
 * Making a memo means reading the whole set, so it must earn its keep. Each side of a search
 * belongs to a memo, chosen so that sides with nearly the same members get the same one. The rows
 * that searches visit are charged to it, and once they add up to the cost of a memo it is filled:
 * with the largest empty rectangle that has that side in it. */
#include "solve/rectangles.h"

#include "base/hash.h"
#include "base/sizes.h"

enum {
    SAMPLE_SIZE = 64,
    RECENT_MEMOS = 8,
    MAX_MEMO_WORDS = 1 << 19,
    ROWS_PER_TRY = 16,    /* what it costs to try a short cut, in rows visited */
    READINGS_PER_FILL = 2 /* filling a memo reads the whole set this many times at most */
};

/* A rectangle that holds no pair. Its sides are NULL until it is first filled. */
typedef struct {
    Word *sides[2];
    size_t rows_spent; /* rows visited on its account since it was filled */
} Memo;

struct PairSearcher {
    Arena *arena;
    RowReader *read_row;
    void *source;
    size_t size, words;
    Word *live_rows; /* every row that is not empty, and perhaps others */
    Word *nothing;
    Memo *memos;
    size_t memo_count;
    Memo *recent[RECENT_MEMOS]; /* the last to be filled, newest first */
};

PairSearcher *searcher_new(Arena *arena, size_t size, RowReader *read_row, void *source) {
    size_t words = words_for(size);
    PairSearcher *searcher = NEW(arena, PairSearcher);
    *searcher = (PairSearcher){.arena = arena,
                               .read_row = read_row,
                               .source = source,
                               .size = size,
                               .words = words,
                               .live_rows = bits_new(arena, words),
                               .nothing = bits_new(arena, words),
                               .memo_count = smaller(size, MAX_MEMO_WORDS / words)};
    searcher->memos = NEW_ARRAY(arena, Memo, searcher->memo_count);
    bits_add_range(searcher->live_rows, 0, size);
    return searcher;
}

/* It goes by a fixed sample of members, so that a few more or fewer seldom change the memo. */
static Memo *memo_for(const PairSearcher *searcher, const Word *side) {
    Random random = {0};
    uint64_t sample = 0;
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        sample = sample << 1 | bits_has(side, random_below(&random, (uint32_t)searcher->size));
    }
    return &searcher->memos[hash_scramble(sample) % searcher->memo_count];
}

/* Fills `strangers` with all that no member of `side` is paired with. */
static void find_strangers(const PairSearcher *searcher, const Word *side, Word *strangers) {
    bits_add_range(strangers, 0, searcher->size);
    FOR_EACH_BIT (row, side, searcher->words) {
        if (bits_has(searcher->live_rows, row)) {
            bits_subtract(strangers, searcher->read_row(searcher->source, row), searcher->words);
        }
    }
}

static void charge_memo(PairSearcher *searcher, const Word *side, size_t rows) {
    Memo *memo = memo_for(searcher, side);
    memo->rows_spent += rows;
    if (memo->rows_spent < READINGS_PER_FILL * searcher->size) {
        return;
    }
    memo->rows_spent = 0;
    if (!memo->sides[0]) {
        memo->sides[0] = bits_new(searcher->arena, searcher->words);
        memo->sides[1] = bits_new(searcher->arena, searcher->words);
    }
    find_strangers(searcher, side, memo->sides[1]);
    find_strangers(searcher, memo->sides[1], memo->sides[0]);
    memmove(searcher->recent + 1, searcher->recent, sizeof searcher->recent - sizeof(Memo *));
    searcher->recent[0] = memo;
}

/* The live rows of `side` that are not in `skipped`. */
static size_t count_rows(const PairSearcher *searcher, const Word *side, const Word *skipped) {
    size_t count = 0;
    for (size_t i = 0; i < searcher->words; i++) {
        Word rows = side[i] & searcher->live_rows[i] & ~skipped[i];
        count += rows ? word_count_bits(rows) : 0;
    }
    return count;
}

/* Which rows a search can skip. If X with Y holds no pair, then any pair of A with B has one end in
 * A but not X, or in B but not Y. So X is skipped in A, and Y in B. With no memo, the plan is to
 * skip nothing in one side and all of the other. */
typedef struct {
    const Word *skipped[2]; /* X and Y */
    size_t rows;
} Plan;

static Plan plain_plan(const PairSearcher *searcher, const Word *a, const Word *b) {
    size_t rows_of_a = count_rows(searcher, a, searcher->nothing);
    size_t rows_of_b = rows_of_a > 1 ? count_rows(searcher, b, searcher->nothing) : SIZE_MAX;
    return rows_of_a <= rows_of_b ? (Plan){{searcher->nothing, b}, rows_of_a}
                                  : (Plan){{a, searcher->nothing}, rows_of_b};
}

/* Tries the memos of A and of B, and then the recent ones, each both ways round. It stops when
 * the tries have cost as much as the rows that are left would. */
static Plan best_plan(const PairSearcher *searcher, const Word *a, const Word *b) {
    Plan best = plain_plan(searcher, a, b);
    for (size_t i = 0; i < 2 + 2 * RECENT_MEMOS && best.rows > (i + 1) * ROWS_PER_TRY; i++) {
        const Memo *memo = i < 2 ? memo_for(searcher, i ? b : a) : searcher->recent[i / 2 - 1];
        if (memo && memo->sides[0]) {
            Plan plan = {{memo->sides[i % 2], memo->sides[1 - i % 2]}, 0};
            plan.rows =
                count_rows(searcher, a, plan.skipped[0]) + count_rows(searcher, b, plan.skipped[1]);
            best = plan.rows < best.rows ? plan : best;
        }
    }
    return best;
}

RowSearch search_rectangle(PairSearcher *searcher, const Word *a, const Word *b) {
    Plan plan = best_plan(searcher, a, b);
    return (RowSearch){.searcher = searcher,
                       .sides = {a, b},
                       .skipped = {plan.skipped[0], plan.skipped[1]},
                       .cost = plan.rows};
}

/* The next of the rows that count_rows counts on the present side, or NO_BIT. */
static size_t row_to_visit(const RowSearch *search) {
    const Word *side = search->sides[search->side];
    const Word *skipped = search->skipped[search->side];
    Word unseen = ~low_bits(search->from % 64);
    for (size_t i = search->from / 64; i < search->searcher->words && side != skipped; i++) {
        Word rows = side[i] & search->searcher->live_rows[i] & ~skipped[i] & unseen;
        if (rows) {
            return i * 64 + word_lowest_bit(rows);
        }
        unseen = ~(Word)0;
    }
    return NO_BIT;
}

static bool row_meets(const PairSearcher *searcher, size_t row, const Word *columns) {
    const Word *partners = searcher->read_row(searcher->source, row);
    if (bits_overlap(partners, columns, searcher->words)) {
        return true;
    }
    if (bits_is_empty(partners, searcher->words)) {
        bits_remove(searcher->live_rows, row);
    }
    return false;
}

bool next_row(RowSearch *search) {
    PairSearcher *searcher = search->searcher;
    while (search->side < 2) {
        search->row = row_to_visit(search);
        if (search->row == NO_BIT) {
            search->side++;
            search->from = 0;
            continue;
        }
        search->from = search->row + 1;
        search->columns = search->sides[1 - search->side];
        if (row_meets(searcher, search->row, search->columns)) {
            return true;
        }
    }
    for (size_t side = 0; side < 2 && search->cost > ROWS_PER_TRY; side++) {
        charge_memo(searcher, search->sides[side], search->cost);
    }
    return false;
}

bool find_pair(PairSearcher *searcher, const Word *a, const Word *b, size_t *from_a,
               size_t *from_b) {
    RowSearch search = search_rectangle(searcher, a, b);
    if (!next_row(&search)) {
        return false;
    }
    const Word *partners = searcher->read_row(searcher->source, search.row);
    size_t partner = search.row;
    FOR_EACH_BIT (column, search.columns, searcher->words) {
        partner = partner == search.row && bits_has(partners, column) ? column : partner;
    }
    *from_a = search.side == 0 ? search.row : partner;
    *from_b = search.side == 0 ? partner : search.row;
    return true;
}
