#include "pack/flip_costs.h"

#include "base/sizes.h"

enum {
    FIRST_WEIGHT = 4,
    MAX_SIZE_WEIGHT = 256,
    MAX_WEIGHT = 1 << 18, /* so that a row of them fits in a cost */
    RAISES_PER_PAIR = 4   /* between fades */
};

Board *board_new(Arena *arena, const Problem *problem) {
    size_t count = problem->count;
    Board *board = NEW(arena, Board);
    board->arena = arena;
    board->problem = problem;
    board->weights = NEW_ARRAY(arena, int32_t, count * count);
    board->places = NEW_ARRAY(arena, uint32_t, count * (count + 1) / 2);
    board->touched = NEW_ARRAY(arena, uint16_t, count);
    for (int side = 0; side < SIDES; side++) {
        board->sides[side] = NEW_ARRAY(arena, Word, count);
        board->costs[side] = NEW_ARRAY(arena, int32_t, count * WORD_BITS);
        board->flipped[side] = NEW_ARRAY(arena, uint32_t, count * WORD_BITS);
    }
    return board;
}

static inline int32_t *weight_of(const Board *board, size_t a, size_t b) {
    return &board->weights[a * board->problem->count + b];
}

static inline int32_t *costs_of(const Board *board, int side, size_t node) {
    return board->costs[side] + node * board->bits;
}

/* The bits that a's word on this side shares with b's on the other. */
static inline Word shared_bits(const Board *board, int side, size_t a, size_t b) {
    return board->sides[side][a] & board->sides[!side][b];
}

/* Whether a pair's links count only together: one shut link is enough for a banned pair under
 * `and`, and one open link for a wanted pair under `or`. Other links each count alone. */
static inline bool links_are_coupled(FilterRule rule, int32_t weight) {
    return (weight > 0) == (rule == RULE_AND);
}

/* What it costs for one link of a pair to be open, given the bits that the other shares. */
static inline int32_t link_price(FilterRule rule, int32_t weight, Word other) {
    bool is_settled = links_are_coupled(rule, weight) & ((other != 0) != (rule == RULE_AND));
    return weight * !is_settled;
}

/* Adds a link's price to each flip that would open it, or takes it from each that would shut it. */
static inline void charge_link(Board *board, int side, size_t a, size_t b, int32_t price) {
    Word own = board->sides[side][a];
    Word theirs = board->sides[!side][b];
    int32_t *own_costs = costs_of(board, side, a);
    int32_t *their_costs = costs_of(board, !side, b);
    Word shared = own & theirs;
    if (shared == 0) {
        for (; theirs; theirs &= theirs - 1) {
            own_costs[word_lowest_bit(theirs)] += price;
        }
        for (; own; own &= own - 1) {
            their_costs[word_lowest_bit(own)] += price;
        }
    } else if ((shared & (shared - 1)) == 0) {
        own_costs[word_lowest_bit(shared)] -= price;
        their_costs[word_lowest_bit(shared)] -= price;
    }
}

/* `times` the given weight is added to the pair's share of the costs. */
static void charge_pair(Board *board, size_t a, size_t b, int32_t weight, int32_t times) {
    if (a == b) {
        charge_link(board, SIDE_MASK, a, a, weight * times);
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        int32_t price = link_price(board->problem->rule, weight, shared_bits(board, !side, a, b));
        if (price) {
            charge_link(board, side, a, b, price * times);
        }
    }
}

static inline uint32_t *place_of(const Board *board, Pair pair) {
    return &board->places[(size_t)pair.a * (pair.a + 1U) / 2 + pair.b];
}

static uint64_t pair_size(const Problem *problem, size_t a, size_t b) {
    uint64_t size = problem->sizes[a];
    return a == b ? size * (size + 1) / 2 : size * problem->sizes[b];
}

/* Puts a pair on its list of faults, or takes it off. It must have a weight. */
static void judge_pair(Board *board, size_t a, size_t b) {
    const Problem *problem = board->problem;
    bool is_wanted = *weight_of(board, a, b) < 0;
    bool passes = pair_passes(problem->rule, shared_bits(board, SIDE_MASK, a, b),
                              shared_bits(board, SIDE_CATEGORY, a, b));
    Pair pair = {(uint16_t)(a > b ? a : b), (uint16_t)(a > b ? b : a)};
    uint32_t *place = place_of(board, pair);
    if ((passes != is_wanted) == (*place != 0)) {
        return;
    }
    FaultKind extra = pair.a < problem->layer_count ? FAULT_EXTRA : FAULT_EXTRA_QUERY;
    Faults *faults = &board->faults[is_wanted ? FAULT_MISSING : extra];
    if (*place == 0) {
        LIST_ADD(board->arena, faults->pairs, pair);
        *place = (uint32_t)faults->pairs.count;
        faults->size += pair_size(problem, a, b);
    } else {
        Pair last = faults->pairs.items[--faults->pairs.count];
        faults->pairs.items[*place - 1] = last;
        *place_of(board, last) = *place;
        *place = 0;
        faults->size -= pair_size(problem, a, b);
    }
}

