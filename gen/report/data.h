/* All that the page shows, as JSON. page/data.js describes it. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "report/pools.h"

/* Adds it to `pools->out`. Returns false if it would be too large, or take too long. */
bool add_report_data(Pools *pools);

#endif
