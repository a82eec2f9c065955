/* Finishes a cover greedily. Each bit goes to the largest block that it can find: it starts with
 * the row that needs most, and takes in each further row that opens more links than it rules out.
 */
#include "pack/cover_builder.h"

typedef struct {
    CoverBuilder *builder;
    size_t words;
    uint32_t *gains; /* for each column: the needed links to it from the block's rows */
    Word *kept;      /* the block's columns if one more row joined */
    uint64_t *order;
} GrowingBlock;

/* A row that is also a column must not be banned with another that is both, or the block would
 * open both their links. */
static bool would_face_a_ban(const GrowingBlock *block, size_t row) {
    const Word *banned = matrix_row(block->builder->problem->banned, row);
    Word facing = 0;
    for (size_t i = 0; i < block->words; i++) {
        facing |= banned[i] & block->builder->rows[i] & block->kept[i];
    }
    return facing != 0;
}

/* Whether the row opens more needed links than go with the columns that it rules out. */
static bool is_worth_adding(GrowingBlock *block, size_t row) {
    CoverBuilder *builder = block->builder;
    const Word *needed = matrix_row(builder->needed, row);
    bits_copy(block->kept, builder->columns, block->words);
    bits_intersect(block->kept, matrix_row(builder->allowed, row), block->words);
    if (bits_has(block->kept, row) && would_face_a_ban(block, row)) {
        bits_remove(block->kept, row);
    }
    int64_t gain = 0;
    for (size_t i = 0; i < block->words; i++) {
        gain += word_count_bits(needed[i] & block->kept[i]);
    }
    for (size_t i = 0; i < block->words && gain > 0; i++) {
        for (Word lost = builder->columns[i] & ~block->kept[i]; lost; lost &= lost - 1) {
            gain -= block->gains[i * 64 + word_lowest_bit(lost)];
            *builder->budget -= 2;
        }
    }
    *builder->budget -= (Steps)block->words * 3 + 20;
    return gain > 0;
}

static void add_row(GrowingBlock *block, size_t row) {
    CoverBuilder *builder = block->builder;
    const Word *needed = matrix_row(builder->needed, row);
    bits_add(builder->rows, row);
    bits_copy(builder->columns, block->kept, block->words);
    for (size_t i = 0; i < block->words; i++) {
        for (Word opened = needed[i] & block->kept[i]; opened; opened &= opened - 1) {
            block->gains[i * 64 + word_lowest_bit(opened)]++;
            *builder->budget -= 2;
        }
    }
}

/* Returns false if no link is needed. Columns that gain nothing stay until the end, as a later row
 * may have a use for them. */
static bool grow_block(GrowingBlock *block) {
    CoverBuilder *builder = block->builder;
    size_t count = builder->problem->count;
    Random unused = {0};
    sort_by_degree(builder->needed, count, 1, &unused, block->order);
    *builder->budget -= (Steps)(count * (100 + block->words * 2));
    memset(block->gains, 0, count * sizeof *block->gains);
    bits_clear(builder->rows, block->words);
    bits_add_range(builder->columns, 0, count);
    for (size_t i = count; i-- > 0;) {
        size_t row = KEY_NODE(block->order[i]);
        if (is_worth_adding(block, row)) {
            add_row(block, row);
        }
    }
    for (size_t column = 0; column < count; column++) {
        if (block->gains[column] == 0) {
            bits_remove(builder->columns, column);
        }
    }
    return !bits_is_empty(builder->rows, block->words);
}

/* For when steps have run out: a bit for each row that still needs one. */
static bool add_single_rows(CoverBuilder *builder) {
    size_t words = builder->needed.words;
    for (size_t row = 0; row < builder->problem->count; row++) {
        bits_clear(builder->rows, words);
        bits_add(builder->rows, row);
        bits_copy(builder->columns, matrix_row(builder->needed, row), words);
        if (!bits_is_empty(builder->columns, words) && !add_block(builder)) {
            return false;
        }
    }
    return true;
}

BitCover finish_greedily(Arena *arena, CoverBuilder *builder, bool may_open_one_link) {
    const Problem *problem = builder->problem;
    GrowingBlock block = {.builder = builder, .words = problem->wanted.words};
    block.gains = NEW_ARRAY(arena, uint32_t, problem->count);
    block.kept = bits_new(arena, block.words);
    block.order = NEW_ARRAY(arena, uint64_t, problem->count);
    if (!may_open_one_link) {
        bits_subtract(builder->allowed.cells, problem->banned.cells, problem->count * block.words);
    }
    while (*builder->budget > 0 && grow_block(&block)) {
        if (!add_block(builder)) {
            return (BitCover){0};
        }
    }
    if (!add_single_rows(builder)) {
        return (BitCover){0};
    }
    return (BitCover){builder->words, builder->used_bits ? builder->used_bits : 1};
}
