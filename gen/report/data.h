/* All that the page shows, as JSON. data.js describes it. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "solve/solution.h"

/* Returns false if it would be too large, or take too long. */
bool add_report_data(Buffer *out, const Solution *solution);

#endif
