/* Keeps the cost of flipping each bit up to date, without going over all pairs again.
 *
 * A flip opens a link if the link is shut and the other end has the bit. It shuts a link if that
 * bit is the only one that the two ends share. So each link adds its price to a few costs, and a
 * flip need only correct what its own node's links added. */
#include "pack/flip_costs.h"

#include "base/sizes.h"

enum {
    FIRST_WEIGHT = 4,
    MAX_SIZE_WEIGHT = 256,
    MAX_WEIGHT = 1 << 18, /* so that a row of them fits in a cost */
    RAISES_PER_PAIR = 4   /* between fades */
};

FlipCosts *flip_costs_new(Arena *arena, const Problem *problem) {
    size_t count = problem->count;
    FlipCosts *state = NEW(arena, FlipCosts);
    state->arena = arena;
    state->problem = problem;
    state->weights = NEW_ARRAY(arena, int32_t, count * count);
    state->places = NEW_ARRAY(arena, uint32_t, count * (count + 1) / 2);
    state->touched = NEW_ARRAY(arena, uint16_t, count);
    for (int side = 0; side < SIDES; side++) {
        state->sides[side] = NEW_ARRAY(arena, Word, count);
        state->costs[side] = NEW_ARRAY(arena, int32_t, count * WORD_BITS);
        state->flipped[side] = NEW_ARRAY(arena, uint32_t, count * WORD_BITS);
    }
    return state;
}

static inline int32_t *weight_of(const FlipCosts *state, size_t a, size_t b) {
    return &state->weights[a * state->problem->count + b];
}

static inline int32_t *costs_of(const FlipCosts *state, int side, size_t node) {
    return state->costs[side] + node * state->bits;
}

/* The bits that a's word on this side shares with b's on the other. */
static inline Word shared_bits(const FlipCosts *state, int side, size_t a, size_t b) {
    return state->sides[side][a] & state->sides[!side][b];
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
static inline void charge_link(FlipCosts *state, int side, size_t a, size_t b, int32_t price) {
    Word own = state->sides[side][a];
    Word theirs = state->sides[!side][b];
    int32_t *own_costs = costs_of(state, side, a);
    int32_t *their_costs = costs_of(state, !side, b);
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
static void charge_pair(FlipCosts *state, size_t a, size_t b, int32_t weight, int32_t times) {
    if (a == b) {
        charge_link(state, SIDE_MASK, a, a, weight * times);
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        int32_t price =
            link_price(pair_rule(state->problem, a, b), weight, shared_bits(state, !side, a, b));
        if (price) {
            charge_link(state, side, a, b, price * times);
        }
    }
}

static inline uint32_t *place_of(const FlipCosts *state, NodePair pair) {
    return &state->places[(size_t)pair.a * (pair.a + 1U) / 2 + pair.b];
}

static uint64_t pair_size(const Problem *problem, size_t a, size_t b) {
    uint64_t size = problem->sizes[a];
    return a == b ? size * (size + 1) / 2 : size * problem->sizes[b];
}

/* Puts a pair on its list of faults, or takes it off. It must have a weight. */
static void judge_pair(FlipCosts *state, size_t a, size_t b) {
    const Problem *problem = state->problem;
    bool is_wanted = *weight_of(state, a, b) < 0;
    bool passes = pair_passes(pair_rule(problem, a, b), shared_bits(state, SIDE_MASK, a, b),
                              shared_bits(state, SIDE_CATEGORY, a, b));
    NodePair pair = {(uint16_t)(a > b ? a : b), (uint16_t)(a > b ? b : a)};
    uint32_t *place = place_of(state, pair);
    if ((passes != is_wanted) == (*place != 0)) {
        return;
    }
    FaultKind extra = pair.a < problem->layer_count ? FAULT_EXTRA : FAULT_EXTRA_QUERY;
    Faults *faults = &state->faults[is_wanted ? FAULT_MISSING : extra];
    if (*place == 0) {
        LIST_ADD(state->arena, faults->pairs, pair);
        *place = (uint32_t)faults->pairs.count;
        faults->size += pair_size(problem, a, b);
    } else {
        NodePair last = faults->pairs.items[--faults->pairs.count];
        faults->pairs.items[*place - 1] = last;
        *place_of(state, last) = *place;
        *place = 0;
        faults->size -= pair_size(problem, a, b);
    }
}

static void recount(FlipCosts *state) {
    size_t count = state->problem->count;
    for (int side = 0; side < SIDES; side++) {
        memset(state->costs[side], 0, count * state->bits * sizeof(int32_t));
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b <= a; b++) {
            if (*weight_of(state, a, b)) {
                charge_pair(state, a, b, *weight_of(state, a, b), 1);
                judge_pair(state, a, b);
            }
        }
    }
    *state->budget -= (Steps)(count * count * (16 + state->bits / 4) + 100);
}

static int32_t first_weight(const FlipCosts *state, size_t a, size_t b) {
    const Problem *problem = state->problem;
    if (!matrix_has(problem->banned, a, b)) {
        return matrix_has(problem->wanted, a, b) ? -FIRST_WEIGHT : 0;
    }
    uint64_t size = state->weighs_sizes ? pair_size(problem, a, b) : 1;
    return FIRST_WEIGHT * (int32_t)(size < MAX_SIZE_WEIGHT ? size : MAX_SIZE_WEIGHT);
}

/* Keeps this many quarters of what each pair has gained. */
static void fade_weights(FlipCosts *state, int32_t quarters) {
    size_t count = state->problem->count;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            int32_t first = first_weight(state, a, b);
            int32_t *weight = weight_of(state, a, b);
            *weight = first + (*weight - first) * quarters / 4;
        }
    }
    state->raises = 0;
    *state->budget -= (Steps)(count * count * 4);
    recount(state);
}

