/* Runs the methods in order, and shares a budget of steps among them. First come a lower bound and
 * a cover built from large blocks. Then local search takes bits away from above while the exact
 * search raises the bound from below, until the two meet, the cover fits, or the steps are spent.
 */
#include "pack/search.h"

#include "base/sizes.h"
#include "pack/bounds.h"
#include "pack/cover_builder.h"
#include "pack/exact_search.h"
#include "pack/local_search.h"
#include "pack/progress.h"

enum {
    MAX_TEAM_LISTS = 8,
    MAX_EXACT_SEARCH_NODES = 128,
    MANY_NODES = 600,
    TURN = 1000000,            /* the steps that the exact search takes at a time */
    LOCAL_TURNS = 3,           /* for each of those */
    PATIENCE_PER_PAIR = 20000, /* steps without success before local search starts afresh */
    STALL_PER_PAIR = 8000,     /* steps without headway before a search may give up */
    LEAST_STALL = 20000000,
    MOST_STALL = 90000000
};

/* The corners of the curve of steps against distinct layers. A step is about a nanosecond. */
static const struct {
    Steps layers, millions;
} budget_curve[] = {{0, 40}, {16, 150}, {32, 200}, {70, 1100}, {1024, 1200}, {4096, 2500}};

Steps search_budget(const Problem *problem, unsigned effort) {
    Steps layers = (Steps)problem->layer_count;
    size_t i = 1;
    while (i + 1 < COUNT_OF(budget_curve) && budget_curve[i].layers < layers) {
        i++;
    }
    Steps rise = budget_curve[i].millions - budget_curve[i - 1].millions;
    Steps run = budget_curve[i].layers - budget_curve[i - 1].layers;
    Steps millions = budget_curve[i].millions - rise * (budget_curve[i].layers - layers) / run;
    return millions * 1000000 * (effort ? effort : 1);
}

static bool is_finished(const Narrowing *search) {
    size_t bits = search->best.bits;
    return bits > 0 && (bits <= search->lower_bound || bits <= search->width);
}

static bool suits_local_search(const Problem *problem) {
    return problem->count <= MAX_LOCAL_SEARCH_NODES;
}

static bool would_improve(const Narrowing *search, size_t bits) {
    return bits > 0 && (search->best.bits == 0 || bits < search->best.bits);
}

/* Finishes a copy of the builder, so that the original can be taken further. */
static void try_finishing(Arena *arena, Narrowing *search, const CoverBuilder *builder,
                          bool may_open_one_link) {
    bool is_hopeless =
        search->best.bits > 0 && (*builder->budget <= 0 || builder->used_bits >= search->best.bits);
    if (is_finished(search) || is_hopeless) {
        return;
    }
    CoverBuilder copy = cover_builder_copy(arena, builder);
    Steps share = take_steps(builder->budget, *builder->budget / 2);
    copy.budget = &share;
    copy.max_bits = search->best.bits ? search->best.bits - 1 : copy.max_bits;
    BitCover cover = finish_greedily(arena, &copy, may_open_one_link);
    *builder->budget += share;
    if (would_improve(search, cover.bits)) {
        search->best = cover;
    }
}

/* No one way of building suits all rules, so it tries each: with no team codes, one list of teams,
 * two and so on. */
static void try_building(Arena *arena, Narrowing *search) {
    const Problem *problem = search->problem;
    Steps share =
        take_steps(&search->budget, search->budget / (suits_local_search(problem) ? 6 : 1));
    size_t max_bits = search->best.bits ? search->best.bits : problem->count + WORD_BITS;
    CoverBuilder builder = cover_builder_new(arena, problem, search->fixed_masks, max_bits);
    builder.budget = &share;
    CoverBuilder stages[MAX_TEAM_LISTS + 1];
    size_t count = 0;
    do {
        stages[count++] = cover_builder_copy(arena, &builder);
    } while (count <= MAX_TEAM_LISTS && share > 0 && add_team_codes(arena, &builder));
    /* Where team codes help at all they leave little to do, and then cut the other tries short. */
    while (count-- > 0) {
        try_finishing(arena, search, &stages[count], false);
        if (problem->rule == RULE_AND) {
            try_finishing(arena, search, &stages[count], true);
        }
    }
    search->budget += share;
}

typedef struct {
    FlipCosts *state;
    Steps turn;
    Steps stalled, patience; /* steps since the last success, and how many to put up with */
} LocalTurns;

/* Where to start afresh: a little wider than the goal, where a first cover is easy to find. With
 * no goal in reach it takes all the bits that it has the steps to sort out. */
static size_t starting_width(const Narrowing *search) {
    if (search->best.bits > 0 && search->best.bits < WORD_BITS) {
        return search->best.bits + 1;
    }
    bool is_crowded = search->problem->count > MANY_NODES && search->lower_bound <= WORD_BITS / 2;
    return is_crowded ? WORD_BITS / 2 : WORD_BITS;
}

