/* Takes a request through the stages: merge what is alike, settle fixed words, search, give each
 * layer the words of its node, and check the result. */
#include "pack/pack.h"

#include "pack/approximate.h"
#include "pack/clash.h"
#include "pack/verify.h"

/* Gives each layer or set the words of its class. `count` is the number of rows in the cover. */
static Words hand_out(Arena *arena, BitCover cover, size_t count, const uint32_t *ids,
                      size_t total) {
    Words words = words_new(arena, total, cover.bits);
    size_t length = words.masks.words;
    for (size_t i = 0; i < total; i++) {
        if (ids[i] != NOT_FOUND) {
            size_t node = ids[i] < count ? ids[i] : count - 1;
            bits_copy(matrix_row(words.categories, i), matrix_row(cover.words.categories, node),
                      length);
            bits_copy(matrix_row(words.masks, i), matrix_row(cover.words.masks, node), length);
        }
    }
    return words;
}

static void take_words(Arena *arena, const Reduction *reduction, BitCover cover, size_t count,
                       Packing *packing) {
    const Model *model = reduction->model;
    packing->bits = cover.bits;
    packing->layers = hand_out(arena, cover, count, reduction->of_layers, model->layer_count);
    packing->queries = hand_out(arena, cover, count, reduction->of_sets, model->set_count);
}

/* Returns the narrowest exact cover of all the classes. That is the search's own best, unless there
 * are more queries than the search can see. */
static BitCover find_exact(Arena *arena, const Reduction *reduction, Narrowing *search) {
    if (!search->fixed_masks) {
        return (BitCover){0};
    }
    BitCover plain = plain_cover(arena, reduction, search->problem, search->fixed_masks);
    bool sees_all = search->problem->count == reduction->count;
    search->best = sees_all ? plain : (BitCover){0};
    narrow_cover(arena, search);
    return sees_all ? search->best : plain;
}

/* The result has yet to be verified. */
static Packing find_packing(Job *job, const Reduction *reduction, PackRequest request) {
    Arena *arena = job->arena;
    Problem problem = reduced_problem(arena, reduction, request.rule);
    Packing packing = {.status = PACK_NONE_EXISTS,
                       .lower_bound = word_span(problem.fixed_bits | 1)};
    if (!check_fixed_words(job, reduction, &problem, request.width)) {
        return packing;
    }
    Steps budget = search_budget(&problem, request.effort);
    Narrowing search = {.problem = &problem,
                        .width = request.width,
                        .budget = budget,
                        .lower_bound = packing.lower_bound};
    FixedMasks fixed = find_fixed_masks(arena, &problem, &search.budget);
    if (fixed.verdict == VERDICT_IMPOSSIBLE) {
        report_clash(job, reduction, &fixed);
        return packing;
    }
    search.fixed_masks = fixed.verdict == VERDICT_POSSIBLE ? fixed.masks : NULL;

    BitCover exact = find_exact(arena, reduction, &search);
    packing.lower_bound = search.lower_bound;
    packing.bits_needed = exact.bits;
    if (exact.bits > 0 && (request.width == 0 || exact.bits <= request.width)) {
        packing.status = PACK_EXACT;
        take_words(arena, reduction, exact, reduction->count, &packing);
    } else if (request.allow_loose && request.width > 0 && request.width <= WORD_BITS) {
        packing.status = PACK_LOOSE;
        take_words(arena, reduction, approximate_cover(arena, &search, budget / 2), problem.count,
                   &packing);
    } else if (request.width == 0 || search.lower_bound <= request.width) {
        packing.status = PACK_NONE_FOUND;
    }
    return packing;
}

Packing pack_rules(Job *job, const Solution *solution, PackRequest request) {
    const Model *model = solution->model;
    BitMatrix wanted = request.wanted ? *request.wanted : interacting_layers(job->arena, solution);
    Reduction reduction = reduce(job->arena, model, wanted, request.with_queries);
    Packing packing = find_packing(job, &reduction, request);
    if (packing.status != PACK_EXACT && packing.status != PACK_LOOSE) {
        return packing;
    }
    bool is_sound = verify_packing(job->arena, model, wanted, request, &packing);
    bool is_exact = packing.extra_pairs == 0 && packing.extra_query_pairs == 0;
    if (!is_sound || (packing.status == PACK_EXACT && !is_exact)) {
        report_error(job, "internal-error", NOWHERE,
                     "the packed words failed their check; this is a bug in layerc");
        return (Packing){.status = PACK_NONE_FOUND, .lower_bound = 1};
    }
    if (is_exact) { /* the search for a loose cover may come upon an exact one */
        packing.status = PACK_EXACT;
        packing.bits_needed = packing.bits;
    }
    return packing;
}
