#include "pack/approximate.h"

#include "pack/flip_costs.h"
#include "pack/progress.h"

#include <inttypes.h>

enum {
    TURN = 2000000,
    HOTTEST = 64, /* in the units of `shake` */
    PAIRS_COMPARED = 6
};

typedef struct {
    Board *board;
    Steps turn, left;
    Progress progress;
    unsigned forbidden; /* a bit for each FaultKind that a result may not have */
    Cover best;
    uint64_t least_extra; /* what `best` lets through in excess */
} Tightener;

static void keep_if_better(Tightener *tightener) {
    const Board *board = tightener->board;
    const Faults *faults = board->faults;
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        if (((tightener->forbidden >> kind) & 1) && faults[kind].size > 0) {
            return;
        }
    }
    uint64_t extra = faults[FAULT_EXTRA].size + faults[FAULT_EXTRA_QUERY].size;
    if (extra < tightener->least_extra) {
        tightener->least_extra = extra;
        size_t count = board->problem->count;
        bits_copy(tightener->best.words.masks.cells, board->sides[SIDE_MASK], count);
        bits_copy(tightener->best.words.categories.cells, board->sides[SIDE_CATEGORY], count);
        tightener->turn -= (Steps)count / 2;
    }
}

/* Annealing, which finds the broad shape. It tries a random bit of each node, and takes a flip
 * half as often for each `heat` / 32 that it costs. A forbidden fault then grows heavier. */
static void shake(Tightener *tightener, int64_t heat) {
    Board *board = tightener->board;
    for (uint32_t node = 0; node < board->problem->count; node++) {
        Move move = {.node = node};
        Word dice = random_next(&board->random);
        move.side = bits_has(board->problem->fixed, node) || dice >> 63 ? SIDE_MASK : SIDE_CATEGORY;
        move.bit = (uint8_t)random_below(&board->random, (uint32_t)board->bits);
        int64_t sixteenths = word_lowest_bit(dice | 1U << 24) * 16 + (unsigned)(dice >> 32 & 15);
        int64_t cost = board->costs[move.side][node * board->bits + move.bit];
        if (cost * 16 * 32 <= sixteenths * heat) {
            board_play(board, move);
            keep_if_better(tightener);
        }
    }
    tightener->turn -= (Steps)board->problem->count * 6 + 40;
    Pair pair;
    if (board_pick(board, tightener->forbidden, &pair)) {
        board_raise(board, pair);
    }
}

/* Mends a forbidden fault. If there is none, it makes the cheapest of a few flips that would shut
 * out an extra pair. */
static void polish(Tightener *tightener) {
    Board *board = tightener->board;
    Pair pair;
    if (board_pick(board, tightener->forbidden, &pair)) {
        board_mend(board, pair);
    } else {
        Move move = {0};
        board->moves++;
        for (int i = 0; i < PAIRS_COMPARED && board_pick(board, ALL_FAULTS, &pair); i++) {
            board_consider(board, pair, &move);
        }
        if (move.found) {
            board_play(board, move);
        }
    }
    keep_if_better(tightener);
}

/* Cools for half of the steps, and polishes for the rest. */
static void tighten(Tightener *tightener, Cover start, Steps steps) {
    board_load(tightener->board, start);
    keep_if_better(tightener);
    for (Steps left = steps; left > 0 && tightener->least_extra > 0; left -= TURN) {
        int64_t heat = HOTTEST * (2 * left - steps) / steps;
        tightener->turn += TURN;
        while (tightener->turn > 0 && tightener->least_extra > 0) {
            if (heat > 0) {
                shake(tightener, heat);
            } else {
                polish(tightener);
            }
        }
        tightener->left -= TURN;
        progress_show(&tightener->progress, tightener->left,
                      "%" PRIu64 " pairs too many pass in %zu bits", tightener->least_extra,
                      start.bits);
    }
}

/* An exact cover for the problem in which only queries have bans; or none. */
static Cover cover_with_exact_queries(Arena *arena, const Search *exact, Steps *budget) {
    const Problem *problem = exact->problem;
    if (problem->count == problem->layer_count || !exact->fixed_masks) {
        return (Cover){0};
    }
    Problem relaxed = *problem;
    size_t words = problem->banned.words;
    Word *layers = bits_new(arena, words);
    bits_add_range(layers, 0, problem->layer_count);
    relaxed.banned = matrix_new(arena, problem->count, problem->count);
    bits_copy(relaxed.banned.cells, problem->banned.cells, problem->count * words);
    for (size_t layer = 0; layer < problem->layer_count; layer++) {
        bits_subtract(matrix_row(relaxed.banned, layer), layers, words);
    }
    Search search = {.problem = &relaxed, .fixed_masks = exact->fixed_masks, .width = exact->width};
    search.budget = take_steps(budget, *budget / 2);
    search_exact(arena, &search);
    *budget += search.budget;
    if (search.best.bits == 0 || search.best.bits > exact->width) {
        return (Cover){0};
    }
    return fold_cover(arena, problem, search.best, exact->width);
}

Cover search_loose(Arena *arena, const Search *exact, Steps budget) {
    const Problem *problem = exact->problem;
    Cover folded = fold_cover(arena, problem, exact->best, exact->width);
    Cover for_queries = cover_with_exact_queries(arena, exact, &budget);
    Cover first = for_queries.bits ? for_queries : folded;
    if (problem->count > MAX_BOARD_NODES) {
        return first;
    }
    Tightener tightener = {.board = board_new(arena, problem),
                           .progress = {.host = arena->host, .total = budget},
                           .left = budget,
                           .forbidden = 1U << FAULT_MISSING,
                           .best = first,
                           .least_extra = UINT64_MAX};
    tightener.board->budget = &tightener.turn;
    tightener.board->weighs_sizes = true;
    if (for_queries.bits) {
        tightener.forbidden |= 1U << FAULT_EXTRA_QUERY;
        tighten(&tightener, for_queries, budget / 2);
    }
    tighten(&tightener, folded, tightener.left);
    progress_end(&tightener.progress);
    return tightener.best;
}
