/* What `layerc pack` prints. */
#ifndef PACK_LISTING_H
#define PACK_LISTING_H

#include "pack/pack.h"

/* These two take an exact packing. */
void write_packing_text(Buffer *out, const Model *model, PackRequest request,
                        const Packing *packing);
void write_packing_json(Buffer *out, const Model *model, PackRequest request,
                        const Packing *packing);

void report_no_fit(Job *job, PackRequest request, const Packing *packing);

#endif
