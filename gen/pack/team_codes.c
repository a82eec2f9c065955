/* Packs teams in far fewer bits than a bit each.
 *
 * Teams hit every team but their own, and shots every player but their shooter. Both are a list of
 * (row, column) pairs in which each row must reach every column but its own. Give each column a
 * code with half its bits set, and its row the other half. Then a row misses its own column, and
 * shares a bit with every other. So 13 bits serve 1,716 teams. This file looks for such lists in
 * any rules. */
#include "pack/bounds.h"
#include "pack/cover_builder.h"

enum {
    MIN_TEAMS = 5, /* with fewer, a bit for each is as good */
    TRIES = 8
};

typedef struct {
    size_t row, column;
} TeamNodes;

typedef struct {
    TeamNodes *items;
    size_t count;
} TeamList;

typedef struct {
    CoverBuilder *builder;
    size_t words;
    Random random;
    uint64_t *order;
    Word *rows, *columns; /* those that could still join */
    TeamList best, trial;
} TeamSearch;

static size_t count_common(const TeamSearch *search, const Word *a, const Word *b) {
    size_t count = 0;
    for (size_t i = 0; i < search->words; i++) {
        count += word_count_bits(a[i] & b[i]);
    }
    *search->builder->budget -= (Steps)search->words * 2 + 4;
    return count;
}

/* Of the columns that the row must miss, the one that keeps most of these rows in play; or NO_BIT.
 * The row itself wins a tie. */
static size_t pick_column(const TeamSearch *search, size_t row, const Word *rows) {
    const Problem *problem = search->builder->problem;
    const Word *banned = matrix_row(problem->banned, row);
    size_t best = NO_BIT;
    size_t most = 0;
    for (size_t i = 0; i < search->words; i++) {
        for (Word rest = banned[i] & search->columns[i]; rest; rest &= rest - 1) {
            size_t column = i * 64 + word_lowest_bit(rest);
            size_t kept = count_common(search, matrix_row(problem->wanted, column), rows);
            size_t merit = kept * 2 + 1 + (column == row);
            if (merit > most) {
                most = merit;
                best = column;
            }
        }
    }
    return best;
}

static void add_team(TeamSearch *search, size_t row, const Word *rows) {
    const CoverBuilder *builder = search->builder;
    size_t column = pick_column(search, row, rows);
    if (column != NO_BIT) {
        search->trial.items[search->trial.count++] = (TeamNodes){row, column};
        bits_intersect(search->rows, matrix_row(builder->problem->wanted, column), search->words);
        bits_intersect(search->columns, matrix_row(builder->needed, row), search->words);
    }
}

/* The list's other rows will be among those that want what the first row needs. */
static void add_first_team(TeamSearch *search, size_t row) {
    const CoverBuilder *builder = search->builder;
    const Word *needed = matrix_row(builder->needed, row);
    size_t from = random_below(&search->random, (uint32_t)builder->problem->count);
    size_t sample = bits_next(needed, search->words, from);
    sample = sample == NO_BIT ? bits_next(needed, search->words, 0) : sample;
    if (sample != NO_BIT) {
        add_team(search, row, matrix_row(builder->problem->wanted, sample));
    }
}

/* A row that would rule out most of the columns left is no team, but some wall or pickup. */
static bool is_stray(const TeamSearch *search, size_t row) {
    size_t kept = count_common(search, matrix_row(search->builder->needed, row), search->columns);
    return (kept + 2) * 4 < bits_count(search->columns, search->words);
}

/* Begins with the row at `first` in the order of need, then tries all from the neediest down. */
static void try_list(TeamSearch *search, size_t first) {
    const Problem *problem = search->builder->problem;
    size_t last = problem->count - 1;
    search->trial.count = 0;
    bits_add_range(search->rows, 0, problem->count);
    bits_add_range(search->columns, 0, problem->count);
    bits_subtract(search->columns, problem->fixed, search->words);
    add_first_team(search, KEY_NODE(search->order[last - first]));
    for (size_t i = 0; i <= last && search->trial.count > 0; i++) {
        size_t row = KEY_NODE(search->order[last - i]);
        if (bits_has(search->rows, row) && !is_stray(search, row)) {
            add_team(search, row, search->rows);
        }
    }
}

