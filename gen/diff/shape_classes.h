/* Shapes that agree in all that decides an outcome, in both versions, form a class. Only one of
 * each class is compared. */
#ifndef DIFF_SHAPE_CLASSES_H
#define DIFF_SHAPE_CLASSES_H

#include "diff/shape_inputs.h"

/* What each class has in one version. Bodies are counted from the first of the prefab. */
typedef struct {
    uint32_t *layers, *flags, *groups, *bodies;
    uint32_t prefab;
} ClassTraits;

/* They are in order of their Effect, and then those with the same layers and flags are together. */
typedef struct {
    size_t count;
    size_t affected_by_layer, affected; /* how many of the first are */
    ClassTraits traits[VERSIONS];
    Word *kept_layer; /* the classes that are on the same layer in both versions */
    uint32_t *sizes, *first_member;
} ShapeClasses;

/* Of the shapes in a prefab, or of all if they are apart. A new shape is in no class, and if none
 * is affected there are no classes. `next_member` is by shape, and gets the chains of members. */
ShapeClasses classify_kept_shapes(const ShapeDiff *shapes, size_t prefab, uint32_t *next_member);

#endif
