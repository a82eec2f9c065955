/* Text being built in memory. Start one as {.arena = arena}. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"
#include "base/text.h"

#include <stdarg.h>

typedef struct {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
    int file;  /* if not 0, where buffer_drain sends the text */
    int error; /* the first failure to write there */
} Buffer;

void buffer_add(Buffer *buffer, const char *string);
void buffer_add_text(Buffer *buffer, Text text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_repeat(Buffer *buffer, char c, size_t count);
/* As "%u", but fast enough for millions of numbers. */
void buffer_add_number(Buffer *buffer, uint64_t number);
/* Lower-case digits with no "0x", padded with zeros to `min_digits`. */
void buffer_add_hex(Buffer *buffer, uint64_t number, unsigned min_digits);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes room for `extra` more bytes. Returns false, and does not jump, if memory has run out. */
bool buffer_try_reserve(Buffer *buffer, size_t extra);

/* The text so far, ended by a NUL. It is valid until the next addition. */
const char *buffer_string(Buffer *buffer);
Text buffer_text(Buffer *buffer);

/* Call between rows of output that may not fit in memory: it sends the text on once there is
 * enough of it. Returns false if writing has failed, so that the caller can stop. */
bool buffer_drain(Buffer *buffer);
/* Sends on whatever is left. */
bool buffer_flush(Buffer *buffer);

const char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
