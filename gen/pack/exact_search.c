/* Backtracking over single bits, each known to be on, known to be off, or open. Turning a bit on
 * turns off all that would then let a banned pair through. Each guess serves the wanted link that
 * has the fewest ways left to open, for the trouble that it has caused so far. */
#include "pack/exact_search.h"

enum { FIRST_RESTART = 64 };

/* A wanted link from a's mask to b's category. Under `or`, the link back will do as well. */
typedef struct {
    uint16_t a, b;
    uint32_t failures;
} Need;

typedef struct {
    Word *word;
    Word before;
} Change;

/* Bits of one word. */
typedef struct {
    size_t node;
    int side;
    Word bits;
} Choice;

typedef struct {
    Choice choice; /* its lowest bit was turned on; if that fails, all are turned off */
    size_t changes, unmet;
} Guess;

struct Prover {
    Arena *arena;
    const Problem *problem;
    const Word *nodes;
    Steps *budget;
    size_t bits;
    Word *on[SIDES], *off[SIDES];
    Word fresh;       /* bits that are on nowhere yet, so that any one is as good as another */
    bool is_mirrored; /* whether a fresh bit's two sides are as good as each other too */
    LIST(Need) needs;
    size_t unmet; /* those needs come first */
    LIST(Change) changes;
    LIST(Guess) guesses;
    uint64_t failures, next_restart;
};

Prover *prover_new(Arena *arena, const Problem *problem) {
    Prover *prover = NEW(arena, Prover);
    prover->arena = arena;
    prover->problem = problem;
    for (int side = 0; side < SIDES; side++) {
        prover->on[side] = NEW_ARRAY(arena, Word, problem->count);
        prover->off[side] = NEW_ARRAY(arena, Word, problem->count);
    }
    return prover;
}

Cover prover_cover(const Prover *prover) {
    return cover_from_sides(prover->arena, prover->problem->count, prover->on, prover->bits);
}

static inline void change(Prover *prover, Word *word, Word after) {
    if (*word != after) {
        LIST_ADD(prover->arena, prover->changes, (Change){word, *word});
        *word = after;
    }
}

static inline void turn_off(Prover *prover, int side, size_t node, Word bits) {
    change(prover, &prover->off[side][node], prover->off[side][node] | bits);
}

static inline Word shared_bits(const Prover *prover, int side, size_t a, size_t b) {
    return prover->on[side][a] & prover->on[!side][b];
}

/* Keeps a banned pair from passing. No single bit that is left open can then let it through. */
static void guard_pair(Prover *prover, size_t a, size_t b) {
    for (int side = 0; side < SIDES; side++) {
        if (prover->problem->rule == RULE_OR || a == b || shared_bits(prover, !side, a, b)) {
            turn_off(prover, side, a, prover->on[!side][b]);
            turn_off(prover, !side, b, prover->on[side][a]);
        }
    }
}

static void guard_node(Prover *prover, size_t node) {
    const Word *banned = matrix_row(prover->problem->banned, node);
    for (size_t i = 0; i < prover->problem->banned.words; i++) {
        Word others = banned[i] & prover->nodes[i];
        *prover->budget -= 10 + 8 * (Steps)word_count_bits(others);
        for (; others; others &= others - 1) {
            guard_pair(prover, node, i * 64 + word_lowest_bit(others));
        }
    }
}

/* Turns on the lowest of the bits, unless it is off. */
static void turn_on(Prover *prover, int side, size_t node, Word bits) {
    Word bit = bits & ~(bits - 1) & ~prover->off[side][node] & ~prover->on[side][node];
    if (bit) {
        change(prover, &prover->on[side][node], prover->on[side][node] | bit);
        change(prover, &prover->fresh, prover->fresh & ~bit);
        guard_node(prover, node);
    }
}

