/* The rules that have an `if` or a `->`, pair by pair. */
#ifndef SOLVE_VARIATIONS_H
#define SOLVE_VARIATIONS_H

#include "solve/effects.h"
#include "solve/pairs.h"
#include "solve/solution.h"

typedef struct {
    Arena *arena;
    const Model *model;
    uint32_t *chains; /* for each ordered pair, its earliest link or 0; NULL until there is one */
    Map links;        /* link n is entry n - 1 */
    uint64_t named_pairs;
    uint64_t last_key; /* neighbouring pairs mostly have the same links */
    uint32_t last_link;
} Variations;

Variations variations_new(Arena *arena, const Model *model);

/* Call it for each such rule, from the last to the first, with the pairs that no later rule without
 * an `if` or a `->` has decided. Returns false after reporting that they are past a limit. */
bool note_variation(Job *job, Variations *variations, const Rule *rule, const Word *left,
                    const Word *right, PairSet *const undecided[TRACKS]);

/* Takes a solution by the other rules alone, and puts these on top. Returns false likewise. */
bool settle_variations(Job *job, Arena *arena, Variations *variations, Solution *solution,
                       RuleEffects *effects);

#endif
