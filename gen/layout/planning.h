/* What the files of this folder share. Each plan sets counts and widths; each fill sets cells. */
#ifndef LAYOUT_PLANNING_H
#define LAYOUT_PLANNING_H

#include "layout/tables.h"

static inline void set_cell(Table *table, size_t index, uint32_t value) {
    for (unsigned i = 0; i < table->width; i++) {
        table->bytes[index * table->width + i] = (uint8_t)(value >> 8 * i);
    }
}

/* The width for cells that are all below `bound`. */
static inline unsigned width_below(size_t bound) {
    return bound <= 256 ? 1 : 2;
}

/* A square is quicker to index than a triangle, which is worth up to this many cells. */
enum { MAX_SQUARE_CELLS = 32 * 1024 };

void plan_layers(Tables *tables);
void fill_layers(Tables *tables);
void plan_groups(Arena *arena, Tables *tables);
void fill_groups(Tables *tables);
void plan_blocks(Arena *arena, Tables *tables);
void fill_blocks(Tables *tables);
void plan_keys(Arena *arena, Tables *tables);
void fill_keys(Tables *tables);

#endif
