/* Slices of text, and letter case without the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Text;

/* The two arguments that "%.*s" takes. */
#define TEXT_ARGS(text) (int)(text).length, (text).bytes

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char ascii_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_name_character(char c) {
    return is_digit(c) || c == '_' || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

/* The value of a hex digit, or 16. */
unsigned hex_digit_value(char c);

static inline bool texts_are_equal(Text a, Text b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

bool bytes_equal_folded(const char *a, const char *b, size_t length);

/* Inline, since the parser tries many keywords and most have another length. */
static inline bool text_equals_folded(Text a, Text b) {
    return a.length == b.length && bytes_equal_folded(a.bytes, b.bytes, a.length);
}

/* Returns what comes before the first `separator`, and leaves what follows it in `rest`. */
Text text_split(Text *rest, char separator);

/* Finds the closest of many names, for "did you mean". Start it as {.typed = ...}. */
typedef struct {
    Text typed;
    Text best; /* empty while nothing is close enough */
    size_t distance;
} Suggestion;

/* Returns whether `candidate` is the best so far. */
bool suggestion_consider(Suggestion *suggestion, Text candidate);

#endif
