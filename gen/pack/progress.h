/* A line on the terminal that says how a long search is going. */
#ifndef PACK_PROGRESS_H
#define PACK_PROGRESS_H

#include "pack/problem.h"

/* One stretch of searching. Start one as {.host = host, .total = steps}. */
typedef struct {
    Host *host;
    Steps total;
    Steps shown_at; /* the steps that had been spent when the line was last written */
    size_t columns; /* that the line takes */
} Progress;

/* Rewrites the line, if standard error is a terminal and enough has been spent since last time. */
void progress_show(Progress *progress, Steps left, const char *format, ...) PRINTF_LIKE(3, 4);

/* Wipes the line. */
void progress_end(Progress *progress);

#endif