void reset_weights(FlipCosts *state) {
    fade_weights(state, 0);
}

void load_cover(FlipCosts *state, BitCover cover) {
    state->bits = smaller(cover.bits, WORD_BITS);
    for (size_t node = 0; node < state->problem->count; node++) {
        state->sides[SIDE_MASK][node] = mask_word(cover.words, node);
        state->sides[SIDE_CATEGORY][node] = category_word(cover.words, node);
    }
    reset_weights(state);
}

void raise_weight(FlipCosts *state, NodePair pair) {
    int32_t weight = *weight_of(state, pair.a, pair.b);
    int32_t rise = weight > 0 ? 1 : -1;
    if (weight * rise < MAX_WEIGHT) {
        charge_pair(state, pair.a, pair.b, rise, 1);
        *weight_of(state, pair.a, pair.b) = weight + rise;
        *weight_of(state, pair.b, pair.a) = weight + rise;
    }
    size_t count = state->problem->count;
    if (++state->raises > count * count * RAISES_PER_PAIR) {
        fade_weights(state, 3);
    }
}

/* The bulk of a flip, kept free of branches. A link to a node that lacks the bit stays as it is,
 * but if it is shut then that node gains or loses a way to open it. Returns how many links do
 * change in a way that matters, having listed their nodes in `touched`. */
static size_t sweep_links(FlipCosts *state, Flip flip, int32_t sign) {
    const Problem *problem = state->problem;
    size_t stride = state->bits;
    const Word *same = state->sides[flip.side];
    const Word *facing = state->sides[!flip.side];
    const int32_t *weights = weight_of(state, flip.node, 0);
    int32_t *costs = state->costs[!flip.side] + flip.bit;
    Word bit = (Word)1 << flip.bit;
    Word rest = same[flip.node] & ~bit;
    Word own_facing = facing[flip.node];
    size_t touched = 0;
    const size_t starts[] = {0, problem->layer_count, problem->count};
    for (size_t part = 0; part < 2; part++) { /* layers, then queries: each has one rule */
        FilterRule rule = pair_rule(problem, flip.node, starts[part]);
        for (size_t b = starts[part], end = starts[part + 1]; b < end; b++) {
            Word shared = rest & facing[b];
            bool has_bit = (facing[b] & bit) != 0;
            int32_t price = link_price(rule, weights[b], own_facing & same[b]);
            costs[b * stride] += sign * price * ((shared == 0) & !has_bit);
            state->touched[touched] = (uint16_t)b;
            touched += has_bit & ((shared & (shared - 1)) == 0) & (weights[b] != 0);
        }
    }
    return touched;
}

/* Updates the costs for the link to `b`, who has the bit that has just been set or cleared. */
static void update_link(FlipCosts *state, Flip flip, size_t b, int32_t sign) {
    FilterRule rule = pair_rule(state->problem, flip.node, b);
    size_t a = flip.node;
    int32_t weight = *weight_of(state, a, b);
    int32_t price = sign * link_price(rule, weight, shared_bits(state, !flip.side, a, b));
    int32_t *own_costs = costs_of(state, flip.side, a);
    int32_t *their_costs = costs_of(state, !flip.side, b);
    Word *own = &state->sides[flip.side][a];
    Word bit = (Word)1 << flip.bit;
    Word others = shared_bits(state, flip.side, a, b) & ~bit;
    if (others) { /* it stays open, and the one other shared bit stops or starts being vital */
        own_costs[word_lowest_bit(others)] += price;
        their_costs[word_lowest_bit(others)] += price;
        return;
    }
    if (price) {
        charge_link(state, flip.side, a, b, price * sign);
        *own ^= bit;
        charge_link(state, flip.side, a, b, -price * sign);
        *own ^= bit;
    }
    if (links_are_coupled(rule, weight)) {
        charge_link(state, !flip.side, a, b, (rule == RULE_AND ? weight : -weight) * sign);
    }
    judge_pair(state, a, b);
}

