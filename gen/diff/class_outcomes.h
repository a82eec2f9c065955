/* The outcomes of one class of shapes with all the others, in one version, 64 to a word. */
#ifndef DIFF_CLASS_OUTCOMES_H
#define DIFF_CLASS_OUTCOMES_H

#include "diff/shape_classes.h"

/* Each array is a set of classes. They are valid until the next row is asked for. */
typedef struct {
    const OutcomeBits *of_shapes; /* steps 4 to 7 */
    const OutcomeBits *of_layers; /* the same without the shapes' own flags */
    const Word *in_teams;         /* both have a team, if teams make a difference */
    const Word *in_one_team;
    const Word *ignored; /* by their groups */
    const Word *joined;  /* one body, or two with a joint */
} OutcomeRow;

typedef struct ClassOutcomes ClassOutcomes;

ClassOutcomes *class_outcomes_new(const ShapeDiff *shapes, const ShapeClasses *classes,
                                  size_t version);

/* The words before `first_word`, which must never fall, mean nothing. */
OutcomeRow outcome_row(ClassOutcomes *outcomes, size_t row, size_t first_word);

#endif
