/* Decides when an earlier attempt can stand in for a new one. */
#include "pack/memo.h"

#include "base/sizes.h"

static bool same_rows(const PackRows *a, const PackRows *b) {
    return a->model == b->model && a->count == b->count &&
           memcmp(a->layers, b->layers, a->count * sizeof *a->layers) == 0 &&
           memcmp(a->wanted.cells, b->wanted.cells, a->count * a->wanted.words * sizeof(Word)) == 0;
}

static bool same_problem(const PackAttempt *attempt, const PackRows *rows, PackRequest request) {
    PackRequest earlier = attempt->request;
    return earlier.rule == request.rule && earlier.effort == request.effort &&
           earlier.with_queries == request.with_queries &&
           earlier.one_sided_rays == request.one_sided_rays &&
           earlier.gives_up_early == request.gives_up_early && same_rows(&attempt->rows, rows);
}

const PackAttempt *recall_packing(const PackRows *rows, PackRequest request) {
    for (size_t i = 0; request.memo && i < request.memo->attempts.count; i++) {
        const PackAttempt *attempt = &request.memo->attempts.items[i];
        if (attempt->request.width == request.width &&
            attempt->request.allow_loose == request.allow_loose &&
            same_problem(attempt, rows, request)) {
            return attempt;
        }
    }
    return NULL;
}

/* A search looks at its width only to see whether it has come close to it. */
const Narrowing *recall_search(const PackRows *rows, PackRequest request) {
    for (size_t i = 0; request.memo && i < request.memo->attempts.count; i++) {
        const PackAttempt *attempt = &request.memo->attempts.items[i];
        size_t width = larger(attempt->request.width, request.width);
        if (!is_close_to(attempt->search.best, width) && same_problem(attempt, rows, request)) {
            return &attempt->search;
        }
    }
    return NULL;
}
