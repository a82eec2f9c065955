/* Quotes a source line with a caret under a place in it. */
#ifndef BASE_EXCERPT_H
#define BASE_EXCERPT_H

#include "base/buffer.h"
#include "base/source.h"

/* Adds two lines. `length` bytes are underlined, and a long line is clipped around them. */
void add_excerpt(Buffer *out, Place place, size_t length, bool colour);

#endif
