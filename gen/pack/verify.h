/* Checks finished words against the rules. It uses none of the search's classes or counts. */
#ifndef PACK_VERIFY_H
#define PACK_VERIFY_H

#include "pack/request.h"
#include "pack/rows.h"

/* Fills in the packing's counts of extra pairs. Returns false if a wanted pair does not pass, a
 * fixed word has changed, or a word is too wide. */
bool verify_packing(Arena *arena, const PackRows *rows, PackRequest request, Packing *packing);

#endif
