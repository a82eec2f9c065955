/* From a solution to its tables. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "layout/tables.h"

/* Works out the layout and its size. Returns NULL after reporting that it is too large. */
Tables *plan_tables(Job *job, const Solution *solution);

/* Computes the cells, which only the emitters need. */
void fill_tables(Arena *arena, Tables *tables);

#endif
