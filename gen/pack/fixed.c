#include "pack/fixed.h"

#include "base/sizes.h"
#include "pack/local_search.h"

/* What it takes just to look at a pair a few times, which a search is given on top. */
enum { STEPS_PER_PAIR = 48 };

typedef struct {
    Prover *prover;
    Word *nodes;
    size_t bits;
    Steps budget;
} Shrinker;

/* A question that is too hard counts as "no", so what is left is always a proven clash. */
static bool still_clashes(Shrinker *shrinker) {
    if (shrinker->budget <= 0) {
        return false;
    }
    Steps share = take_steps(&shrinker->budget, shrinker->budget / 2);
    Verdict verdict = prove(shrinker->prover, shrinker->nodes, shrinker->bits, &share);
    shrinker->budget += share;
    return verdict == VERDICT_IMPOSSIBLE;
}

/* Leaves out runs of nodes that the clash can do without: long runs first, then single nodes. */
static void shed_nodes(Arena *arena, Shrinker *shrinker, size_t count) {
    size_t words = words_for(count);
    Word *run = bits_new(arena, words);
    for (size_t length = (size_t)1 << word_span(count / 2); length > 0; length /= 2) {
        for (size_t first = 0; first < count; first += length) {
            bits_clear(run, words);
            bits_add_range(run, first, smaller(first + length, count));
            bits_intersect(run, shrinker->nodes, words);
            bits_subtract(shrinker->nodes, run, words);
            if (!bits_is_empty(run, words) && !still_clashes(shrinker)) {
                bits_union(shrinker->nodes, run, words);
            }
        }
    }
}

static void shed_pairs(Shrinker *shrinker, BitMatrix pairs, size_t count) {
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a; b < count; b++) {
            if (!matrix_has(pairs, a, b)) {
                continue;
            }
            bits_remove(matrix_row(pairs, a), b);
            bits_remove(matrix_row(pairs, b), a);
            if (!still_clashes(shrinker)) {
                bits_add(matrix_row(pairs, a), b);
                bits_add(matrix_row(pairs, b), a);
            }
        }
    }
}

static void explain_clash(Arena *arena, const Problem *problem, Shrinker *shrinker,
                          Settlement *settlement) {
    shed_nodes(arena, shrinker, problem->count);
    settlement->clash_nodes = shrinker->nodes;
    Problem *clash = &settlement->clash;
    *clash = problem_part(arena, problem, shrinker->nodes);
    shrinker->prover = prover_new(arena, clash);
    shrinker->nodes = clash->fixed;
    shed_pairs(shrinker, clash->wanted, clash->count);
    shed_pairs(shrinker, clash->banned, clash->count);
}

/* Local search, for when there are too many possibilities to try. */
static bool find_masks(Arena *arena, const Problem *problem, Steps *budget, Word *masks) {
    if (bits_count(problem->fixed, problem->wanted.words) > MAX_BOARD_NODES) {
        return false;
    }
    Problem part = problem_part(arena, problem, problem->fixed);
    Board *board = board_new(arena, &part);
    board->budget = budget;
    scatter_words(board, word_span(part.fixed_bits | 1));
    if (!mend_all_pairs(board)) {
        return false;
    }
    const Word *found = board->sides[SIDE_MASK];
    FOR_EACH_BIT (node, problem->fixed, problem->wanted.words) {
        masks[node] = *found++ & problem->fixed_bits;
    }
    return true;
}

Settlement settle_fixed_nodes(Arena *arena, const Problem *problem, Steps *budget) {
    size_t words = problem->wanted.words;
    size_t count = bits_count(problem->fixed, words);
    Steps allowance = (Steps)(count * count) * STEPS_PER_PAIR;
    Steps share = take_steps(budget, *budget / 3) + allowance;
    Shrinker shrinker = {.prover = prover_new(arena, problem),
                         .nodes = bits_new(arena, words),
                         .bits = word_span(problem->fixed_bits | 1),
                         .budget = share * 2};
    bits_copy(shrinker.nodes, problem->fixed, words);

    Settlement settlement = {.masks = NEW_ARRAY(arena, Word, problem->count)};
    settlement.verdict = prove(shrinker.prover, problem->fixed, shrinker.bits, &share);
    *budget += share > allowance ? share - allowance : 0;
    if (settlement.verdict == VERDICT_POSSIBLE) {
        settlement.masks = prover_cover(shrinker.prover).words.masks.cells;
    } else if (settlement.verdict == VERDICT_IMPOSSIBLE) {
        explain_clash(arena, problem, &shrinker, &settlement);
    } else if (find_masks(arena, problem, budget, settlement.masks)) {
        settlement.verdict = VERDICT_POSSIBLE;
    }
    return settlement;
}
