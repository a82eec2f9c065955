/* Checks `expect` lines against the solution. */
#ifndef SOLVE_EXPECTATIONS_H
#define SOLVE_EXPECTATIONS_H

#include "solve/solution.h"

/* A pair that shows an expectation to be wrong. */
typedef struct {
    const Expectation *expectation;
    bool of_shapes;
    size_t a, b;
} Counterexample;

typedef void CounterexampleHandler(Job *job, const Solution *solution, Counterexample found);

/* Calls `report` once for each expectation that fails, until no more errors would be shown. */
void check_expectations(Job *job, const Solution *solution, CounterexampleHandler *report);

#endif
