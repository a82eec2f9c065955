/* The report: one HTML page that needs nothing else. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "solve/solution.h"

/* Returns false after an error, if the rules are too much for one page. */
bool write_report(Job *job, Buffer *out, const Solution *solution);

#endif
