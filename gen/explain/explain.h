/* What `layerc explain` prints. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "solve/question.h"

void write_explanation(Buffer *out, const Solution *solution, Question question, bool colour);

/* Lists what `question.a` interacts with. */
void write_partners(Buffer *out, const Solution *solution, Question question, bool colour);

#endif
