/* Finds a few short rules that together touch the pairs that they must, and none that they may not.
 */
#ifndef EXCHANGE_COMMON_COVER_H
#define EXCHANGE_COMMON_COVER_H

#include "exchange/common/selection.h"

/* `left with right`, or `left -> right`. */
typedef struct {
    Word *left, *right;
    bool is_one_way;
} Patch;

typedef struct {
    LIST(Patch) patches;
    size_t length; /* of their rules, in words */
} RuleCover;

/* A line costs its verb, its `with`, and two for being a line. */
enum { RULE_LENGTH = 4 };

/* `needed` lies within `allowed`. There are no more patches than layers, each has a needed pair
 * that no other has, and none is one-way if both matrices are symmetric. */
RuleCover find_cover(const Speller *speller, BitMatrix needed, BitMatrix allowed);

#endif