/* The bits that could still open a link, with the lowest fresh one standing for them all. */
static inline Word ways_to_open(const Prover *prover, size_t a, size_t b) {
    Word ways = ~(prover->off[SIDE_MASK][a] | prover->off[SIDE_CATEGORY][b]);
    Word fresh = ways & prover->fresh;
    return ways & ~(fresh & (fresh - 1));
}

typedef struct {
    Word forth, back;
    unsigned count;
} Ways;

static inline Ways ways_to_meet(const Prover *prover, Need need) {
    Ways ways = {ways_to_open(prover, need.a, need.b), 0, 0};
    ways.count = word_count_bits(ways.forth);
    if (prover->problem->rule == RULE_OR && need.a != need.b) {
        ways.back = ways_to_open(prover, need.b, need.a);
        ways.back &= prover->is_mirrored ? ~prover->fresh : ~(Word)0;
        ways.count += word_count_bits(ways.back);
    }
    return ways;
}

static inline bool is_met(const Prover *prover, Need need) {
    return shared_bits(prover, SIDE_MASK, need.a, need.b) ||
           (prover->problem->rule == RULE_OR && shared_bits(prover, SIDE_MASK, need.b, need.a));
}

/* If the first bit rules out the second, the need fails when it is next looked at. */
static void take_only_way(Prover *prover, Need need, Ways ways) {
    turn_on(prover, SIDE_MASK, ways.forth ? need.a : need.b, ways.forth | ways.back);
    turn_on(prover, SIDE_CATEGORY, ways.forth ? need.b : need.a, ways.forth | ways.back);
}

typedef enum { SCAN_FAILED, SCAN_CHANGED, SCAN_STEADY } Scan;

/* Meets the needs that have one way left, and finds the most pressing of the others. */
static Scan scan_needs(Prover *prover, Need *pressing) {
    Need *needs = prover->needs.items;
    Scan scan = SCAN_STEADY;
    uint64_t fewest = 1;
    uint64_t trouble = 0;
    for (size_t i = prover->unmet; i-- > 0;) {
        Need need = needs[i];
        *prover->budget -= 8;
        if (is_met(prover, need)) {
            needs[i] = needs[--prover->unmet];
            needs[prover->unmet] = need;
            continue;
        }
        Ways ways = ways_to_meet(prover, need);
        if (ways.count == 0) {
            needs[i].failures += need.failures < UINT32_MAX;
            return SCAN_FAILED;
        }
        if (ways.count == 1) {
            take_only_way(prover, need, ways);
            scan = SCAN_CHANGED;
        } else if (need.failures * fewest > trouble * ways.count * ways.count) {
            fewest = (uint64_t)ways.count * ways.count;
            trouble = need.failures;
            *pressing = need;
        }
    }
    return scan;
}

/* A bit towards meeting the need: one that is in use, if any will do. */
static Choice choose_bit(const Prover *prover, Need need) {
    Ways ways = ways_to_meet(prover, need);
    bool goes_back = !(ways.forth & ~prover->fresh) && ways.back;
    size_t a = goes_back ? need.b : need.a;
    size_t b = goes_back ? need.a : need.b;
    Word bits = (goes_back ? ways.back : ways.forth) & ~prover->fresh;
    if (bits == 0) {
        return (Choice){a, SIDE_MASK, prover->fresh};
    }
    Word half_on = bits & (prover->on[SIDE_MASK][a] | prover->on[SIDE_CATEGORY][b]);
    Word bit = (Word)1 << word_lowest_bit(half_on ? half_on : bits);
    return prover->on[SIDE_MASK][a] & bit ? (Choice){b, SIDE_CATEGORY, bit}
                                          : (Choice){a, SIDE_MASK, bit};
}

/* Goes back to just before a guess, and returns it. */
static Choice take_back(Prover *prover, size_t depth) {
    Guess guess = prover->guesses.items[depth];
    while (prover->changes.count > guess.changes) {
        Change undone = prover->changes.items[--prover->changes.count];
        *undone.word = undone.before;
    }
    prover->unmet = guess.unmet;
    prover->guesses.count = depth;
    return guess.choice;
}

