/* Puts users' text into other languages so that it stays text. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"

/* A quoted JSON string, which is also safe inside an HTML script element. */
void add_json_string(Buffer *out, Text text);

/* A quoted C string, in ASCII whatever the text. */
void add_c_string(Buffer *out, Text text);

/* One line of text for the inside of a C block comment. */
void add_comment_text(Buffer *out, Text text);

#endif
