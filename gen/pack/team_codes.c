/* A crown is a list of (row, column) pairs in which each row must reach every column but its own:
 * teams that hit all other teams, or shots that hit all other players. Give each column a code of
 * which none contains another, and its row the opposite bits, and a few bits serve them all. */
#include "pack/bounds.h"
#include "pack/cover_builder.h"

enum {
    MIN_POINTS = 5, /* with fewer, a bit for each is as good */
    TRIES = 8
};

typedef struct {
    size_t row, column;
} Point;

typedef struct {
    Point *points;
    size_t count;
} Crown;

typedef struct {
    Draft *draft;
    size_t words;
    Random random;
    uint64_t *order;
    Word *rows, *columns; /* those that could still join */
    Crown best, trial;
} CrownFinder;

static size_t count_common(const CrownFinder *finder, const Word *a, const Word *b) {
    size_t count = 0;
    for (size_t i = 0; i < finder->words; i++) {
        count += word_count_bits(a[i] & b[i]);
    }
    *finder->draft->budget -= (Steps)finder->words * 2 + 4;
    return count;
}

/* Of the columns that the row must miss, the one that keeps most of these rows in play; or NO_BIT.
 * The row itself wins a tie. */
static size_t pick_column(const CrownFinder *finder, size_t row, const Word *rows) {
    const Problem *problem = finder->draft->problem;
    const Word *banned = matrix_row(problem->banned, row);
    size_t best = NO_BIT;
    size_t most = 0;
    for (size_t i = 0; i < finder->words; i++) {
        for (Word rest = banned[i] & finder->columns[i]; rest; rest &= rest - 1) {
            size_t column = i * 64 + word_lowest_bit(rest);
            size_t kept = count_common(finder, matrix_row(problem->wanted, column), rows);
            size_t merit = kept * 2 + 1 + (column == row);
            if (merit > most) {
                most = merit;
                best = column;
            }
        }
    }
    return best;
}

static void add_point(CrownFinder *finder, size_t row, const Word *rows) {
    const Draft *draft = finder->draft;
    size_t column = pick_column(finder, row, rows);
    if (column != NO_BIT) {
        finder->trial.points[finder->trial.count++] = (Point){row, column};
        bits_intersect(finder->rows, matrix_row(draft->problem->wanted, column), finder->words);
        bits_intersect(finder->columns, matrix_row(draft->needed, row), finder->words);
    }
}

/* The crown's other rows will be among those that want what the first row needs. */
static void add_first_point(CrownFinder *finder, size_t row) {
    const Draft *draft = finder->draft;
    const Word *needed = matrix_row(draft->needed, row);
    size_t from = random_below(&finder->random, (uint32_t)draft->problem->count);
    size_t sample = bits_next(needed, finder->words, from);
    sample = sample == NO_BIT ? bits_next(needed, finder->words, 0) : sample;
    if (sample != NO_BIT) {
        add_point(finder, row, matrix_row(draft->problem->wanted, sample));
    }
}

/* A row that would rule out most of the columns left is no team, but some wall or pickup. */
static bool is_stray(const CrownFinder *finder, size_t row) {
    size_t kept = count_common(finder, matrix_row(finder->draft->needed, row), finder->columns);
    return (kept + 2) * 4 < bits_count(finder->columns, finder->words);
}

/* Begins with the row at `first` in the order of need, then tries all from the neediest down. */
static void try_crown(CrownFinder *finder, size_t first) {
    const Problem *problem = finder->draft->problem;
    size_t last = problem->count - 1;
    finder->trial.count = 0;
    bits_add_range(finder->rows, 0, problem->count);
    bits_add_range(finder->columns, 0, problem->count);
    bits_subtract(finder->columns, problem->fixed, finder->words);
    add_first_point(finder, KEY_NODE(finder->order[last - first]));
    for (size_t i = 0; i <= last && finder->trial.count > 0; i++) {
        size_t row = KEY_NODE(finder->order[last - i]);
        if (bits_has(finder->rows, row) && !is_stray(finder, row)) {
            add_point(finder, row, finder->rows);
        }
    }
}

