/* The steps of the local search. It picks a wrong pair at random, and flips whichever bit helps
 * that pair at least cost to the rest. A pair that stays wrong gains weight, until it is worth
 * breaking others for its sake: that gets the search out of dead ends. */
#include "pack/local_search.h"

/* Each bit is set with a chance of about 1 in the root of `bits`, which opens about half of all
 * links whatever the width. */
static Word random_word(Random *random, size_t bits) {
    Word word = random_next(random) & low_bits(bits);
    for (size_t thinned = 4; thinned < bits; thinned *= 4) {
        word &= random_next(random);
    }
    return word;
}

void scatter_words(FlipCosts *state, size_t bits) {
    const Problem *problem = state->problem;
    state->bits = bits;
    for (size_t node = 0; node < problem->count; node++) {
        state->sides[SIDE_MASK][node] = random_word(&state->random, bits);
        state->sides[SIDE_CATEGORY][node] = bits_has(problem->fixed, node)
                                                ? problem->fixed_words[node]
                                                : random_word(&state->random, bits);
    }
    reset_weights(state);
}

bool mend_all_pairs(FlipCosts *state) {
    NodePair wrong;
    while (pick_wrong_pair(state, ALL_FAULTS, &wrong)) {
        if (*state->budget <= 0) {
            return false;
        }
        mend_pair(state, wrong);
    }
    return true;
}

/* What it would cost to clear this bit in every mask. */
static int64_t worth_of_bit(const FlipCosts *state, size_t bit) {
    int64_t worth = 0;
    for (size_t node = 0; node < state->problem->count; node++) {
        if ((state->sides[SIDE_MASK][node] >> bit) & 1) {
            worth += state->costs[SIDE_MASK][node * state->bits + bit];
        }
    }
    return worth;
}

void drop_a_bit(FlipCosts *state) {
    size_t top = state->bits - 1;
    size_t dropped = top;
    int64_t least = worth_of_bit(state, top);
    for (size_t bit = 0; bit < top; bit++) {
        int64_t worth = worth_of_bit(state, bit);
        if (worth < least && !((state->problem->fixed_bits >> bit) & 1)) {
            least = worth;
            dropped = bit;
        }
    }
    remove_bit(state, dropped);
}
