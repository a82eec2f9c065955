/* Lines up what neighbouring lines have in common: blocks of one line, and trailing comments. */
#ifndef FORMAT_ALIGNMENT_H
#define FORMAT_ALIGNMENT_H

#include "base/buffer.h"

/* A printed line that has something to align. These are offsets in the text, or 0 for none. */
typedef struct {
    size_t brace;   /* the `{` of a block that ends the line */
    size_t comment; /* a trailing comment, or one that continues the trailing comment above it */
    size_t end;     /* the line end */
} LineStops;

/* `lines` are in the order of the text. */
Text align_lines(Arena *arena, Text text, const LineStops *lines, size_t count);

#endif