static void find_crown(CrownFinder *finder) {
    size_t count = finder->draft->problem->count;
    sort_by_degree(finder->draft->needed, count, 1, &finder->random, finder->order);
    finder->best.count = 0;
    for (size_t i = 0; *finder->draft->budget > 0 && i < TRIES; i++) {
        try_crown(finder, count * i / TRIES);
        if (finder->trial.count > finder->best.count) {
            Crown spare = finder->best;
            finder->best = finder->trial;
            finder->trial = spare;
        }
    }
    *finder->draft->budget -= (Steps)(count * 200);
}

/* Takes in every row and column that the block can have without opening a banned link. */
static void widen_block(CrownFinder *finder) {
    Draft *draft = finder->draft;
    const Problem *problem = draft->problem;
    for (size_t node = 0; node < problem->count; node++) {
        if (!bits_overlap(matrix_row(problem->banned, node), draft->columns, finder->words)) {
            bits_add(draft->rows, node);
        }
    }
    for (size_t node = 0; node < problem->count; node++) {
        if (!bits_overlap(matrix_row(problem->banned, node), draft->rows, finder->words) &&
            !bits_has(problem->fixed, node)) {
            bits_add(draft->columns, node);
        }
    }
    *draft->budget -= (Steps)(problem->count * (finder->words + 10));
}

/* Under `or`, teams that are their own columns need one link a pair, so any distinct codes do. */
static bool takes_any_codes(const Problem *problem, Crown crown) {
    for (size_t i = 0; i < crown.count; i++) {
        if (crown.points[i].row != crown.points[i].column) {
            return false;
        }
    }
    return problem->rule == RULE_OR;
}

static bool add_crown(CrownFinder *finder, Crown crown) {
    Draft *draft = finder->draft;
    bool any_codes = takes_any_codes(draft->problem, crown);
    size_t bits = any_codes ? word_span(crown.count - 1) : antichain_bits(crown.count);
    for (size_t bit = 0; bit < bits; bit++) {
        bits_clear(draft->rows, finder->words);
        bits_clear(draft->columns, finder->words);
        Word code = 0;
        for (size_t i = 0; i < crown.count; i++, code++) {
            while (!any_codes && word_count_bits(code) != bits / 2) {
                code++;
            }
            if ((code >> bit) & 1) {
                bits_add(draft->columns, crown.points[i].column);
            } else {
                bits_add(draft->rows, crown.points[i].row);
            }
        }
        widen_block(finder);
        if (!draft_add_block(draft)) {
            return false;
        }
    }
    return true;
}

/* Any dense rules hold small crowns by chance. One must open, for each of its bits, a fair part of
 * what a bit spent on the neediest row alone would. */
static bool is_worthwhile(const CrownFinder *finder) {
    const Draft *draft = finder->draft;
    size_t neediest = KEY_NODE(finder->order[draft->problem->count - 1]);
    size_t links = bits_count(matrix_row(draft->needed, neediest), finder->words);
    size_t points = finder->best.count;
    return points >= MIN_POINTS && points * points * 4 >= links * antichain_bits(points);
}

bool draft_add_crown(Arena *arena, Draft *draft) {
    size_t count = draft->problem->count;
    CrownFinder finder = {.draft = draft, .words = draft->needed.words};
    finder.order = NEW_ARRAY(arena, uint64_t, count);
    finder.rows = bits_new(arena, finder.words);
    finder.columns = bits_new(arena, finder.words);
    finder.best.points = NEW_ARRAY(arena, Point, count);
    finder.trial.points = NEW_ARRAY(arena, Point, count);
    find_crown(&finder);
    return is_worthwhile(&finder) && add_crown(&finder, finder.best);
}