void make_flip(FlipCosts *state, Flip flip) {
    size_t a = flip.node;
    int32_t own_weight = *weight_of(state, a, a);
    *weight_of(state, a, a) = 0; /* the pair with itself has one link, and is done apart */
    charge_pair(state, a, a, own_weight, -1);

    state->sides[flip.side][a] ^= (Word)1 << flip.bit;
    int32_t sign = (state->sides[flip.side][a] >> flip.bit) & 1 ? 1 : -1;
    size_t touched = sweep_links(state, flip, sign);
    for (size_t i = 0; i < touched; i++) {
        update_link(state, flip, state->touched[i], sign);
    }

    *weight_of(state, a, a) = own_weight;
    if (own_weight) {
        charge_pair(state, a, a, own_weight, 1);
        judge_pair(state, a, a);
    }
    state->flipped[flip.side][a * state->bits + flip.bit] = state->turns;
    *state->budget -= (Steps)(state->problem->count * 2 + touched * 28 + 40);
}

/* No word may have the bit, so that the costs of the other bits stay true. */
static void close_up(FlipCosts *state, int side, size_t bit) {
    size_t top = state->bits - 1;
    for (size_t node = 0; node < state->problem->count; node++) {
        Word *word = &state->sides[side][node];
        *word = (*word | (*word >> top) << bit) & low_bits(top);
        int32_t *costs = costs_of(state, side, node);
        costs[bit] = costs[top];
        memmove(state->costs[side] + node * top, costs, top * sizeof *costs);
    }
}

void remove_bit(FlipCosts *state, size_t bit) {
    for (int side = 0; side < SIDES; side++) {
        for (uint32_t node = 0; node < state->problem->count; node++) {
            if ((state->sides[side][node] >> bit) & 1) {
                make_flip(state, (Flip){.node = node, .side = (uint8_t)side, .bit = (uint8_t)bit});
            }
        }
    }
    close_up(state, SIDE_MASK, bit);
    close_up(state, SIDE_CATEGORY, bit);
    state->bits--;
    *state->budget -= (Steps)(state->problem->count * state->bits);
}

static void consider_bits(const FlipCosts *state, int side, size_t node, Word bits, Flip *best) {
    if (side == SIDE_CATEGORY && bits_has(state->problem->fixed, node)) {
        return;
    }
    for (; bits; bits &= bits - 1) {
        unsigned bit = word_lowest_bit(bits);
        int32_t cost = costs_of(state, side, node)[bit];
        uint32_t age = state->turns - state->flipped[side][node * state->bits + bit];
        if (age > 1 &&
            (!best->found || cost < best->cost || (cost == best->cost && age > best->age))) {
            *best = (Flip){(uint32_t)node, (uint8_t)side, (uint8_t)bit, true, cost, age};
        }
    }
}

void consider_flips(FlipCosts *state, NodePair wrong, Flip *best) {
    bool is_wanted = *weight_of(state, wrong.a, wrong.b) < 0;
    int sides = is_one_sided(state->problem, wrong.a) ? SIDE_MASK + 1 : SIDES;
    for (int side = 0; side < sides; side++) {
        Word own = state->sides[side][wrong.a];
        Word theirs = state->sides[!side][wrong.b];
        if (!is_wanted) {
            consider_bits(state, side, wrong.a, own & theirs, best);
            consider_bits(state, !side, wrong.b, own & theirs, best);
        } else if ((own & theirs) == 0) {
            /* A link may need a bit that neither end has yet, which takes two flips. */
            Word fresh = (Word)1 << random_below(&state->random, (uint32_t)state->bits);
            fresh = own && theirs ? 0 : fresh;
            consider_bits(state, side, wrong.a, (theirs | fresh) & ~own, best);
            consider_bits(state, !side, wrong.b, (own | fresh) & ~theirs, best);
        }
    }
    *state->budget -= (Steps)(40 + state->bits * 2);
}

void mend_pair(FlipCosts *state, NodePair wrong) {
    Flip flip = {0};
    state->turns++;
    consider_flips(state, wrong, &flip);
    if (!flip.found || flip.cost >= 0) {
        raise_weight(state, wrong);
    }
    if (flip.found) {
        make_flip(state, flip);
    }
}

bool pick_wrong_pair(FlipCosts *state, unsigned kinds, NodePair *pair) {
    size_t counts[FAULT_KINDS];
    size_t total = 0;
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        counts[kind] = (kinds >> kind) & 1 ? state->faults[kind].pairs.count : 0;
        total += counts[kind];
    }
    size_t index = random_below(&state->random, (uint32_t)total);
    for (unsigned kind = 0; kind < FAULT_KINDS; kind++) {
        if (index < counts[kind]) {
            *pair = state->faults[kind].pairs.items[index];
            return true;
        }
        index -= counts[kind];
    }
    return false;
}
