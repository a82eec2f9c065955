/* Proves, without searching, that a problem needs at least so many bits. It finds things that
 * cannot share bits, and counts them. The search can stop when it reaches that number. */
#include "pack/bounds.h"

#include "base/sizes.h"

enum { MAX_ROUNDS = 64 };

size_t antichain_bits(size_t count) {
    size_t bits = 1;
    for (uint64_t sets = 1; sets < count; bits++) {
        sets = sets * (bits + 1) / (bits / 2 + 1);
    }
    return bits;
}

typedef struct {
    size_t from, to;
} Link;

typedef struct {
    Arena *arena;
    const Problem *problem;
    Steps *budget;
    uint64_t *order; /* from sort_by_degree */
    Word *candidates;
    LIST(Link) rivals;
} BoundSearch;

/* Teams are nodes that all pass with each other and not with themselves. Under `and` none's
 * category can contain another's; under `or` each two must differ in some bit's side. */
static size_t bound_by_teams(BoundSearch *search) {
    const Problem *problem = search->problem;
    size_t teams = 0;
    bits_add_range(search->candidates, 0, problem->count);
    for (size_t i = problem->count; i-- > 0;) {
        size_t node = KEY_NODE(search->order[i]);
        if (bits_has(search->candidates, node) && matrix_has(problem->banned, node, node)) {
            bits_intersect(search->candidates, matrix_row(problem->wanted, node),
                           problem->wanted.words);
            teams++;
        }
    }
    return problem->rule == RULE_AND ? antichain_bits(teams) : word_span(teams ? teams - 1 : 0);
}

/* Whether this one link, if open, lets a banned pair through. */
static bool must_stay_shut(const Problem *problem, size_t from, size_t to) {
    return matrix_has(problem->banned, from, to) &&
           (from == to || pair_rule(problem, from, to) == RULE_OR);
}

/* One bit that opens both these links also opens the two that cross between them. */
static bool cross_a_ban(const Problem *problem, Link one, Link other) {
    return must_stay_shut(problem, one.from, other.to) ||
           must_stay_shut(problem, other.from, one.to) ||
           (one.from == one.to && other.from == other.to &&
            matrix_has(problem->banned, one.from, other.to));
}

/* Under `or`, the link back serves a pair of layers as well, so both must be ruled out. */
static bool cannot_share_a_bit(const Problem *problem, Link one, Link other) {
    Link turned = is_one_sided(problem, one.from) ? other : one;
    Link kept = is_one_sided(problem, one.from) ? one : other;
    bool may_turn = problem->rule == RULE_OR && !is_one_sided(problem, turned.from);
    return cross_a_ban(problem, one, other) &&
           (!may_turn || cross_a_ban(problem, (Link){turned.to, turned.from}, kept));
}

static void consider_rival(BoundSearch *search, Link link) {
    for (size_t i = search->rivals.count; i-- > 0;) {
        *search->budget -= 10;
        if (!cannot_share_a_bit(search->problem, link, search->rivals.items[i])) {
            return;
        }
    }
    LIST_ADD(search->arena, search->rivals, link);
}

/* Rivals are wanted links of which no two can share a bit. Nodes that hit little make the best. */
static size_t bound_by_rivals(BoundSearch *search) {
    const Problem *problem = search->problem;
    search->rivals.count = 0;
    for (size_t i = 0; *search->budget > 0 && i < problem->count; i++) {
        size_t from = KEY_NODE(search->order[i]);
        for (size_t j = 0; j < problem->count; j++) {
            size_t to = KEY_NODE(search->order[j]);
            if (matrix_has(problem->wanted, from, to) && !is_one_sided(problem, to)) {
                consider_rival(search, (Link){from, to});
            }
        }
        *search->budget -= (Steps)problem->count * 2;
    }
    return search->rivals.count;
}

size_t quick_lower_bound(Arena *arena, const Problem *problem, Steps *budget) {
    BoundSearch search = {.arena = arena, .problem = problem, .budget = budget};
    search.order = NEW_ARRAY(arena, uint64_t, problem->count);
    search.candidates = bits_new(arena, problem->wanted.words);
    Random random = {0};
    size_t bound = larger(1, word_span(problem->fixed_bits));
    for (size_t round = 0; round == 0 || (*budget > 0 && round < MAX_ROUNDS); round++) {
        uint32_t noise = (uint32_t)(1 + problem->count * round / MAX_ROUNDS);
        sort_by_degree(problem->wanted, problem->count, noise, &random, search.order);
        bound = larger(bound, bound_by_teams(&search));
        bound = larger(bound, bound_by_rivals(&search));
        *budget -= (Steps)(problem->count * (100 + problem->wanted.words * 3));
    }
    return bound;
}
