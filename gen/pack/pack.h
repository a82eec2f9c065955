/* Category and mask words that give the rules in few bits. README.md explains the method. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "pack/request.h"
#include "pack/rows.h"

/* Words fixed by `bits` are always kept. If they make the rules impossible, or are wider than the
 * request, it reports errors with their places and returns PACK_NONE_EXISTS. It reports nothing
 * when the rules merely do not fit: the caller knows best what to say. A long search shows its
 * progress if standard error is a terminal. */
Packing pack_rows(Job *job, const PackRows *rows, PackRequest request);

#endif
