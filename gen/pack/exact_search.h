/* A search that tries every possibility, so that its "no" is a proof. It finishes on small
 * problems, and on large ones that fail for a small reason. */
#ifndef PACK_EXACT_SEARCH_H
#define PACK_EXACT_SEARCH_H

#include "pack/problem.h"

typedef enum { VERDICT_POSSIBLE, VERDICT_IMPOSSIBLE, VERDICT_UNKNOWN } Verdict;

typedef struct Prover Prover;

/* The problem's pairs may be changed between questions. */
Prover *prover_new(Arena *arena, const Problem *problem);

/* Whether the pairs among `nodes` can all come out right in this many bits: at most 64, and enough
 * for the fixed words. */
Verdict prove(Prover *prover, const Word *nodes, size_t bits, Steps *budget);

/* Goes on from where VERDICT_UNKNOWN left off. */
Verdict prove_further(Prover *prover, Steps *budget);

/* The words behind the last VERDICT_POSSIBLE. */
Cover prover_cover(const Prover *prover);

#endif