/* Early guesses are made blind, so it starts again now and then with the troublesome needs first.
 * Each run is longer than the last, so one of them gets to the end. */
Verdict prove_further(Prover *prover, Steps *budget) {
    prover->budget = budget;
    while (prover->unmet > 0) {
        if (*prover->budget <= 0) {
            return VERDICT_UNKNOWN;
        }
        Need pressing = {0};
        Scan scan = scan_needs(prover, &pressing);
        *prover->budget -= 40;
        if (scan == SCAN_STEADY && prover->unmet > 0) {
            Guess guess = {choose_bit(prover, pressing), prover->changes.count, prover->unmet};
            LIST_ADD(prover->arena, prover->guesses, guess);
            turn_on(prover, guess.choice.side, guess.choice.node, guess.choice.bits);
        } else if (scan == SCAN_FAILED && prover->guesses.count == 0) {
            return VERDICT_IMPOSSIBLE;
        } else if (scan == SCAN_FAILED && ++prover->failures == prover->next_restart) {
            take_back(prover, 0);
            prover->next_restart *= 3;
        } else if (scan == SCAN_FAILED) {
            Choice wrong = take_back(prover, prover->guesses.count - 1);
            turn_off(prover, wrong.side, wrong.node, wrong.bits);
        }
    }
    return VERDICT_POSSIBLE;
}

/* When every category is fixed, a mask loses nothing by having each bit that no banned node has. */
static Word free_gifts(const Prover *prover, size_t node) {
    const Problem *problem = prover->problem;
    Word gifts = problem->fixed_bits;
    FOR_EACH_BIT (other, prover->nodes, problem->banned.words) {
        if (!bits_has(problem->fixed, other)) {
            return 0;
        }
        gifts &= matrix_has(problem->banned, node, other) ? ~problem->fixed_words[other] : gifts;
    }
    return gifts;
}

static void set_up_words(Prover *prover) {
    const Problem *problem = prover->problem;
    size_t words = problem->wanted.words;
    Word beyond = ~low_bits(prover->bits);
    prover->fresh = ~beyond & ~problem->fixed_bits;
    prover->is_mirrored = bits_is_empty(problem->fixed, words);
    FOR_EACH_BIT (node, prover->nodes, words) {
        Word fixed_word = problem->fixed_words[node];
        prover->on[SIDE_MASK][node] = free_gifts(prover, node);
        prover->on[SIDE_CATEGORY][node] = fixed_word;
        prover->off[SIDE_MASK][node] = beyond;
        prover->off[SIDE_CATEGORY][node] = bits_has(problem->fixed, node) ? ~fixed_word : beyond;
    }
    FOR_EACH_BIT (node, prover->nodes, words) {
        guard_node(prover, node);
    }
}

static void list_needs(Prover *prover) {
    const Problem *problem = prover->problem;
    prover->needs.count = 0;
    FOR_EACH_BIT (a, prover->nodes, problem->wanted.words) {
        FOR_EACH_BIT (b, prover->nodes, problem->wanted.words) {
            Need need = {(uint16_t)a, (uint16_t)b, 1};
            if (matrix_has(problem->wanted, a, b) && (problem->rule == RULE_AND || a <= b) &&
                !is_met(prover, need)) {
                LIST_ADD(prover->arena, prover->needs, need);
            }
            *prover->budget -= 12;
        }
    }
    prover->unmet = prover->needs.count;
}

Verdict prove(Prover *prover, const Word *nodes, size_t bits, Steps *budget) {
    prover->nodes = nodes;
    prover->bits = bits;
    prover->budget = budget;
    prover->changes.count = 0;
    prover->guesses.count = 0;
    prover->failures = 0;
    prover->next_restart = FIRST_RESTART;
    set_up_words(prover);
    list_needs(prover);
    return prove_further(prover, budget);
}
