/* Takes a request through the stages: merge what is alike, settle fixed words, search, give each
 * layer the words of its node, and check the result. */
#include "pack/pack.h"

#include "base/sizes.h"
#include "pack/approximate.h"
#include "pack/clash.h"
#include "pack/memo.h"
#include "pack/plain.h"
#include "pack/verify.h"

/* Gives each row or set the word of its class. `nodes` is the number of rows in `from`. */
static void hand_out(BitMatrix to, BitMatrix from, size_t nodes, const uint32_t *ids,
                     size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (ids[i] != NOT_FOUND) {
            bits_copy(matrix_row(to, i), matrix_row(from, smaller(ids[i], nodes - 1)), to.words);
        }
    }
}

static void take_words(Arena *arena, const Reduction *reduction, BitCover cover, size_t nodes,
                       Packing *packing) {
    size_t rows = reduction->rows->count;
    size_t sets = reduction->rows->model->set_count;
    Words from = cover.words;
    packing->bits = cover.bits;
    packing->layers = words_new(arena, rows, cover.bits);
    packing->queries = words_new(arena, sets, cover.bits);
    hand_out(packing->layers.categories, from.categories, nodes, reduction->of_rows, rows);
    hand_out(packing->layers.masks, from.masks, nodes, reduction->of_masks, rows);
    hand_out(packing->queries.categories, from.categories, nodes, reduction->of_sets, sets);
    hand_out(packing->queries.masks, from.masks, nodes, reduction->of_sets, sets);
}

/* Returns the narrowest exact cover of all the classes. That is the search's own best, unless there
 * are more queries than the search can see. */
static BitCover find_exact(Arena *arena, const Reduction *reduction, Narrowing *search) {
    if (!search->fixed_masks) {
        return (BitCover){0};
    }
    BitCover plain = plain_cover(arena, reduction, search->problem, search->fixed_masks);
    bool sees_all = search->problem->count == reduction->count;
    const Narrowing *earlier = recall_search(reduction->rows, reduction->request);
    if (earlier) {
        search->best = earlier->best;
        search->lower_bound = earlier->lower_bound;
    } else {
        search->best = sees_all ? plain : (BitCover){0};
        narrow_cover(arena, search);
    }
    return sees_all ? search->best : plain;
}

/* Returns false after reporting fixed words that cannot be kept. */
static bool start_search(Job *job, const Reduction *reduction, Narrowing *search) {
    PackRequest request = reduction->request;
    Problem *problem = NEW(job->arena, Problem);
    *problem = reduced_problem(job->arena, reduction);
    *search = (Narrowing){.problem = problem,
                          .width = request.width,
                          .gives_up_early = request.gives_up_early,
                          .budget = search_budget(problem, request.effort),
                          .lower_bound = word_span(problem->fixed_bits | 1)};
    if (!check_fixed_words(job, reduction)) {
        return false;
    }
    FixedMasks fixed = find_fixed_masks(job->arena, problem, &search->budget);
    if (fixed.verdict == VERDICT_IMPOSSIBLE) {
        report_clash(job, reduction, problem, &fixed);
        return false;
    }
    search->fixed_masks = fixed.verdict == VERDICT_POSSIBLE ? fixed.masks : NULL;
    return true;
}

/* The result has yet to be verified. */
static Packing find_packing(Arena *arena, const Reduction *reduction, Narrowing *search) {
    PackRequest request = reduction->request;
    BitCover exact = find_exact(arena, reduction, search);
    Packing packing = {
        .status = PACK_NONE_EXISTS, .lower_bound = search->lower_bound, .bits_needed = exact.bits};
    if (exact.bits > 0 && (request.width == 0 || exact.bits <= request.width)) {
        packing.status = PACK_EXACT;
        take_words(arena, reduction, exact, reduction->count, &packing);
    } else if (request.allow_loose && request.width > 0 && request.width <= WORD_BITS) {
        Steps budget =
            search_budget(search->problem, request.effort) / (request.gives_up_early ? 8 : 2);
        packing.status = PACK_LOOSE;
        take_words(arena, reduction, approximate_cover(arena, search, budget),
                   search->problem->count, &packing);
    } else if (request.width == 0 || search->lower_bound <= request.width) {
        packing.status = PACK_NONE_FOUND;
    }
    return packing;
}

static Packing verified(Job *job, const PackRows *rows, PackRequest request, Packing packing) {
    if (packing.status != PACK_EXACT && packing.status != PACK_LOOSE) {
        return packing;
    }
    bool is_sound = verify_packing(job->arena, rows, request, &packing);
    bool is_exact = packing.extra_pairs == 0 && packing.extra_query_pairs == 0;
    if (!is_sound || (packing.status == PACK_EXACT && !is_exact)) {
        report_error(job, "internal-error", NOWHERE,
                     "the packed filters failed their check; this is a bug in layerc");
        return (Packing){.status = PACK_NONE_FOUND, .lower_bound = 1};
    }
    if (is_exact) { /* the search for a loose cover may come upon an exact one */
        packing.status = PACK_EXACT;
        packing.bits_needed = packing.bits;
    }
    return packing;
}

Packing pack_rows(Job *job, const PackRows *rows, PackRequest request) {
    const PackAttempt *earlier = recall_packing(rows, request);
    if (earlier) {
        return earlier->packing;
    }
    Reduction reduction = reduce(job->arena, rows, request);
    Job unheard = job_start(job->arena);
    Narrowing search;
    if (!start_search(request.is_trial ? &unheard : job, &reduction, &search)) {
        return (Packing){.status = PACK_NONE_EXISTS, .lower_bound = search.lower_bound};
    }
    Packing packing = verified(job, rows, request, find_packing(job->arena, &reduction, &search));
    if (request.memo) {
        LIST_ADD(job->arena, request.memo->attempts,
                 (PackAttempt){*rows, request, search, packing});
    }
    return packing;
}
