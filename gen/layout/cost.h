/* What the tables weigh. */
#ifndef LAYOUT_COST_H
#define LAYOUT_COST_H

#include "layout/tables.h"

typedef enum { COST_LAYERS, COST_SETS, COST_GROUPS, COST_SHAPES, COST_NAMES, COST_COUNT } CostKind;

/* Bytes of constant data on a 64-bit target, apart from the catalogue. That has a limit of its own.
 */
typedef struct {
    uint64_t bytes[COST_COUNT];
    uint64_t total;
} Cost;

Cost tables_cost(const Tables *tables);
const char *cost_name(CostKind kind);

/* The report that `build --stats` prints. */
void write_stats(Buffer *out, const Tables *tables);

#endif
