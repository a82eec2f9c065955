/* Checks `expect` lines against the solution. */
#ifndef SOLVE_EXPECTATIONS_H
#define SOLVE_EXPECTATIONS_H

#include "solve/question.h"

/* The first pair that shows an expectation to be wrong. */
typedef struct {
    const Expectation *expectation;
    Question question;
    uint64_t count; /* of all such pairs; without a `->`, a with b and b with a are one */
} Counterexample;

typedef void CounterexampleHandler(Job *job, const Solution *solution, Counterexample found);

/* Calls `report` once for each expectation that fails, until no more errors would be shown. */
void check_expectations(Job *job, const Solution *solution, CounterexampleHandler *report);

#endif
