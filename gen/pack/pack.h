/* Category and mask words that give the rules in few bits. README.md explains the method. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "pack/words.h"
#include "solve/solution.h"

enum { MAX_EFFORT = 10000 };

typedef struct {
    FilterRule rule;
    size_t width;      /* stop as soon as it fits this many bits; 0 for as few as possible */
    unsigned effort;   /* multiplies the budget of steps; 0 is taken as 1 */
    bool with_queries; /* whether queries get words too */
    bool allow_loose;  /* whether to settle for PACK_LOOSE; needs a width of at most 64 */
    /* The pairs to let through, or NULL for interacting_layers. It is symmetric, over layer
     * numbers, and an unused number is in no pair. */
    const BitMatrix *wanted;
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
    Words layers;             /* by layer number; zeros for an unused one */
    Words queries;            /* by set number; zeros for a set that was not packed as a query */
    size_t extra_pairs;       /* pairs of layers that pass and should not */
    size_t extra_query_pairs; /* likewise of a query and a layer; 0 means that queries are exact */
} Packing;

/* The pairs of layers that can interact by steps 4 to 6 of the outcome, counting a layer as a
 * sensor or a fluid if any shape on it is one. */
BitMatrix interacting_layers(Arena *arena, const Solution *solution);

/* Words fixed by `bits` are always kept. If they make the rules impossible, or are wider than the
 * request, it reports errors with their places and returns PACK_NONE_EXISTS. It reports nothing
 * when the rules merely do not fit: the caller knows best what to say. A long search shows its
 * progress if standard error is a terminal. */
Packing pack_rules(Job *job, const Solution *solution, PackRequest request);

#endif
