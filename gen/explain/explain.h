/* What `layerc explain` prints. */
#ifndef VIEWS_EXPLAIN_H
#define VIEWS_EXPLAIN_H

#include "views/explain_pair.h"

void write_explanation(Buffer *out, const Solution *solution, Pair pair, bool colour);

/* Lists what `pair.a` interacts with. */
void write_partners(Buffer *out, const Solution *solution, Pair pair, bool colour);

#endif
