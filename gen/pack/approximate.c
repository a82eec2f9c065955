/* Finds a loose cover: one that fits the width by letting some banned pairs through.
 *
 * It starts from the exact cover with its bits merged until they fit. Then it flips single bits,
 * and remembers the words that passed every wanted pair and the fewest others. A callback can
 * refuse a pair of layers but not a ray's hit, so queries are kept exact if they alone can be. */
#include "pack/approximate.h"

#include "pack/flip_costs.h"
#include "pack/progress.h"

#include <inttypes.h>

enum {
    TURN = 2000000,
    HOTTEST = 64, /* in the units of `anneal` */
    PAIRS_COMPARED = 6
};

typedef struct {
    FlipCosts *state;
    Steps turn, left;
    Progress progress;
    unsigned forbidden; /* a bit for each FaultKind that a result may not have */
    BitCover best;
    uint64_t least_extra; /* what `best` lets through in excess */
} Approximation;

static void keep_if_better(Approximation *approximation) {
    const FlipCosts *state = approximation->state;
    const Faults *faults = state->faults;
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        if (((approximation->forbidden >> kind) & 1) && faults[kind].size > 0) {
            return;
        }
    }
    uint64_t extra = faults[FAULT_EXTRA].size + faults[FAULT_EXTRA_QUERY].size;
    if (extra < approximation->least_extra) {
        approximation->least_extra = extra;
        size_t count = state->problem->count;
        bits_copy(approximation->best.words.masks.cells, state->sides[SIDE_MASK], count);
        bits_copy(approximation->best.words.categories.cells, state->sides[SIDE_CATEGORY], count);
        approximation->turn -= (Steps)count / 2;
    }
}

/* Annealing, which finds the broad shape. It tries a random bit of each node, and takes a flip
 * half as often for each `heat` / 32 that it costs. A forbidden fault then grows heavier. */
static void anneal(Approximation *approximation, int64_t heat) {
    FlipCosts *state = approximation->state;
    for (uint32_t node = 0; node < state->problem->count; node++) {
        Flip flip = {.node = node};
        Word dice = random_next(&state->random);
        flip.side = bits_has(state->problem->fixed, node) || dice >> 63 ? SIDE_MASK : SIDE_CATEGORY;
        flip.bit = (uint8_t)random_below(&state->random, (uint32_t)state->bits);
        int64_t sixteenths = word_lowest_bit(dice | 1U << 24) * 16 + (unsigned)(dice >> 32 & 15);
        int64_t cost = state->costs[flip.side][node * state->bits + flip.bit];
        if (cost * 16 * 32 <= sixteenths * heat) {
            make_flip(state, flip);
            keep_if_better(approximation);
        }
    }
    approximation->turn -= (Steps)state->problem->count * 6 + 40;
    NodePair pair;
    if (pick_wrong_pair(state, approximation->forbidden, &pair)) {
        raise_weight(state, pair);
    }
}

/* Mends a forbidden fault. If there is none, it makes the cheapest of a few flips that would shut
 * out an extra pair. */
static void polish(Approximation *approximation) {
    FlipCosts *state = approximation->state;
    NodePair pair;
    if (pick_wrong_pair(state, approximation->forbidden, &pair)) {
        mend_pair(state, pair);
    } else {
        Flip flip = {0};
        state->turns++;
        for (int i = 0; i < PAIRS_COMPARED && pick_wrong_pair(state, ALL_FAULTS, &pair); i++) {
            consider_flips(state, pair, &flip);
        }
        if (flip.found) {
            make_flip(state, flip);
        }
    }
    keep_if_better(approximation);
}

/* Cools for half of the steps, and polishes for the rest. */
static void tighten(Approximation *approximation, BitCover start, Steps steps) {
    load_cover(approximation->state, start);
    keep_if_better(approximation);
    for (Steps left = steps; left > 0 && approximation->least_extra > 0; left -= TURN) {
        int64_t heat = HOTTEST * (2 * left - steps) / steps;
        approximation->turn += TURN;
        while (approximation->turn > 0 && approximation->least_extra > 0) {
            if (heat > 0) {
                anneal(approximation, heat);
            } else {
                polish(approximation);
            }
        }
        approximation->left -= TURN;
        progress_show(&approximation->progress, approximation->left,
                      "%" PRIu64 " pairs too many pass in %zu bits", approximation->least_extra,
                      start.bits);
    }
}

/* An exact cover for the problem in which only queries have bans; or none. */
static BitCover cover_with_exact_queries(Arena *arena, const Narrowing *exact, Steps *budget) {
    const Problem *problem = exact->problem;
    if (problem->count == problem->layer_count || !exact->fixed_masks) {
        return (BitCover){0};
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
    Narrowing search = {.problem = &relaxed,
                        .fixed_masks = exact->fixed_masks,
                        .width = exact->width,
                        .gives_up_early = exact->gives_up_early};
    search.budget = take_steps(budget, *budget / 2);
    narrow_cover(arena, &search);
    *budget += search.budget;
    if (search.best.bits == 0 || search.best.bits > exact->width) {
        return (BitCover){0};
    }
    return merge_bits(arena, problem, search.best, exact->width);
}

BitCover approximate_cover(Arena *arena, const Narrowing *exact, Steps budget) {
    const Problem *problem = exact->problem;
    BitCover merged = merge_bits(arena, problem, exact->best, exact->width);
    BitCover for_queries = cover_with_exact_queries(arena, exact, &budget);
    BitCover first = for_queries.bits ? for_queries : merged;
    if (problem->count > MAX_LOCAL_SEARCH_NODES) {
        return first;
    }
    Approximation approximation = {.state = flip_costs_new(arena, problem),
                                   .progress = {.host = arena->host, .total = budget},
                                   .left = budget,
                                   .forbidden = 1U << FAULT_MISSING,
                                   .best = first,
                                   .least_extra = UINT64_MAX};
    approximation.state->budget = &approximation.turn;
    approximation.state->weighs_sizes = true;
    if (for_queries.bits) {
        approximation.forbidden |= 1U << FAULT_EXTRA_QUERY;
        tighten(&approximation, for_queries, budget / 2);
    }
    tighten(&approximation, merged, approximation.left);
    progress_end(&approximation.progress);
    return approximation.best;
}
