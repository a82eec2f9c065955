/* Finishes a draft with large blocks, each grown from the row that needs most. */
#include "pack/cover_builder.h"

typedef struct {
    Draft *draft;
    size_t words;
    uint32_t *gains; /* for each column: the needed links to it from the block's rows */
    Word *kept;      /* the block's columns if one more row joined */
    uint64_t *order;
} Grower;

/* A row that is also a column must not be banned with another that is both, or the block would
 * open both their links. */
static bool would_face_a_ban(const Grower *grower, size_t row) {
    const Word *banned = matrix_row(grower->draft->problem->banned, row);
    Word facing = 0;
    for (size_t i = 0; i < grower->words; i++) {
        facing |= banned[i] & grower->draft->rows[i] & grower->kept[i];
    }
    return facing != 0;
}

/* Whether the row opens more needed links than go with the columns that it rules out. */
static bool is_worth_adding(Grower *grower, size_t row) {
    Draft *draft = grower->draft;
    const Word *needed = matrix_row(draft->needed, row);
    bits_copy(grower->kept, draft->columns, grower->words);
    bits_intersect(grower->kept, matrix_row(draft->allowed, row), grower->words);
    if (bits_has(grower->kept, row) && would_face_a_ban(grower, row)) {
        bits_remove(grower->kept, row);
    }
    int64_t gain = 0;
    for (size_t i = 0; i < grower->words; i++) {
        gain += word_count_bits(needed[i] & grower->kept[i]);
    }
    for (size_t i = 0; i < grower->words && gain > 0; i++) {
        for (Word lost = draft->columns[i] & ~grower->kept[i]; lost; lost &= lost - 1) {
            gain -= grower->gains[i * 64 + word_lowest_bit(lost)];
            *draft->budget -= 2;
        }
    }
    *draft->budget -= (Steps)grower->words * 3 + 20;
    return gain > 0;
}

static void add_row(Grower *grower, size_t row) {
    Draft *draft = grower->draft;
    const Word *needed = matrix_row(draft->needed, row);
    bits_add(draft->rows, row);
    bits_copy(draft->columns, grower->kept, grower->words);
    for (size_t i = 0; i < grower->words; i++) {
        for (Word opened = needed[i] & grower->kept[i]; opened; opened &= opened - 1) {
            grower->gains[i * 64 + word_lowest_bit(opened)]++;
            *draft->budget -= 2;
        }
    }
}

/* Returns false if no link is needed. Columns that gain nothing stay until the end, as a later row
 * may have a use for them. */
static bool grow_block(Grower *grower) {
    Draft *draft = grower->draft;
    size_t count = draft->problem->count;
    Random unused = {0};
    sort_by_degree(draft->needed, count, 1, &unused, grower->order);
    *draft->budget -= (Steps)(count * (100 + grower->words * 2));
    memset(grower->gains, 0, count * sizeof *grower->gains);
    bits_clear(draft->rows, grower->words);
    bits_add_range(draft->columns, 0, count);
    for (size_t i = count; i-- > 0;) {
        size_t row = KEY_NODE(grower->order[i]);
        if (is_worth_adding(grower, row)) {
            add_row(grower, row);
        }
    }
    for (size_t column = 0; column < count; column++) {
        if (grower->gains[column] == 0) {
            bits_remove(draft->columns, column);
        }
    }
    return !bits_is_empty(draft->rows, grower->words);
}

/* For when steps have run out: a bit for each row that still needs one. */
static bool add_single_rows(Draft *draft) {
    size_t words = draft->needed.words;
    for (size_t row = 0; row < draft->problem->count; row++) {
        bits_clear(draft->rows, words);
        bits_add(draft->rows, row);
        bits_copy(draft->columns, matrix_row(draft->needed, row), words);
        if (!bits_is_empty(draft->columns, words) && !draft_add_block(draft)) {
            return false;
        }
    }
    return true;
}

Cover draft_finish(Arena *arena, Draft *draft, bool leans) {
    const Problem *problem = draft->problem;
    Grower grower = {.draft = draft, .words = problem->wanted.words};
    grower.gains = NEW_ARRAY(arena, uint32_t, problem->count);
    grower.kept = bits_new(arena, grower.words);
    grower.order = NEW_ARRAY(arena, uint64_t, problem->count);
    if (!leans) {
        bits_subtract(draft->allowed.cells, problem->banned.cells, problem->count * grower.words);
    }
    while (*draft->budget > 0 && grow_block(&grower)) {
        if (!draft_add_block(draft)) {
            return (Cover){0};
        }
    }
    if (!add_single_rows(draft)) {
        return (Cover){0};
    }
    return (Cover){draft->words, draft->used_bits ? draft->used_bits : 1};
}
