/* Quotes a source line with a caret under a place in it. */
#ifndef DIAGNOSTICS_EXCERPT_H
#define DIAGNOSTICS_EXCERPT_H

#include "base/buffer.h"
#include "diagnostics/source.h"

/* Adds two lines. `length` bytes are underlined, and a long line is clipped around them. */
void add_excerpt(Buffer *out, Place place, size_t length, bool colour);

#endif
