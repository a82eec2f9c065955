/* The outcomes of one shape with all others, 64 at a time. There can be four billion pairs of
 * shapes, which are too many to store, or to ask about one by one. It is only for
 * solutions in which neither teams nor direction make a difference. */
#ifndef SOLVE_SHAPE_ROWS_H
#define SOLVE_SHAPE_ROWS_H

#include "solve/solution.h"

typedef struct ShapeRows ShapeRows;

ShapeRows *shape_rows_new(Arena *arena, const Solution *solution);

/* The shapes that do not have this outcome with `shape`, until the next call. Shapes of one prefab
 * are in one instance unless `apart`, but a shape and itself are always in two. Shape 0 is in no
 * pair. */
const Word *shapes_without(ShapeRows *rows, size_t shape, bool apart, layerc_interaction outcome);

#endif
