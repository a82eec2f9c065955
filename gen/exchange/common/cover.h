/* Finds a few short rules that together touch just the pairs of a matrix. */
#ifndef EXCHANGE_COMMON_COVER_H
#define EXCHANGE_COMMON_COVER_H

#include "exchange/common/selection.h"

typedef struct {
    LIST(Patch) patches;
    size_t length; /* of their rules, in words */
} RuleCover;

/* A line costs its verb, its `with`, and two for being a line. */
enum { RULE_LENGTH = 4 };

/* There are no more patches than layers, each has a pair that no other has, and none is one-way if
 * the matrix is symmetric. */
RuleCover find_cover(const Speller *speller, BitMatrix needed);

/* The matrix's known patches, without those that have no pair of their own. */
RuleCover known_cover(const Speller *speller);

#endif
