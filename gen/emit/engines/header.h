/* The header that feeds one physics engine. */
#ifndef EMIT_ENGINES_HEADER_H
#define EMIT_ENGINES_HEADER_H

#include "emit/c/emission.h"
#include "emit/engines/table.h"

/* Returns false after reporting what the engine cannot do. */
bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine);

#endif
