/* The values of rules.c.in. */
#ifndef EMIT_C_CATALOGUE_H
#define EMIT_C_CATALOGUE_H

#include "base/template.h"
#include "layout/tables.h"

void bind_catalogue(Bindings *bindings, const Tables *tables, const char *prefix);

#endif
