/* The steps that an explanation is made of: a sentence each, and the line that it is about.
 *
 * The steps come in passages, each of which depends on as little as it can. They call the pair ${a}
 * and ${b}, their layers ${layer_a} and ${layer_b}, their bodies ${body_a} and ${body_b}, the rule
 * file ${file}, and the condition that a new rule needs ${if}. So the report stores a passage once
 * for all the pairs that share it, in the words of `layerc explain`. */
#ifndef EXPLAIN_STEPS_H
#define EXPLAIN_STEPS_H

#include "solve/decision.h"
#include "solve/solution.h"

typedef struct {
    Span at; /* or NOWHERE */
    const char *text;
    const char *line;      /* a statement to add, or NULL */
    const char *condition; /* the other situation that it is about, or NULL */
    const Matrix *matrix;  /* if `at` is a cell; else NULL */
    const MatrixRow *row;
} Step;

typedef struct {
    Arena *arena;
    const Solution *solution;
    LIST(Step) list;
} StepList;

/* The result is valid until the next step is added. */
Step *add_step(StepList *steps, Span at, const char *format, ...) PRINTF_LIKE(3, 4);

/* The lines that `at` is on, trimmed, clipped and safe to show. */
const char *quote_source(Arena *arena, const Sources *sources, Span at);

#endif
