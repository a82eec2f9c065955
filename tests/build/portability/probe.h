/* Sums up every answer of the generated lookups, so that two machines can be compared. */
#ifndef PROBE_H
#define PROBE_H

#include <stdint.h>

enum { LAYER_PAIRS, SHAPES_TOGETHER, SHAPES_APART, GROUPS, OBJECTS, SETS, FILTERS, NAMES, SUMS };

/* Each sum is the Adler-32 of its answers, which a test can also compute from `layerc table`. */
void probe(uint32_t sums[SUMS]);

#endif
