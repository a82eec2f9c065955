/* The header that feeds one physics engine. */
#ifndef EMIT_ENGINES_HEADER_H
#define EMIT_ENGINES_HEADER_H

#include "emit/c/emission.h"

/* Ended by NULL. */
extern const char *const engine_names[];

/* Returns false after reporting what the engine cannot do. */
bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine);

#endif
