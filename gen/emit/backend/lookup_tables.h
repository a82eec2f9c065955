/* The tables that the lookups of a back end read, each as one flat array of numbers. */
#ifndef EMIT_BACKEND_LOOKUP_TABLES_H
#define EMIT_BACKEND_LOOKUP_TABLES_H

#include "base/template.h"
#include "emit/backend/language.h"
#include "layout/tables.h"

/* `%each table.count` goes through those that the file has. Each of the layout's is also bound by
 * name, to whether the file has it, and NAME.row to the length of its rows. */
void bind_lookup_tables(Bindings *bindings, const Language *language, const Tables *tables);

#endif
