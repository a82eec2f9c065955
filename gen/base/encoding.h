/* A text file's bytes as UTF-8, and back. Only a byte order mark is taken as a sign of encoding. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF8_MARKED, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* The text without its mark. A NUL follows it, provided that one follows `bytes`. Invalid UTF-8 is
 * left as it is, and invalid UTF-16 becomes invalid UTF-8. */
Text decode_text(Arena *arena, Text bytes, Encoding *encoding);

/* Gives back the very bytes that were decoded, unless they were UTF-16 that ends in half a unit. */
Text encode_text(Arena *arena, Text text, Encoding encoding);

#endif
