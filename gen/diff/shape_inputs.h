/* What decides the outcomes of shapes in each version, as symmetric matrices, and which shapes may
 * have been affected by the differences between the two. */
#ifndef DIFF_SHAPE_INPUTS_H
#define DIFF_SHAPE_INPUTS_H

#include "diff/comparison.h"

enum { BEFORE, AFTER, VERSIONS };

/* Shapes have no owner, so they have one of the kinships before that. */
enum { SHAPE_KINSHIPS = KIN_SAME_OWNER };

typedef struct {
    const Solution *solution;
    /* In either direction, with the default options. */
    BitMatrix relations[SHAPE_KINSHIPS][RELATION_COUNT];
    BitMatrix team_mates; /* of groups; no cells if teams make no difference */
    BitMatrix ignored;    /* the groups whose MRCA has `ignore`, of those that shapes are in */
    const uint32_t *layer_like, *group_like; /* the first one that has all the same rows */
} ShapeInputs;

/* Every pair of shapes that changed has a shape that is not UNAFFECTED. */
typedef enum { AFFECTED_BY_LAYER, AFFECTED_OTHERWISE, UNAFFECTED } Effect;

typedef struct {
    Diff *diff;
    bool apart;
    size_t kinships; /* 1 if teams make no difference in either version */
    ShapeInputs versions[VERSIONS];
    Word *layers, *groups; /* of the new version: at least one of each pair that changed */
} ShapeDiff;

/* It starts with the shapes of a prefab in one instance. */
ShapeDiff start_shape_diff(Diff *diff);
void move_shapes_apart(ShapeDiff *shapes);

/* At least one body of each pair whose joint came or went, counted from the first of the prefab. */
const Word *affected_bodies(const ShapeDiff *shapes, size_t prefab);

/* For a shape of the new version that has a partner. Joints are not considered. */
Effect effect_on_shape(const ShapeDiff *shapes, size_t shape);

#endif
