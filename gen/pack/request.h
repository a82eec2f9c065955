/* What is asked of the packer, and what it answers. */
#ifndef PACK_REQUEST_H
#define PACK_REQUEST_H

#include "pack/words.h"

enum { MAX_EFFORT = 10000 };

typedef struct PackMemo PackMemo;

typedef struct {
    FilterRule rule;
    size_t width;      /* stop as soon as it fits this many bits; 0 for as few as possible */
    unsigned effort;   /* multiplies the budget of steps; 0 is taken as 1 */
    bool with_queries; /* whether queries get words too */
    /* Whether a query is tested by `query.mask & layer.category` alone, and has a category of 0.
     * Under RULE_ONE_WAY it always is. */
    bool one_sided_rays;
    bool allow_loose; /* whether to settle for PACK_LOOSE; needs a width of at most 64 */
    bool is_trial;    /* the caller has another way to go, so nothing is to be reported */
    /* Stop when the search stalls far from the width, and spend less on a loose packing. */
    bool gives_up_early;
    PackMemo *memo; /* or NULL */
} PackRequest;

typedef enum {
    PACK_EXACT,      /* every pair comes out right */
    PACK_LOOSE,      /* every wanted pair passes, and so do some others */
    PACK_NONE_FOUND, /* more effort might find one */
    PACK_NONE_EXISTS /* proven */
} PackStatus;

typedef struct {
    PackStatus status;
    size_t bits_needed; /* by the narrowest exact packing found, fitting or not; 0 if none was */
    size_t lower_bound; /* no exact packing is narrower; at least 1 */

    /* The rest is set for PACK_EXACT and PACK_LOOSE, and has been checked on every pair. */
    size_t bits;              /* at least 1; no word has a bit at or above it */
    Words layers;             /* by row; zeros for an unused layer number */
    Words queries;            /* by set number; zeros for a set that was not packed as a query */
    size_t extra_pairs;       /* pairs of rows that pass and should not */
    size_t extra_query_pairs; /* likewise of a query and a row; 0 means that queries are exact */
} Packing;

static inline bool has_one_sided_rays(PackRequest request) {
    return request.one_sided_rays || request.rule == RULE_ONE_WAY;
}

#endif
