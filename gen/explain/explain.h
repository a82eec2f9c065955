/* What `layerc explain` prints. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "explain/outline.h"

void write_explanation(Buffer *out, const Solution *solution, Pair pair, bool colour);

/* Lists what `pair.a` interacts with. */
void write_partners(Buffer *out, const Solution *solution, Pair pair, bool colour);

#endif