static void start_local_search(Arena *arena, const Narrowing *search, LocalTurns *local) {
    size_t count = search->problem->count;
    local->state = flip_costs_new(arena, search->problem);
    local->state->budget = &local->turn;
    local->patience = (Steps)(count * count) * PATIENCE_PER_PAIR;
    if (search->best.bits > 0 && search->best.bits <= WORD_BITS) {
        load_cover(local->state, search->best);
    } else {
        scatter_words(local->state, starting_width(search));
    }
}

static void take_local_turn(Arena *arena, Narrowing *search, LocalTurns *local) {
    Steps given = take_steps(&search->budget, (Steps)TURN * LOCAL_TURNS);
    local->turn = given;
    if (!local->state) {
        start_local_search(arena, search, local);
    }
    FlipCosts *state = local->state;
    while (mend_all_pairs(state)) {
        if (would_improve(search, state->bits)) {
            search->best =
                cover_from_sides(arena, state->problem->count, state->sides, state->bits);
        }
        if (is_finished(search)) {
            break;
        }
        local->stalled = 0;
        drop_a_bit(state);
    }
    local->stalled += given - local->turn;
    if (local->stalled > local->patience) {
        local->stalled = 0;
        local->patience += local->patience / 8;
        scatter_words(state, starting_width(search));
    }
    search->budget += local->turn;
}

typedef struct {
    ExactSearch *search;
    Word *nodes;
    size_t bits; /* that it has been asked about */
} ExactTurns;

/* Asks whether the lower bound can be met, and raises it each time that the answer is no. */
static void take_exact_turn(Arena *arena, Narrowing *search, ExactTurns *exact) {
    const Problem *problem = search->problem;
    if (!exact->search) {
        exact->search = exact_search_new(arena, problem);
        exact->nodes = bits_new(arena, problem->wanted.words);
        bits_add_range(exact->nodes, 0, problem->count);
    }
    Steps turn = take_steps(&search->budget, TURN);
    while (turn > 0 && !is_finished(search) && search->lower_bound <= WORD_BITS) {
        Verdict verdict =
            exact->bits == search->lower_bound
                ? exact_search_resume(exact->search, &turn)
                : exact_search_run(exact->search, exact->nodes, search->lower_bound, &turn);
        exact->bits = search->lower_bound;
        search->lower_bound += verdict == VERDICT_IMPOSSIBLE;
        if (verdict == VERDICT_POSSIBLE) {
            search->best = exact_search_cover(exact->search);
        }
    }
    search->budget += turn;
}

/* What the search had reached when it last made headway. */
typedef struct {
    size_t bits, wrong_pairs;
    Steps budget;
} Headway;

/* Rules that fit keep the search moving: it finds ever narrower covers or, before the first, gets
 * ever fewer pairs wrong. Once it stops, each further bit costs several times the last. */
static bool has_stalled(const Narrowing *search, const FlipCosts *state, Headway *last) {
    size_t wrong_pairs = 0;
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        wrong_pairs += state->faults[kind].pairs.count;
    }
    bool is_mending = search->best.bits == 0 || search->best.bits > WORD_BITS;
    if (search->best.bits != last->bits ||
        (is_mending && wrong_pairs < last->wrong_pairs - last->wrong_pairs / 12)) {
        *last = (Headway){search->best.bits, wrong_pairs, search->budget};
    }
    size_t count = search->problem->count;
    size_t limit =
        smaller(larger(count * count, LEAST_STALL / STALL_PER_PAIR), MOST_STALL / STALL_PER_PAIR);
    return last->budget - search->budget > (Steps)limit * STALL_PER_PAIR;
}

/* The two take short turns, so more effort carries on the very same search. */
static void close_the_gap(Arena *arena, Narrowing *search) {
    Progress progress = {.host = arena->host, .total = search->budget};
    LocalTurns local = {0};
    ExactTurns exact = {0};
    Headway headway = {SIZE_MAX, SIZE_MAX, search->budget};
    while (search->budget > 0 && !is_finished(search) && search->lower_bound <= WORD_BITS) {
        take_local_turn(arena, search, &local);
        if (search->problem->count <= MAX_EXACT_SEARCH_NODES) {
            take_exact_turn(arena, search, &exact);
        }
        progress_show(&progress, search->budget, "%zu bits so far, and at least %zu are needed",
                      search->best.bits, search->lower_bound);
        if (has_stalled(search, local.state, &headway) && search->gives_up_early &&
            !is_close_to(search->best, search->width)) {
            break;
        }
    }
    progress_end(&progress);
}

void narrow_cover(Arena *arena, Narrowing *search) {
    /* A search that will give up anyway has little use for a bound. */
    Steps share = take_steps(&search->budget, search->budget / (search->gives_up_early ? 128 : 16));
    search->lower_bound = quick_lower_bound(arena, search->problem, &share);
    search->budget += share;
    if (!is_finished(search)) {
        try_building(arena, search);
    }
    if (suits_local_search(search->problem)) {
        close_the_gap(arena, search);
    }
}
