/* What changed between two versions of the rules. Things are matched by name. */
#ifndef DIFF_DIFF_H
#define DIFF_DIFF_H

#include "solve/solution.h"

typedef struct {
    const Solution *before, *after;
    bool lists_all; /* summarise nothing */
    bool colour;
} DiffRequest;

/* Returns whether anything differs. If nothing does, it writes nothing. */
bool write_diff(Buffer *out, DiffRequest request);

#endif
