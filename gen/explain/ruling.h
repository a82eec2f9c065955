/* What the rules say of two layers in one situation, and the passages that tell it. */
#ifndef EXPLAIN_RULING_H
#define EXPLAIN_RULING_H

#include "explain/steps.h"

/* All that steps 4 to 7 of the outcome go by. */
typedef struct {
    unsigned flags; /* of both layers and both shapes */
    bool one_way;   /* only the response of a to b is asked for */
    Decisions there, back;
} Ruling;

/* A bit for each relation that holds in a direction that is asked for. */
unsigned ruling_relations(const Ruling *ruling);

static inline layerc_interaction ruling_answer(const Ruling *ruling) {
    return response_of(ruling_relations(ruling), ruling->flags);
}

/* What someone who asks most likely wanted in place of that answer. */
static inline layerc_interaction ruling_wish(const Ruling *ruling) {
    return ruling_answer(ruling) == LAYERC_NONE ? response_of(ALL_RELATIONS, ruling->flags)
                                                : LAYERC_NONE;
}

static inline const char *link_word(bool one_way) {
    return one_way ? "->" : "with";
}

void tell_ruling(StepList *steps, const Ruling *ruling);

/* The direction whose response is not the answer, if there is one. */
void tell_other_direction(StepList *steps, const Ruling *ruling);

#endif