static void find_longest_list(TeamSearch *search) {
    size_t count = search->builder->problem->count;
    sort_by_degree(search->builder->needed, count, 1, &search->random, search->order);
    search->best.count = 0;
    for (size_t i = 0; *search->builder->budget > 0 && i < TRIES; i++) {
        try_list(search, count * i / TRIES);
        if (search->trial.count > search->best.count) {
            TeamList spare = search->best;
            search->best = search->trial;
            search->trial = spare;
        }
    }
    *search->builder->budget -= (Steps)(count * 200);
}

/* Takes in every row and column that the block can have without opening a banned link. */
static void widen_block(TeamSearch *search) {
    CoverBuilder *builder = search->builder;
    const Problem *problem = builder->problem;
    for (size_t node = 0; node < problem->count; node++) {
        if (!bits_overlap(matrix_row(problem->banned, node), builder->columns, search->words)) {
            bits_add(builder->rows, node);
        }
    }
    for (size_t node = 0; node < problem->count; node++) {
        if (!bits_overlap(matrix_row(problem->banned, node), builder->rows, search->words) &&
            !bits_has(problem->fixed, node)) {
            bits_add(builder->columns, node);
        }
    }
    *builder->budget -= (Steps)(problem->count * (search->words + 10));
}

/* Under `or`, teams that are their own columns need one link a pair, so any distinct codes do. */
static bool takes_any_codes(const Problem *problem, TeamList teams) {
    for (size_t i = 0; i < teams.count; i++) {
        if (teams.items[i].row != teams.items[i].column) {
            return false;
        }
    }
    return problem->rule == RULE_OR;
}

static bool hand_out_codes(TeamSearch *search, TeamList teams) {
    CoverBuilder *builder = search->builder;
    bool any_codes = takes_any_codes(builder->problem, teams);
    size_t bits = any_codes ? word_span(teams.count - 1) : antichain_bits(teams.count);
    for (size_t bit = 0; bit < bits; bit++) {
        bits_clear(builder->rows, search->words);
        bits_clear(builder->columns, search->words);
        Word code = 0;
        for (size_t i = 0; i < teams.count; i++, code++) {
            while (!any_codes && word_count_bits(code) != bits / 2) {
                code++;
            }
            if ((code >> bit) & 1) {
                bits_add(builder->columns, teams.items[i].column);
            } else {
                bits_add(builder->rows, teams.items[i].row);
            }
        }
        widen_block(search);
        if (!add_block(builder)) {
            return false;
        }
    }
    return true;
}

/* Any dense rules hold short lists of teams by chance. One must open, for each of its bits, a fair
 * part of what a bit spent on the neediest row alone would. */
static bool is_worthwhile(const TeamSearch *search) {
    const CoverBuilder *builder = search->builder;
    size_t neediest = KEY_NODE(search->order[builder->problem->count - 1]);
    size_t links = bits_count(matrix_row(builder->needed, neediest), search->words);
    size_t teams = search->best.count;
    return teams >= MIN_TEAMS && teams * teams * 4 >= links * antichain_bits(teams);
}

bool add_team_codes(Arena *arena, CoverBuilder *builder) {
    size_t count = builder->problem->count;
    TeamSearch search = {.builder = builder, .words = builder->needed.words};
    search.order = NEW_ARRAY(arena, uint64_t, count);
    search.rows = bits_new(arena, search.words);
    search.columns = bits_new(arena, search.words);
    search.best.items = NEW_ARRAY(arena, TeamNodes, count);
    search.trial.items = NEW_ARRAY(arena, TeamNodes, count);
    find_longest_list(&search);
    return is_worthwhile(&search) && hand_out_codes(&search, search.best);
}
