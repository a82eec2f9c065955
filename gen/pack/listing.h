/* What `layerc pack` prints. */
#ifndef PACK_LISTING_H
#define PACK_LISTING_H

#include "pack/pack.h"
#include "solve/solution.h"

typedef struct {
    const Solution *solution;
    PackRows rows;
    PackRequest request;
    Packing packing;
} PackResult;

/* These two take an exact packing. */
void write_packing_text(Buffer *out, const PackResult *result);
void write_packing_json(Buffer *out, const PackResult *result);

void report_no_fit(Job *job, PackRequest request, const Packing *packing);

#endif
