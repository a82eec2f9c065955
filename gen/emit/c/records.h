/* The initialisers of the arrays that have a record for each layer, set, group or shape. */
#ifndef EMIT_C_RECORDS_H
#define EMIT_C_RECORDS_H

#include "base/template.h"
#include "layout/tables.h"

/* Each goes by number. An unused one gets the record of "none". */
void bind_records(Bindings *bindings, const Tables *tables);

#endif
