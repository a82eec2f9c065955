/* Decides whether a problem fits in so many bits, by trying every possibility.
 *
 * It is a backtracking search over single bits, each known to be on, known to be off, or undecided.
 * Turning a bit on turns off all that would then let a banned pair through. Each guess serves the
 * wanted link that has the fewest ways left to open, with a preference for links that have often
 * failed before. */
#include "pack/exact_search.h"

enum { FIRST_RESTART = 64 };

/* A wanted link from a's mask to b's category. */
typedef struct {
    uint16_t a, b;
    bool either_way; /* the link back will do as well */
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

struct ExactSearch {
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

ExactSearch *exact_search_new(Arena *arena, const Problem *problem) {
    ExactSearch *search = NEW(arena, ExactSearch);
    search->arena = arena;
    search->problem = problem;
    for (int side = 0; side < SIDES; side++) {
        search->on[side] = NEW_ARRAY(arena, Word, problem->count);
        search->off[side] = NEW_ARRAY(arena, Word, problem->count);
    }
    return search;
}

BitCover exact_search_cover(const ExactSearch *search) {
    return cover_from_sides(search->arena, search->problem->count, search->on, search->bits);
}

static inline void change(ExactSearch *search, Word *word, Word after) {
    if (*word != after) {
        LIST_ADD(search->arena, search->changes, (Change){word, *word});
        *word = after;
    }
}

static inline void turn_off(ExactSearch *search, int side, size_t node, Word bits) {
    change(search, &search->off[side][node], search->off[side][node] | bits);
}

static inline Word shared_bits(const ExactSearch *search, int side, size_t a, size_t b) {
    return search->on[side][a] & search->on[!side][b];
}

/* Keeps a banned pair from passing. No single bit that is left open can then let it through. */
static void guard_pair(ExactSearch *search, size_t a, size_t b) {
    for (int side = 0; side < SIDES; side++) {
        if (pair_rule(search->problem, a, b) == RULE_OR || a == b ||
            shared_bits(search, !side, a, b)) {
            turn_off(search, side, a, search->on[!side][b]);
            turn_off(search, !side, b, search->on[side][a]);
        }
    }
}

static void guard_node(ExactSearch *search, size_t node) {
    const Word *banned = matrix_row(search->problem->banned, node);
    for (size_t i = 0; i < search->problem->banned.words; i++) {
        Word others = banned[i] & search->nodes[i];
        *search->budget -= 10 + 8 * (Steps)word_count_bits(others);
        for (; others; others &= others - 1) {
            guard_pair(search, node, i * 64 + word_lowest_bit(others));
        }
    }
}

/* Turns on the lowest of the bits, unless it is off. */
static void turn_on(ExactSearch *search, int side, size_t node, Word bits) {
    Word bit = bits & ~(bits - 1) & ~search->off[side][node] & ~search->on[side][node];
    if (bit) {
        change(search, &search->on[side][node], search->on[side][node] | bit);
        change(search, &search->fresh, search->fresh & ~bit);
        guard_node(search, node);
    }
}

/* The bits that could still open a link, with the lowest fresh one standing for them all. */
static inline Word ways_to_open(const ExactSearch *search, size_t a, size_t b) {
    Word ways = ~(search->off[SIDE_MASK][a] | search->off[SIDE_CATEGORY][b]);
    Word fresh = ways & search->fresh;
    return ways & ~(fresh & (fresh - 1));
}

typedef struct {
    Word forth, back;
    unsigned count;
} Ways;

static inline Ways ways_to_meet(const ExactSearch *search, Need need) {
    Ways ways = {ways_to_open(search, need.a, need.b), 0, 0};
    ways.count = word_count_bits(ways.forth);
    if (need.either_way && need.a != need.b) {
        ways.back = ways_to_open(search, need.b, need.a);
        ways.back &= search->is_mirrored ? ~search->fresh : ~(Word)0;
        ways.count += word_count_bits(ways.back);
    }
    return ways;
}

static inline bool is_met(const ExactSearch *search, Need need) {
    return shared_bits(search, SIDE_MASK, need.a, need.b) ||
           (need.either_way && shared_bits(search, SIDE_MASK, need.b, need.a));
}

/* If the first bit rules out the second, the need fails when it is next looked at. */
static void take_only_way(ExactSearch *search, Need need, Ways ways) {
    turn_on(search, SIDE_MASK, ways.forth ? need.a : need.b, ways.forth | ways.back);
    turn_on(search, SIDE_CATEGORY, ways.forth ? need.b : need.a, ways.forth | ways.back);
}

typedef enum { SCAN_FAILED, SCAN_CHANGED, SCAN_STEADY } Scan;

/* Meets the needs that have one way left, and finds the most pressing of the others. */
static Scan scan_needs(ExactSearch *search, Need *pressing) {
    Need *needs = search->needs.items;
    Scan scan = SCAN_STEADY;
    uint64_t fewest = 1;
    uint64_t trouble = 0;
    for (size_t i = search->unmet; i-- > 0;) {
        Need need = needs[i];
        *search->budget -= 8;
        if (is_met(search, need)) {
            needs[i] = needs[--search->unmet];
            needs[search->unmet] = need;
            continue;
        }
        Ways ways = ways_to_meet(search, need);
        if (ways.count == 0) {
            needs[i].failures += need.failures < UINT32_MAX;
            return SCAN_FAILED;
        }
        if (ways.count == 1) {
            take_only_way(search, need, ways);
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
static Choice choose_bit(const ExactSearch *search, Need need) {
    Ways ways = ways_to_meet(search, need);
    bool goes_back = !(ways.forth & ~search->fresh) && ways.back;
    size_t a = goes_back ? need.b : need.a;
    size_t b = goes_back ? need.a : need.b;
    Word bits = (goes_back ? ways.back : ways.forth) & ~search->fresh;
    if (bits == 0) {
        return (Choice){a, SIDE_MASK, search->fresh};
    }
    Word half_on = bits & (search->on[SIDE_MASK][a] | search->on[SIDE_CATEGORY][b]);
    Word bit = (Word)1 << word_lowest_bit(half_on ? half_on : bits);
    return search->on[SIDE_MASK][a] & bit ? (Choice){b, SIDE_CATEGORY, bit}
                                          : (Choice){a, SIDE_MASK, bit};
}

/* Goes back to just before a guess, and returns it. */
static Choice take_back(ExactSearch *search, size_t depth) {
    Guess guess = search->guesses.items[depth];
    while (search->changes.count > guess.changes) {
        Change undone = search->changes.items[--search->changes.count];
        *undone.word = undone.before;
    }
    search->unmet = guess.unmet;
    search->guesses.count = depth;
    return guess.choice;
}

/* Early guesses are made blind, so it starts again now and then with the troublesome needs first.
 * Each run is longer than the last, so one of them gets to the end. */
Verdict exact_search_resume(ExactSearch *search, Steps *budget) {
    search->budget = budget;
    while (search->unmet > 0) {
        if (*search->budget <= 0) {
            return VERDICT_UNKNOWN;
        }
        Need pressing = {0};
        Scan scan = scan_needs(search, &pressing);
        *search->budget -= 40;
        if (scan == SCAN_STEADY && search->unmet > 0) {
            Guess guess = {choose_bit(search, pressing), search->changes.count, search->unmet};
            LIST_ADD(search->arena, search->guesses, guess);
            turn_on(search, guess.choice.side, guess.choice.node, guess.choice.bits);
        } else if (scan == SCAN_FAILED && search->guesses.count == 0) {
            return VERDICT_IMPOSSIBLE;
        } else if (scan == SCAN_FAILED && ++search->failures == search->next_restart) {
            take_back(search, 0);
            search->next_restart *= 3;
        } else if (scan == SCAN_FAILED) {
            Choice wrong = take_back(search, search->guesses.count - 1);
            turn_off(search, wrong.side, wrong.node, wrong.bits);
        }
    }
    return VERDICT_POSSIBLE;
}

/* When every category is fixed, a mask loses nothing by having each bit that no banned node has. */
static Word harmless_mask(const ExactSearch *search, size_t node) {
    const Problem *problem = search->problem;
    Word mask = problem->fixed_bits;
    FOR_EACH_BIT (other, search->nodes, problem->banned.words) {
        if (!bits_has(problem->fixed, other)) {
            return 0;
        }
        mask &= matrix_has(problem->banned, node, other) ? ~problem->fixed_words[other] : mask;
    }
    return mask;
}

static void set_up_words(ExactSearch *search) {
    const Problem *problem = search->problem;
    size_t words = problem->wanted.words;
    Word beyond = ~low_bits(search->bits);
    search->fresh = ~beyond & ~problem->fixed_bits;
    search->is_mirrored = bits_is_empty(problem->fixed, words);
    FOR_EACH_BIT (node, search->nodes, words) {
        Word fixed_word = problem->fixed_words[node];
        search->on[SIDE_MASK][node] = harmless_mask(search, node);
        search->on[SIDE_CATEGORY][node] = fixed_word;
        search->off[SIDE_MASK][node] = beyond;
        search->off[SIDE_CATEGORY][node] = bits_has(problem->fixed, node) ? ~fixed_word : beyond;
    }
    FOR_EACH_BIT (node, search->nodes, words) {
        guard_node(search, node);
    }
}

static void list_needs(ExactSearch *search) {
    const Problem *problem = search->problem;
    search->needs.count = 0;
    FOR_EACH_BIT (a, search->nodes, problem->wanted.words) {
        FOR_EACH_BIT (b, search->nodes, problem->wanted.words) {
            Need need = {(uint16_t)a, (uint16_t)b, pair_rule(problem, a, b) == RULE_OR, 1};
            if (matrix_has(problem->wanted, a, b) && (!need.either_way || a <= b) &&
                !is_met(search, need)) {
                LIST_ADD(search->arena, search->needs, need);
            }
            *search->budget -= 12;
        }
    }
    search->unmet = search->needs.count;
}

Verdict exact_search_run(ExactSearch *search, const Word *nodes, size_t bits, Steps *budget) {
    search->nodes = nodes;
    search->bits = bits;
    search->budget = budget;
    search->changes.count = 0;
    search->guesses.count = 0;
    search->failures = 0;
    search->next_restart = FIRST_RESTART;
    set_up_words(search);
    list_needs(search);
    return exact_search_resume(search, budget);
}
