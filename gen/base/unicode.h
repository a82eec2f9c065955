/* UTF-8, and how text looks on a terminal. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/buffer.h"

/* What utf8_next gives for a byte that begins no valid character. */
#define INVALID_CHARACTER UINT32_MAX

/* Takes one character off the front of `text`, which must not be empty. */
uint32_t utf8_next(Text *text);
void utf8_add(Buffer *out, uint32_t character);
bool utf8_is_valid(Text text);
size_t utf8_count(Text text);

/* Invalid bytes, control characters and those that reorder or break the text around them. */
bool is_unprintable(uint32_t character);

/* Adds text that is safe to show: unprintable characters become U+FFFD, and tabs spaces. */
void add_printable(Buffer *out, Text text);

/* The same, but with the middle cut out if it is over `limit` bytes: a path or a message ends with
 * what matters most. */
void add_clipped(Buffer *out, Text text, size_t limit);

/* The columns that add_printable's result takes on a terminal. */
size_t display_width(Text text);

#endif
