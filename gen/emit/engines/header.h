/* The header that feeds one physics engine. */
#ifndef EMIT_ENGINES_HEADER_H
#define EMIT_ENGINES_HEADER_H

#include "emit/c/emission.h"
#include "emit/engines/table.h"
#include "pack/memo.h"

/* Returns false after reporting what the engine cannot do. `memo` shares work between engines. */
bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine,
                        PackMemo *memo);

#endif
