#include "pack/search.h"

#include "pack/bounds.h"
#include "pack/cover_builder.h"
#include "pack/exact_search.h"
#include "pack/local_search.h"
#include "pack/progress.h"

enum {
    MAX_CROWNS = 8,
    MAX_PROOF_NODES = 128,
    MANY_NODES = 600,
    TURN = 1000000,    /* the steps that the proof takes at a time */
    DESCENT_TURNS = 3, /* for each turn of the proof */
    PATIENCE_PER_PAIR = 20000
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

static bool is_finished(const Search *search) {
    size_t bits = search->best.bits;
    return bits > 0 && (bits <= search->lower_bound || bits <= search->width);
}

static bool has_board(const Problem *problem) {
    return problem->count <= MAX_BOARD_NODES;
}

static bool would_improve(const Search *search, size_t bits) {
    return bits > 0 && (search->best.bits == 0 || bits < search->best.bits);
}

/* Finishes a copy of the draft, so that the original can be taken further. */
static void try_finishing(Arena *arena, Search *search, const Draft *draft, bool leans) {
    bool is_hopeless =
        search->best.bits > 0 && (*draft->budget <= 0 || draft->used_bits >= search->best.bits);
    if (is_finished(search) || is_hopeless) {
        return;
    }
    Draft copy = draft_copy(arena, draft);
    Steps share = take_steps(draft->budget, *draft->budget / 2);
    copy.budget = &share;
    copy.max_bits = search->best.bits ? search->best.bits - 1 : copy.max_bits;
    Cover cover = draft_finish(arena, &copy, leans);
    *draft->budget += share;
    if (would_improve(search, cover.bits)) {
        search->best = cover;
    }
}

/* No one way of building suits all rules, so it tries each: with no crown, one, two and so on. */
static void try_drafts(Arena *arena, Search *search) {
    const Problem *problem = search->problem;
    Steps share = take_steps(&search->budget, search->budget / (has_board(problem) ? 6 : 1));
    size_t max_bits = search->best.bits ? search->best.bits : problem->count + WORD_BITS;
    Draft draft = draft_start(arena, problem, search->fixed_masks, max_bits);
    draft.budget = &share;
    Draft stages[MAX_CROWNS + 1];
    size_t count = 0;
    do {
        stages[count++] = draft_copy(arena, &draft);
    } while (count <= MAX_CROWNS && share > 0 && draft_add_crown(arena, &draft));
    /* Where crowns help at all they leave little to do, and then cut the other tries short. */
    while (count-- > 0) {
        try_finishing(arena, search, &stages[count], false);
        if (problem->rule == RULE_AND) {
            try_finishing(arena, search, &stages[count], true);
        }
    }
    search->budget += share;
}

typedef struct {
    Board *board;
    Steps turn;
    Steps stalled, patience; /* steps since the last success, and how many to put up with */
} Descent;

/* Where to start afresh: a little wider than the goal, where a first cover is easy to find. With
 * no goal in reach it takes all the bits that it has the steps to sort out. */
static size_t starting_width(const Search *search) {
    if (search->best.bits > 0 && search->best.bits < WORD_BITS) {
        return search->best.bits + 1;
    }
    bool is_crowded = search->problem->count > MANY_NODES && search->lower_bound <= WORD_BITS / 2;
    return is_crowded ? WORD_BITS / 2 : WORD_BITS;
}

static void start_descent(Arena *arena, const Search *search, Descent *descent) {
    size_t count = search->problem->count;
    descent->board = board_new(arena, search->problem);
    descent->board->budget = &descent->turn;
    descent->patience = (Steps)(count * count) * PATIENCE_PER_PAIR;
    if (search->best.bits > 0 && search->best.bits <= WORD_BITS) {
        board_load(descent->board, search->best);
    } else {
        scatter_words(descent->board, starting_width(search));
    }
}

static void take_descent_turn(Arena *arena, Search *search, Descent *descent) {
    Steps given = take_steps(&search->budget, (Steps)TURN * DESCENT_TURNS);
    descent->turn = given;
    if (!descent->board) {
        start_descent(arena, search, descent);
    }
    Board *board = descent->board;
    while (mend_all_pairs(board)) {
        if (would_improve(search, board->bits)) {
            search->best =
                cover_from_sides(arena, board->problem->count, board->sides, board->bits);
        }
        if (is_finished(search)) {
            break;
        }
        descent->stalled = 0;
        drop_a_bit(board);
    }
    descent->stalled += given - descent->turn;
    if (descent->stalled > descent->patience) {
        descent->stalled = 0;
        descent->patience += descent->patience / 8;
        scatter_words(board, starting_width(search));
    }
    search->budget += descent->turn;
}

typedef struct {
    Prover *prover;
    Word *nodes;
    size_t bits; /* that it has been asked about */
} Ascent;

/* Asks whether the lower bound can be met, and raises it each time that the answer is no. */
static void take_proof_turn(Arena *arena, Search *search, Ascent *ascent) {
    const Problem *problem = search->problem;
    if (!ascent->prover) {
        ascent->prover = prover_new(arena, problem);
        ascent->nodes = bits_new(arena, problem->wanted.words);
        bits_add_range(ascent->nodes, 0, problem->count);
    }
    Steps turn = take_steps(&search->budget, TURN);
    while (turn > 0 && !is_finished(search) && search->lower_bound <= WORD_BITS) {
        Verdict verdict = ascent->bits == search->lower_bound
                              ? prove_further(ascent->prover, &turn)
                              : prove(ascent->prover, ascent->nodes, search->lower_bound, &turn);
        ascent->bits = search->lower_bound;
        search->lower_bound += verdict == VERDICT_IMPOSSIBLE;
        if (verdict == VERDICT_POSSIBLE) {
            search->best = prover_cover(ascent->prover);
        }
    }
    search->budget += turn;
}

/* The two take short turns, so more effort carries on the very same search. */
static void close_the_gap(Arena *arena, Search *search) {
    Progress progress = {.host = arena->host, .total = search->budget};
    Descent descent = {0};
    Ascent ascent = {0};
    while (search->budget > 0 && !is_finished(search) && search->lower_bound <= WORD_BITS) {
        take_descent_turn(arena, search, &descent);
        if (search->problem->count <= MAX_PROOF_NODES) {
            take_proof_turn(arena, search, &ascent);
        }
        progress_show(&progress, search->budget, "%zu bits so far, and at least %zu are needed",
                      search->best.bits, search->lower_bound);
    }
    progress_end(&progress);
}

void search_exact(Arena *arena, Search *search) {
    Steps share = take_steps(&search->budget, search->budget / 16);
    search->lower_bound = quick_lower_bound(arena, search->problem, &share);
    search->budget += share;
    if (!is_finished(search)) {
        try_drafts(arena, search);
    }
    if (has_board(search->problem)) {
        close_the_gap(arena, search);
    }
}
