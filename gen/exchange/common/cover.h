/* Finds a few short rules that give a symmetric matrix. */
#ifndef EXCHANGE_UNITY_COVER_H
#define EXCHANGE_UNITY_COVER_H

#include "exchange/unity/slots.h"

/* `left with right`. */
typedef struct {
    Slots left, right;
} Patch;

/* An allow-list is `ignore * with *` and an `allow` for each patch. A deny-list is an `ignore` for
 * each. Either way there are no more rules than layers, and each has a pair that no other has. */
typedef struct {
    bool is_allow_list;
    Patch patches[SLOT_COUNT];
    size_t count;
} Cover;

Cover find_cover(const Grid *grid, Slots layers);

/* Whether `*` or `* except ...` is shorter than a list of the members. */
bool is_shorter_with_star(Slots members, Slots layers);

#endif
