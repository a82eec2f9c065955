/* The tables of numbers, as C arrays. */
#ifndef EMIT_C_ARRAYS_H
#define EMIT_C_ARRAYS_H

#include "base/template.h"
#include "layout/tables.h"

/* `%each table.count` goes through them. Each one's name is also bound, to whether the file has it,
 * and NAME.row to the length of its rows. */
void bind_arrays(Bindings *bindings, const Tables *tables);

#endif
