/* Puts users' text into other languages so that it stays text. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"

/* A quoted JSON string, which is also safe inside an HTML script element. */
void add_json_string(Buffer *out, Text text);

/* A quoted C string, in ASCII whatever the text. */
void add_c_string(Buffer *out, Text text);

/* Adds the text with a backslash before each quote and backslash, for the inside of a string. */
void add_backslashed(Buffer *out, Text text);

/* The same in quotes, as Godot and Unreal write a string. */
const char *quoted_string(Arena *arena, const char *text);

/* One line of text for the inside of a C block comment. */
void add_comment_text(Buffer *out, Text text);

#endif
