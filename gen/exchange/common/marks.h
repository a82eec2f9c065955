/* Takes a byte order mark off a project's file, and puts it back. UTF-16 is only recognised. */
#if !defined(EXCHANGE_COMMON_MARKS_H) && !defined(BASE_ENCODING_H)
#define EXCHANGE_COMMON_MARKS_H

#include "base/buffer.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF8_MARKED, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

static inline Text decode_text(Arena *arena, Text bytes, Encoding *encoding) {
    (void)arena;
    *encoding = strncmp(bytes.bytes, "\xEF\xBB\xBF", 3) == 0 ? ENCODING_UTF8_MARKED
                : strncmp(bytes.bytes, "\xFF\xFE", 2) == 0   ? ENCODING_UTF16_LE
                : strncmp(bytes.bytes, "\xFE\xFF", 2) == 0   ? ENCODING_UTF16_BE
                                                             : ENCODING_UTF8;
    return *encoding == ENCODING_UTF8_MARKED ? (Text){bytes.bytes + 3, bytes.length - 3} : bytes;
}

static inline Text encode_text(Arena *arena, Text text, Encoding encoding) {
    Buffer out = {.arena = arena};
    buffer_add(&out, encoding == ENCODING_UTF8_MARKED ? "\xEF\xBB\xBF" : "");
    buffer_add_text(&out, text);
    return buffer_text(&out);
}

#endif
