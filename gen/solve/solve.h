/* From a model to its solution. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "solve/solution.h"

/* The model must have no errors. Returns NULL after reporting errors of its own. Expectations are
 * checked later: see expectations.h. */
const Solution *solve(Job *job, const Model *model);

#endif
