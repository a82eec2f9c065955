/* Sides that look alike share a slot. Once searches with them have cost enough to pay for it, the
 * slot gets a clear rectangle that holds such a side and is as large as can be. */
#include "solve/rectangles.h"

#include "base/hash.h"
#include "base/sizes.h"

enum {
    PROBES = 64,
    RECENT_SLOTS = 8,
    MAX_SLOT_WORDS = 1 << 19,
    ROWS_PER_TRY = 16, /* what it costs to try a short cut, in rows visited */
    PATIENCE = 2       /* filling a slot reads the whole set this many times at most */
};

/* No pair has one end in each of `sides`. Both are empty at first. */
typedef struct {
    Word *sides[2];
    size_t debt; /* rows visited on its account since it was filled */
} Slot;

struct Finder {
    Arena *arena;
    RowReader *read_row;
    void *source;
    size_t size, words;
    Word *live_rows; /* every row that is not empty, and perhaps others */
    Word *nothing;
    Slot *slots;
    size_t slot_count;
    Slot *recent[RECENT_SLOTS]; /* the last to be filled, newest first */
};

Finder *finder_new(Arena *arena, size_t size, RowReader *read_row, void *source) {
    size_t words = words_for(size);
    Finder *finder = NEW(arena, Finder);
    *finder = (Finder){.arena = arena,
                       .read_row = read_row,
                       .source = source,
                       .size = size,
                       .words = words,
                       .live_rows = bits_new(arena, words),
                       .nothing = bits_new(arena, words),
                       .slot_count = smaller(size, MAX_SLOT_WORDS / words)};
    finder->slots = NEW_ARRAY(arena, Slot, finder->slot_count);
    bits_add_range(finder->live_rows, 0, size);
    return finder;
}

/* It goes by a fixed sample of members, so that a few more or fewer seldom make a difference. */
static Slot *slot_for(const Finder *finder, const Word *side) {
    Random random = {0};
    uint64_t sample = 0;
    for (size_t i = 0; i < PROBES; i++) {
        sample = sample << 1 | bits_has(side, random_below(&random, (uint32_t)finder->size));
    }
    return &finder->slots[hash_scramble(sample) % finder->slot_count];
}

/* Fills `strangers` with all that no member of `side` is paired with. */
static void find_strangers(const Finder *finder, const Word *side, Word *strangers) {
    bits_add_range(strangers, 0, finder->size);
    FOR_EACH_BIT (row, side, finder->words) {
        if (bits_has(finder->live_rows, row)) {
            bits_subtract(strangers, finder->read_row(finder->source, row), finder->words);
        }
    }
}

static void charge_slot(Finder *finder, const Word *side, size_t rows) {
    Slot *slot = slot_for(finder, side);
    slot->debt += rows;
    if (slot->debt < PATIENCE * finder->size) {
        return;
    }
    slot->debt = 0;
    if (!slot->sides[0]) {
        slot->sides[0] = bits_new(finder->arena, finder->words);
        slot->sides[1] = bits_new(finder->arena, finder->words);
    }
    find_strangers(finder, side, slot->sides[1]);
    find_strangers(finder, slot->sides[1], slot->sides[0]);
    memmove(finder->recent + 1, finder->recent, sizeof finder->recent - sizeof(Slot *));
    finder->recent[0] = slot;
}

/* The live rows of `side` that are not in `skipped`. */
static size_t count_rows(const Finder *finder, const Word *side, const Word *skipped) {
    size_t count = 0;
    for (size_t i = 0; i < finder->words; i++) {
        Word rows = side[i] & finder->live_rows[i] & ~skipped[i];
        count += rows ? word_count_bits(rows) : 0;
    }
    return count;
}

/* A pair of A with B that is outside a clear rectangle X with Y has an end in A less X or in B
 * less Y. With X empty and Y = B that is just the rows of A. */
typedef struct {
    const Word *skipped[2]; /* X and Y */
    size_t rows;
} Plan;

static Plan plain_plan(const Finder *finder, const Word *a, const Word *b) {
    size_t rows_of_a = count_rows(finder, a, finder->nothing);
    size_t rows_of_b = rows_of_a > 1 ? count_rows(finder, b, finder->nothing) : SIZE_MAX;
    return rows_of_a <= rows_of_b ? (Plan){{finder->nothing, b}, rows_of_a}
                                  : (Plan){{a, finder->nothing}, rows_of_b};
}

/* Tries the slots of A and of B, and then the recent ones, each both ways round. It stops when
 * the tries have cost as much as the rows that are left would. */
static Plan best_plan(const Finder *finder, const Word *a, const Word *b) {
    Plan best = plain_plan(finder, a, b);
    for (size_t i = 0; i < 2 + 2 * RECENT_SLOTS && best.rows > (i + 1) * ROWS_PER_TRY; i++) {
        const Slot *slot = i < 2 ? slot_for(finder, i ? b : a) : finder->recent[i / 2 - 1];
        if (slot && slot->sides[0]) {
            Plan plan = {{slot->sides[i % 2], slot->sides[1 - i % 2]}, 0};
            plan.rows =
                count_rows(finder, a, plan.skipped[0]) + count_rows(finder, b, plan.skipped[1]);
            best = plan.rows < best.rows ? plan : best;
        }
    }
    return best;
}

Search search_rectangle(Finder *finder, const Word *a, const Word *b) {
    Plan plan = best_plan(finder, a, b);
    return (Search){.finder = finder,
                    .sides = {a, b},
                    .skipped = {plan.skipped[0], plan.skipped[1]},
                    .cost = plan.rows};
}

/* The next of the rows that count_rows counts on the present side, or NO_BIT. */
static size_t row_to_visit(const Search *search) {
    const Word *side = search->sides[search->side];
    const Word *skipped = search->skipped[search->side];
    Word unseen = ~low_bits(search->from % 64);
    for (size_t i = search->from / 64; i < search->finder->words && side != skipped; i++) {
        Word rows = side[i] & search->finder->live_rows[i] & ~skipped[i] & unseen;
        if (rows) {
            return i * 64 + word_lowest_bit(rows);
        }
        unseen = ~(Word)0;
    }
    return NO_BIT;
}

static bool row_meets(const Finder *finder, size_t row, const Word *columns) {
    const Word *partners = finder->read_row(finder->source, row);
    if (bits_overlap(partners, columns, finder->words)) {
        return true;
    }
    if (bits_is_empty(partners, finder->words)) {
        bits_remove(finder->live_rows, row);
    }
    return false;
}

bool next_row(Search *search) {
    Finder *finder = search->finder;
    while (search->side < 2) {
        search->row = row_to_visit(search);
        if (search->row == NO_BIT) {
            search->side++;
            search->from = 0;
            continue;
        }
        search->from = search->row + 1;
        search->columns = search->sides[1 - search->side];
        if (row_meets(finder, search->row, search->columns)) {
            return true;
        }
    }
    for (size_t side = 0; side < 2 && search->cost > ROWS_PER_TRY; side++) {
        charge_slot(finder, search->sides[side], search->cost);
    }
    return false;
}
