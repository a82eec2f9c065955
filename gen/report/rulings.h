/* What the rules say of every pair of layers, in every situation and both directions. */
#ifndef REPORT_RULINGS_H
#define REPORT_RULINGS_H

#include "report/pools.h"

/* What the page lets people choose among, besides the options: only what the rules mention. */
typedef struct {
    Kinship kinships[KINSHIPS];
    size_t kinship_count;
    unsigned kinship_bits;
    bool has_one_way;
} Choices;

Choices choices_in_rules(const Model *model);

typedef struct Rulings Rulings;

Rulings *rulings_new(Pools *pools, Choices choices);

/* The number of a layer's row of rulings, which has a column for each layer number. */
uint32_t keep_rulings(Rulings *rulings, size_t layer);

#endif
