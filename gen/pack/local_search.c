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

void scatter_words(Board *board, size_t bits) {
    const Problem *problem = board->problem;
    board->bits = bits;
    for (size_t node = 0; node < problem->count; node++) {
        board->sides[SIDE_MASK][node] = random_word(&board->random, bits);
        board->sides[SIDE_CATEGORY][node] = bits_has(problem->fixed, node)
                                                ? problem->fixed_words[node]
                                                : random_word(&board->random, bits);
    }
    board_restart(board);
}

bool mend_all_pairs(Board *board) {
    Pair wrong;
    while (board_pick(board, ALL_FAULTS, &wrong)) {
        if (*board->budget <= 0) {
            return false;
        }
        board_mend(board, wrong);
    }
    return true;
}

/* What it would cost to clear this bit in every mask. */
static int64_t worth_of_bit(const Board *board, size_t bit) {
    int64_t worth = 0;
    for (size_t node = 0; node < board->problem->count; node++) {
        if ((board->sides[SIDE_MASK][node] >> bit) & 1) {
            worth += board->costs[SIDE_MASK][node * board->bits + bit];
        }
    }
    return worth;
}

void drop_a_bit(Board *board) {
    size_t top = board->bits - 1;
    size_t dropped = top;
    int64_t least = worth_of_bit(board, top);
    for (size_t bit = 0; bit < top; bit++) {
        int64_t worth = worth_of_bit(board, bit);
        if (worth < least && !((board->problem->fixed_bits >> bit) & 1)) {
            least = worth;
            dropped = bit;
        }
    }
    board_remove_bit(board, dropped);
}
