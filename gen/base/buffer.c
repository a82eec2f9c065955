/* Grows text in an arena, and sends it to a file if asked. */
#include "base/buffer.h"

#include <stdio.h>

enum { DRAIN_BYTES = 64 * 1024 };

bool buffer_try_reserve(Buffer *buffer, size_t extra) {
    if (buffer->bytes && extra < buffer->capacity - buffer->length) {
        return true;
    }
    size_t needed = buffer->length + extra;
    if (extra > SIZE_MAX / 4 || needed > SIZE_MAX / 4) {
        return false;
    }
    size_t capacity = needed + buffer->length / 2 + 32;
    char *grown = arena_try_grow(buffer->arena, buffer->bytes, buffer->capacity, capacity);
    if (!grown) {
        return false;
    }
    buffer->bytes = grown;
    buffer->capacity = capacity;
    return true;
}

/* Lengthens the text by `count` bytes for the caller to fill. There is room for a NUL after them.
 */
static char *extend(Buffer *buffer, size_t count) {
    if (!buffer_try_reserve(buffer, count)) {
        arena_give_up(buffer->arena);
    }
    buffer->length += count;
    return buffer->bytes + buffer->length - count;
}

void buffer_add(Buffer *buffer, const char *string) {
    buffer_add_text(buffer, text_of(string));
}

void buffer_add_text(Buffer *buffer, Text text) {
    if (text.length > 0) {
        memcpy(extend(buffer, text.length), text.bytes, text.length);
    }
}

void buffer_add_char(Buffer *buffer, char c) {
    *extend(buffer, 1) = c;
}

void buffer_repeat(Buffer *buffer, char c, size_t count) {
    memset(extend(buffer, count), c, count);
}

static inline void add_digits(Buffer *buffer, uint64_t number, unsigned base, unsigned min_digits) {
    char digits[20];
    size_t count = 0;
    do {
        digits[sizeof digits - ++count] = "0123456789abcdef"[number % base];
        number /= base;
    } while (number > 0 || (count < min_digits && count < sizeof digits));
    buffer_add_text(buffer, (Text){digits + sizeof digits - count, count});
}

void buffer_add_number(Buffer *buffer, uint64_t number) {
    add_digits(buffer, number, 10, 1);
}

void buffer_add_hex(Buffer *buffer, uint64_t number, unsigned min_digits) {
    add_digits(buffer, number, 16, min_digits);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0) {
        arena_give_up(buffer->arena);
    }
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_string(Buffer *buffer) {
    *extend(buffer, 0) = '\0';
    return buffer->bytes;
}

Text buffer_text(Buffer *buffer) {
    return (Text){buffer_string(buffer), buffer->length};
}

bool buffer_drain(Buffer *buffer) {
    return buffer->length < DRAIN_BYTES ? buffer->error == 0 : buffer_flush(buffer);
}

bool buffer_flush(Buffer *buffer) {
    if (buffer->file != 0 && buffer->length > 0) {
        Host *host = buffer->arena->host;
        if (buffer->error == 0) {
            buffer->error = host->write(host, buffer->file, buffer->bytes, buffer->length);
        }
        buffer->length = 0;
    }
    return buffer->error == 0;
}

const char *arena_format(Arena *arena, const char *format, ...) {
    Buffer buffer = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer_string(&buffer);
}