static void recount(Board *board) {
    size_t count = board->problem->count;
    for (int side = 0; side < SIDES; side++) {
        memset(board->costs[side], 0, count * board->bits * sizeof(int32_t));
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b <= a; b++) {
            if (*weight_of(board, a, b)) {
                charge_pair(board, a, b, *weight_of(board, a, b), 1);
                judge_pair(board, a, b);
            }
        }
    }
    *board->budget -= (Steps)(count * count * (16 + board->bits / 4) + 100);
}

static int32_t first_weight(const Board *board, size_t a, size_t b) {
    const Problem *problem = board->problem;
    if (!matrix_has(problem->banned, a, b)) {
        return matrix_has(problem->wanted, a, b) ? -FIRST_WEIGHT : 0;
    }
    uint64_t size = board->weighs_sizes ? pair_size(problem, a, b) : 1;
    return FIRST_WEIGHT * (int32_t)(size < MAX_SIZE_WEIGHT ? size : MAX_SIZE_WEIGHT);
}

/* Keeps this many quarters of what each pair has gained. */
static void fade_weights(Board *board, int32_t quarters) {
    size_t count = board->problem->count;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            int32_t first = first_weight(board, a, b);
            int32_t *weight = weight_of(board, a, b);
            *weight = first + (*weight - first) * quarters / 4;
        }
    }
    board->raises = 0;
    *board->budget -= (Steps)(count * count * 4);
    recount(board);
}

void board_restart(Board *board) {
    fade_weights(board, 0);
}

void board_load(Board *board, Cover cover) {
    board->bits = smaller(cover.bits, WORD_BITS);
    for (size_t node = 0; node < board->problem->count; node++) {
        board->sides[SIDE_MASK][node] = mask_word(cover.words, node);
        board->sides[SIDE_CATEGORY][node] = category_word(cover.words, node);
    }
    board_restart(board);
}

void board_raise(Board *board, Pair pair) {
    int32_t weight = *weight_of(board, pair.a, pair.b);
    int32_t rise = weight > 0 ? 1 : -1;
    if (weight * rise < MAX_WEIGHT) {
        charge_pair(board, pair.a, pair.b, rise, 1);
        *weight_of(board, pair.a, pair.b) = weight + rise;
        *weight_of(board, pair.b, pair.a) = weight + rise;
    }
    size_t count = board->problem->count;
    if (++board->raises > count * count * RAISES_PER_PAIR) {
        fade_weights(board, 3);
    }
}

/* The bulk of a flip, kept free of branches. A link to a node that lacks the bit stays as it is,
 * but if it is shut then that node gains or loses a way to open it. Returns how many links do
 * change in a way that matters, having listed their nodes in `touched`. */
static size_t sweep_links(Board *board, Move move, int32_t sign) {
    FilterRule rule = board->problem->rule;
    size_t count = board->problem->count;
    size_t stride = board->bits;
    const Word *same = board->sides[move.side];
    const Word *facing = board->sides[!move.side];
    const int32_t *weights = weight_of(board, move.node, 0);
    int32_t *costs = board->costs[!move.side] + move.bit;
    Word bit = (Word)1 << move.bit;
    Word rest = same[move.node] & ~bit;
    Word own_facing = facing[move.node];
    size_t touched = 0;
    for (size_t b = 0; b < count; b++) {
        Word shared = rest & facing[b];
        bool has_bit = (facing[b] & bit) != 0;
        int32_t price = link_price(rule, weights[b], own_facing & same[b]);
        costs[b * stride] += sign * price * ((shared == 0) & !has_bit);
        board->touched[touched] = (uint16_t)b;
        touched += has_bit & ((shared & (shared - 1)) == 0) & (weights[b] != 0);
    }
    return touched;
}

/* Updates the costs for the link to `b`, who has the bit that has just been set or cleared. */
static void update_link(Board *board, Move move, size_t b, int32_t sign) {
    FilterRule rule = board->problem->rule;
    size_t a = move.node;
    int32_t weight = *weight_of(board, a, b);
    int32_t price = sign * link_price(rule, weight, shared_bits(board, !move.side, a, b));
    int32_t *own_costs = costs_of(board, move.side, a);
    int32_t *their_costs = costs_of(board, !move.side, b);
    Word *own = &board->sides[move.side][a];
    Word bit = (Word)1 << move.bit;
    Word others = shared_bits(board, move.side, a, b) & ~bit;
    if (others) { /* it stays open, and the one other shared bit stops or starts being vital */
        own_costs[word_lowest_bit(others)] += price;
        their_costs[word_lowest_bit(others)] += price;
        return;
    }
    if (price) {
        charge_link(board, move.side, a, b, price * sign);
        *own ^= bit;
        charge_link(board, move.side, a, b, -price * sign);
        *own ^= bit;
    }
    if (links_are_coupled(rule, weight)) {
        charge_link(board, !move.side, a, b, (rule == RULE_AND ? weight : -weight) * sign);
    }
    judge_pair(board, a, b);
}

