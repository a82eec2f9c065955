/* The passage that says in which other situations a pair of layers gets another answer. */
#ifndef EXPLAIN_SITUATIONS_H
#define EXPLAIN_SITUATIONS_H

#include "explain/steps.h"

/* A bit for each kinship that is worth telling of: neutral, and those that the rules ask about. */
unsigned kinships_in_rules(const Model *model);

typedef struct {
    size_t a, b;    /* layers */
    unsigned flags; /* that shapes add */
    bool one_way;
    unsigned kinships; /* from kinships_in_rules */
} LayerPair;

/* Says nothing if the answer is `usual` in every situation. */
void tell_other_situations(StepList *steps, LayerPair pair, layerc_interaction usual);

#endif
