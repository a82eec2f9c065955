/* A search that tries every possibility, so that its "no" is a proof. It finishes on small
 * problems, and on large ones that fail for a small reason. */
#ifndef PACK_EXACT_SEARCH_H
#define PACK_EXACT_SEARCH_H

#include "pack/problem.h"

typedef enum { VERDICT_POSSIBLE, VERDICT_IMPOSSIBLE, VERDICT_UNKNOWN } Verdict;

typedef struct ExactSearch ExactSearch;

/* The problem's pairs may be changed between questions. */
ExactSearch *exact_search_new(Arena *arena, const Problem *problem);

/* Whether the pairs among `nodes` can all come out right in this many bits: at most 64, and enough
 * for the fixed words. */
Verdict exact_search_run(ExactSearch *search, const Word *nodes, size_t bits, Steps *budget);

/* Goes on from where VERDICT_UNKNOWN left off. */
Verdict exact_search_resume(ExactSearch *search, Steps *budget);

/* The words behind the last VERDICT_POSSIBLE. */
BitCover exact_search_cover(const ExactSearch *search);

#endif
