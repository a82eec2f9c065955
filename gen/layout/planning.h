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

/* The number of a group, by its index. */
static inline uint32_t group_number(const Model *model, size_t group) {
    return model->groups[group].entity.number;
}

/* A cell for two layers: their four results, two bits for each choice of the objects' own flags. */
uint8_t make_cell(unsigned there, unsigned back, unsigned layer_flags);

void plan_layers(Tables *tables);
void fill_layers(Tables *tables);
/* This one fills its tables too, as their size depends on their cells. Returns false after
 * reporting that they are too large. */
bool plan_situations(Job *job, Tables *tables);
void plan_groups(Arena *arena, Tables *tables);
void fill_groups(Arena *arena, Tables *tables);
void plan_blocks(Arena *arena, Tables *tables);
void fill_blocks(Tables *tables);
void plan_keys(Arena *arena, Tables *tables);
void fill_keys(Tables *tables);

#endif
