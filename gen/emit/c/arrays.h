/* A Table as a C array. */
#ifndef EMIT_C_ARRAYS_H
#define EMIT_C_ARRAYS_H

#include "emit/c/emission.h"

/* Whether it is written as pages of text, which layerc_impl_paged reads. */
bool is_paged(const Table *table);

/* Declares game_impl_NAMEs, and defines game_impl_NAME(index), which reads a cell of it. */
void declare_table(Buffer *out, const Emission *emission, TableId id);
void define_table(Buffer *out, const Emission *emission, TableId id);

#endif