void board_play(Board *board, Move move) {
    size_t a = move.node;
    int32_t own_weight = *weight_of(board, a, a);
    *weight_of(board, a, a) = 0; /* the pair with itself has one link, and is done apart */
    charge_pair(board, a, a, own_weight, -1);

    board->sides[move.side][a] ^= (Word)1 << move.bit;
    int32_t sign = (board->sides[move.side][a] >> move.bit) & 1 ? 1 : -1;
    size_t touched = sweep_links(board, move, sign);
    for (size_t i = 0; i < touched; i++) {
        update_link(board, move, board->touched[i], sign);
    }

    *weight_of(board, a, a) = own_weight;
    if (own_weight) {
        charge_pair(board, a, a, own_weight, 1);
        judge_pair(board, a, a);
    }
    board->flipped[move.side][a * board->bits + move.bit] = board->moves;
    *board->budget -= (Steps)(board->problem->count * 2 + touched * 28 + 40);
}

/* No word may have the bit, so that the costs of the other bits stay true. */
static void close_up(Board *board, int side, size_t bit) {
    size_t top = board->bits - 1;
    for (size_t node = 0; node < board->problem->count; node++) {
        Word *word = &board->sides[side][node];
        *word = (*word | (*word >> top) << bit) & low_bits(top);
        int32_t *costs = costs_of(board, side, node);
        costs[bit] = costs[top];
        memmove(board->costs[side] + node * top, costs, top * sizeof *costs);
    }
}

void board_remove_bit(Board *board, size_t bit) {
    for (int side = 0; side < SIDES; side++) {
        for (uint32_t node = 0; node < board->problem->count; node++) {
            if ((board->sides[side][node] >> bit) & 1) {
                board_play(board, (Move){.node = node, .side = (uint8_t)side, .bit = (uint8_t)bit});
            }
        }
    }
    close_up(board, SIDE_MASK, bit);
    close_up(board, SIDE_CATEGORY, bit);
    board->bits--;
    *board->budget -= (Steps)(board->problem->count * board->bits);
}

static void consider_bits(const Board *board, int side, size_t node, Word bits, Move *best) {
    if (side == SIDE_CATEGORY && bits_has(board->problem->fixed, node)) {
        return;
    }
    for (; bits; bits &= bits - 1) {
        unsigned bit = word_lowest_bit(bits);
        int32_t cost = costs_of(board, side, node)[bit];
        uint32_t age = board->moves - board->flipped[side][node * board->bits + bit];
        if (age > 1 &&
            (!best->found || cost < best->cost || (cost == best->cost && age > best->age))) {
            *best = (Move){(uint32_t)node, (uint8_t)side, (uint8_t)bit, true, cost, age};
        }
    }
}

void board_consider(Board *board, Pair wrong, Move *best) {
    bool is_wanted = *weight_of(board, wrong.a, wrong.b) < 0;
    for (int side = 0; side < SIDES; side++) {
        Word own = board->sides[side][wrong.a];
        Word theirs = board->sides[!side][wrong.b];
        if (!is_wanted) {
            consider_bits(board, side, wrong.a, own & theirs, best);
            consider_bits(board, !side, wrong.b, own & theirs, best);
        } else if ((own & theirs) == 0) {
            /* A link may need a bit that neither end has yet, which takes two flips. */
            Word fresh = (Word)1 << random_below(&board->random, (uint32_t)board->bits);
            fresh = own && theirs ? 0 : fresh;
            consider_bits(board, side, wrong.a, (theirs | fresh) & ~own, best);
            consider_bits(board, !side, wrong.b, (own | fresh) & ~theirs, best);
        }
    }
    *board->budget -= (Steps)(40 + board->bits * 2);
}

void board_mend(Board *board, Pair wrong) {
    Move move = {0};
    board->moves++;
    board_consider(board, wrong, &move);
    if (!move.found || move.cost >= 0) {
        board_raise(board, wrong);
    }
    if (move.found) {
        board_play(board, move);
    }
}

bool board_pick(Board *board, unsigned kinds, Pair *pair) {
    size_t counts[FAULT_KINDS];
    size_t total = 0;
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        counts[kind] = (kinds >> kind) & 1 ? board->faults[kind].pairs.count : 0;
        total += counts[kind];
    }
    size_t index = random_below(&board->random, (uint32_t)total);
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        if (index < counts[kind]) {
            *pair = board->faults[kind].pairs.items[index];
            return true;
        }
        index -= counts[kind];
    }
    return false;
}
