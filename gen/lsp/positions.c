/* Converts between offsets in UTF-8 and the editor's positions. */
#include "lsp/positions.h"

#include "base/unicode.h"

const char *units_name(Units units) {
    static const char *const names[] = {
        [UNITS_UTF16] = "utf-16", [UNITS_UTF8] = "utf-8", [UNITS_UTF32] = "utf-32"};
    return names[units];
}

/* Takes one character off the text, and returns how many units it has. */
static size_t take_character(Text *text, Units units) {
    size_t before = text->length;
    utf8_next(text);
    size_t bytes = before - text->length;
    return units == UNITS_UTF8 ? bytes : units == UNITS_UTF16 && bytes == 4 ? 2 : 1;
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

bool read_position(Value *position, Units units, Text text, size_t *offset) {
    size_t line = 0;
    size_t column = 0;
    if (!value_size(value_at(position, "line"), &line) ||
        !value_size(value_at(position, "character"), &column)) {
        return false;
    }
    size_t start = 0;
    for (; line > 0 && start < text.length; start++) {
        bool is_half = text.bytes[start] == '\r' && text.bytes[start + 1] == '\n';
        line -= is_line_end(text.bytes[start]) && !is_half;
    }
    Text rest = {text.bytes + start, text.length - start};
    for (size_t passed = 0; passed < column && rest.length > 0 && !is_line_end(rest.bytes[0]);) {
        passed += take_character(&rest, units);
    }
    *offset = text.length - rest.length;
    return true;
}

static void write_position(JsonWriter *parent, const char *key, Units units, Place place) {
    size_t column = 0;
    for (Text before = {place.line_text.bytes, place.offset}; before.length > 0;) {
        column += take_character(&before, units);
    }
    JsonWriter json = json_object(parent, key, JSON_COMPACT);
    json_number(&json, "line", place.line - 1);
    json_number(&json, "character", column);
    json_end(&json);
}

void write_range(JsonWriter *parent, const char *key, Units units, const Sources *sources,
                 Span at) {
    JsonWriter json = json_object(parent, key, JSON_COMPACT);
    write_position(&json, "start", units, span_place(sources, at));
    write_position(&json, "end", units, span_place(sources, span_end(at)));
    json_end(&json);
}

void write_edit(JsonWriter *edits, Units units, const Sources *sources, Span at, Text replacement) {
    JsonWriter json = json_object(edits, NULL, JSON_COMPACT);
    write_range(&json, "range", units, sources, at);
    json_text(&json, "newText", replacement);
    json_end(&json);
}
