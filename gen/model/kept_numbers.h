/* The numbers of earlier rules, which a running game still uses. What has a name here keeps its
 * number, whatever the file pins, and no other thing is given one of these. */
#ifndef MODEL_KEPT_NUMBERS_H
#define MODEL_KEPT_NUMBERS_H

#include "language/vocabulary.h"

typedef struct {
    const char *const *names[KIND_COUNT]; /* by number; "" where it is free */
    size_t counts[KIND_COUNT];
} KeptNumbers;

#endif
