/* What the rules say of every pair of layers. */
#ifndef REPORT_RULINGS_H
#define REPORT_RULINGS_H

#include "report/pools.h"

/* For each layer, the number of its row of rulings, which has a column for each layer number. */
const uint32_t *keep_rulings(Book *book);

#endif
