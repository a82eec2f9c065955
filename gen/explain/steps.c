/* Collects the steps of an explanation, and quotes the lines that they are about. */
#include "explain/steps.h"

#include "base/sizes.h"
#include "base/unicode.h"

enum { QUOTE_BYTES = 240 };

Step *add_step(StepList *steps, Span at, const char *format, ...) {
    Buffer text = {.arena = steps->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    Step step = {.at = at, .text = buffer_string(&text)};
    LIST_ADD(steps->arena, steps->list, step);
    return &steps->list.items[steps->list.count - 1];
}

static Text trimmed(Text text) {
    while (text.length > 0 && (unsigned char)text.bytes[0] <= ' ') {
        text = (Text){text.bytes + 1, text.length - 1};
    }
    while (text.length > 0 && (unsigned char)text.bytes[text.length - 1] <= ' ') {
        text.length--;
    }
    return text;
}

const char *quote_source(Arena *arena, const Sources *sources, Span at) {
    Place place = span_place(sources, at);
    size_t first = place.offset > QUOTE_BYTES / 2 ? place.offset : 0;
    size_t end = place.offset + at.length;
    end = larger(end, place.line_text.length);
    Text rest = {place.line_text.bytes + first, end - first};
    bool is_clipped = rest.length > QUOTE_BYTES;
    rest.length = is_clipped ? QUOTE_BYTES : rest.length;
    for (int i = 0; is_clipped && i < 3; i++) {
        rest.length -= ((unsigned char)rest.bytes[rest.length] & 0xC0) == 0x80;
    }
    Buffer quote = {.arena = arena};
    buffer_add(&quote, first > 0 ? "..." : "");
    while (rest.length > 0) {
        bool has_line_feed = memchr(rest.bytes, '\n', rest.length) != NULL;
        add_printable(&quote, trimmed(text_split(&rest, has_line_feed ? '\n' : '\r')));
        buffer_add(&quote, rest.length > 0 ? "\n    " : "");
    }
    buffer_add(&quote, is_clipped ? "..." : "");
    return buffer_string(&quote);
}
