/* Finds masks for the nodes whose categories are fixed. If there are none, it leaves out nodes and
 * pairs for as long as the rest stays impossible, so that the error names only what matters. */
#include "pack/fixed.h"

#include "base/sizes.h"
#include "pack/local_search.h"

/* What it takes just to look at a pair a few times, which a search is given on top. */
enum { STEPS_PER_PAIR = 48 };

typedef struct {
    ExactSearch *search;
    Word *nodes;
    size_t bits;
    Steps budget;
} ClashSearch;

/* A question that is too hard counts as "no", so what is left is always a proven clash. */
static bool still_clashes(ClashSearch *trial) {
    if (trial->budget <= 0) {
        return false;
    }
    Steps share = take_steps(&trial->budget, trial->budget / 2);
    Verdict verdict = exact_search_run(trial->search, trial->nodes, trial->bits, &share);
    trial->budget += share;
    return verdict == VERDICT_IMPOSSIBLE;
}

/* Leaves out runs of nodes that the clash can do without: long runs first, then single nodes. */
static void shed_nodes(Arena *arena, ClashSearch *trial, size_t count) {
    size_t words = words_for(count);
    Word *run = bits_new(arena, words);
    for (size_t length = (size_t)1 << word_span(count / 2); length > 0; length /= 2) {
        for (size_t first = 0; first < count; first += length) {
            bits_clear(run, words);
            bits_add_range(run, first, smaller(first + length, count));
            bits_intersect(run, trial->nodes, words);
            bits_subtract(trial->nodes, run, words);
            if (!bits_is_empty(run, words) && !still_clashes(trial)) {
                bits_union(trial->nodes, run, words);
            }
        }
    }
}

static void shed_pairs(ClashSearch *trial, BitMatrix pairs, size_t count) {
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a; b < count; b++) {
            if (!matrix_has(pairs, a, b)) {
                continue;
            }
            bits_remove(matrix_row(pairs, a), b);
            bits_remove(matrix_row(pairs, b), a);
            if (!still_clashes(trial)) {
                bits_add(matrix_row(pairs, a), b);
                bits_add(matrix_row(pairs, b), a);
            }
        }
    }
}

static void explain_clash(Arena *arena, const Problem *problem, ClashSearch *trial,
                          FixedMasks *fixed) {
    shed_nodes(arena, trial, problem->count);
    fixed->clash_nodes = trial->nodes;
    Problem *clash = &fixed->clash;
    *clash = problem_part(arena, problem, trial->nodes);
    trial->search = exact_search_new(arena, clash);
    trial->nodes = clash->fixed;
    shed_pairs(trial, clash->wanted, clash->count);
    shed_pairs(trial, clash->banned, clash->count);
}

/* Local search, for when there are too many possibilities to try. */
static bool find_masks(Arena *arena, const Problem *problem, Steps *budget, Word *masks) {
    if (bits_count(problem->fixed, problem->wanted.words) > MAX_LOCAL_SEARCH_NODES) {
        return false;
    }
    Problem part = problem_part(arena, problem, problem->fixed);
    FlipCosts *state = flip_costs_new(arena, &part);
    state->budget = budget;
    scatter_words(state, word_span(part.fixed_bits | 1));
    if (!mend_all_pairs(state)) {
        return false;
    }
    const Word *found = state->sides[SIDE_MASK];
    FOR_EACH_BIT (node, problem->fixed, problem->wanted.words) {
        masks[node] = *found++ & problem->fixed_bits;
    }
    return true;
}

FixedMasks find_fixed_masks(Arena *arena, const Problem *problem, Steps *budget) {
    size_t words = problem->wanted.words;
    size_t count = bits_count(problem->fixed, words);
    Steps allowance = (Steps)(count * count) * STEPS_PER_PAIR;
    Steps share = take_steps(budget, *budget / 3) + allowance;
    ClashSearch trial = {.search = exact_search_new(arena, problem),
                         .nodes = bits_new(arena, words),
                         .bits = word_span(problem->fixed_bits | 1),
                         .budget = share * 2};
    bits_copy(trial.nodes, problem->fixed, words);

    FixedMasks fixed = {.masks = NEW_ARRAY(arena, Word, problem->count)};
    fixed.verdict = exact_search_run(trial.search, problem->fixed, trial.bits, &share);
    *budget += share > allowance ? share - allowance : 0;
    if (fixed.verdict == VERDICT_POSSIBLE) {
        fixed.masks = exact_search_cover(trial.search).words.masks.cells;
    } else if (fixed.verdict == VERDICT_IMPOSSIBLE) {
        explain_clash(arena, problem, &trial, &fixed);
    } else if (find_masks(arena, problem, budget, fixed.masks)) {
        fixed.verdict = VERDICT_POSSIBLE;
    }
    return fixed;
}
