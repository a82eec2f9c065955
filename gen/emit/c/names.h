/* Names, labels and documentation, as the C templates need them. */
#ifndef EMIT_C_NAMES_H
#define EMIT_C_NAMES_H

#include "base/template.h"
#include "model/model.h"

/* For each kind K, `%each K.count` goes through its numbers. */
void bind_names(Bindings *bindings, const Model *model);

#endif
