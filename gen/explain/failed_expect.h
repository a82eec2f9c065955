/* The error for an `expect` that does not hold, with the reasons that `layerc explain` gives. */
#ifndef EXPLAIN_FAILED_EXPECT_H
#define EXPLAIN_FAILED_EXPECT_H

#include "solve/expectations.h"

void report_failed_expect(Job *job, const Solution *solution, Counterexample failure);

#endif
