/* Fills in blocks of text, so that an emitter reads like what it writes. */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/buffer.h"

typedef struct {
    const char *name;
    const char *value;
} Variable;

/* Adds `text` with each ${name} replaced by its value. `variables` ends with a NULL name. A name
 * that is not there is left as it is, for the C compiler to find. */
void add_template(Buffer *out, const Variable *variables, const char *text);

#endif
