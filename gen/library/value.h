/* The tables as a layerc_rules in memory: what the generated source file holds, without a C
 * compiler.
 */
#ifndef LIBRARY_VALUE_H
#define LIBRARY_VALUE_H

#include "layout/tables.h"

/* It fills the tables, and points into them, the model and the arena. */
layerc_rules rules_as_value(Arena *arena, Tables *tables);

#endif
