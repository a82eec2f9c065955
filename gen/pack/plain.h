/* The packing that needs no search. */
#ifndef PACK_PLAIN_H
#define PACK_PLAIN_H

#include "pack/reduction.h"

/* A bit for each class of layers, and what more the queries need. It gives no cover if it would
 * take more than about 8,000 bits, or if fixed words hide a layer from a one-sided query. */
BitCover plain_cover(Arena *arena, const Reduction *reduction, const Problem *problem,
                     const Word *fixed_masks);

#endif
