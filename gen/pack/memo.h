/* What earlier requests of one run came to, so that several engines can share the work. It only
 * saves time: an engine gets the same words whichever others are built with it. */
#ifndef PACK_MEMO_H
#define PACK_MEMO_H

#include "pack/request.h"
#include "pack/rows.h"
#include "pack/search.h"

typedef struct {
    PackRows rows;
    PackRequest request;
    Narrowing search;
    Packing packing;
} PackAttempt;

/* All zeros is an empty one. */
struct PackMemo {
    LIST(PackAttempt) attempts;
};

/* An earlier attempt at the very same request, or NULL. Both look in `request.memo`, if any. */
const PackAttempt *recall_packing(const PackRows *rows, PackRequest request);

/* An earlier search for these rows that would have gone just the same at this width, or NULL. */
const Narrowing *recall_search(const PackRows *rows, PackRequest request);

#endif
