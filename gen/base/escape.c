/* The escapes of strings in JSON, C and other text, and of C comments. */
#include "base/escape.h"

#include "base/unicode.h"

void add_json_string(Buffer *out, Text text) {
    buffer_add_char(out, '"');
    while (text.length > 0) {
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\') {
            buffer_format(out, "\\%c", (char)character);
        } else if (character == '\n') {
            buffer_add(out, "\\n");
        } else if (is_unprintable(character) || character == '<') {
            buffer_add(out, "\\u");
            buffer_add_hex(out, character == INVALID_CHARACTER ? 0xFFFD : character, 4);
        } else {
            utf8_add(out, character);
        }
    }
    buffer_add_char(out, '"');
}

/* A ? could begin a trigraph. An octal escape has all three digits, so that it takes no more. */
void add_c_string(Buffer *out, Text text) {
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        unsigned byte = (unsigned char)text.bytes[i];
        bool is_plain = byte >= ' ' && byte <= '~' && !strchr("\"\\?", (int)byte);
        buffer_format(out, is_plain ? "%c" : "\\%03o", byte);
    }
    buffer_add_char(out, '"');
}

void add_backslashed(Buffer *out, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        buffer_add(out, text.bytes[i] == '"' || text.bytes[i] == '\\' ? "\\" : "");
        buffer_add_char(out, text.bytes[i]);
    }
}

const char *quoted_string(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    buffer_add_char(&out, '"');
    add_backslashed(&out, text_of(text));
    buffer_add_char(&out, '"');
    return buffer_string(&out);
}

/* Pairs that would end the comment, open another, or begin a trigraph. */
static bool must_be_parted(char first, char second) {
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '?' && second == '?');
}

void add_comment_text(Buffer *out, Text text) {
    size_t start = 0;
    for (size_t i = 1; i <= text.length; i++) {
        if (i == text.length || must_be_parted(text.bytes[i - 1], text.bytes[i])) {
            add_printable(out, (Text){text.bytes + start, i - start});
            buffer_add(out, i == text.length ? "" : " ");
            start = i;
        }
    }
    /* A backslash would join the next line to this one, even across spaces. */
    size_t end = out->length;
    while (end > 0 && out->bytes[end - 1] == ' ') {
        end--;
    }
    if (end > 0 && out->bytes[end - 1] == '\\') {
        buffer_add(out, " .");
    }
}
