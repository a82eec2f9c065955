/* The punctuation and layout of JSON. Strings are escaped in escape.c. */
#include "base/json_writer.h"

#include "base/escape.h"

static void start_line(Buffer *out, size_t depth) {
    buffer_add_char(out, '\n');
    buffer_repeat(out, ' ', 2 * depth);
}

Buffer *json_raw(JsonWriter *json, const char *key) {
    Buffer *out = json->out;
    if (json->has_items) {
        buffer_add_char(out, ',');
    }
    if (json->layout == JSON_LINES) {
        start_line(out, json->depth);
    } else if (json->layout == JSON_SPACED && json->has_items) {
        buffer_add_char(out, ' ');
    }
    json->has_items = true;
    if (key) {
        buffer_add_char(out, '"');
        buffer_add(out, key);
        buffer_add(out, json->layout == JSON_COMPACT ? "\":" : "\": ");
    }
    return out;
}

static JsonWriter open_brackets(Buffer *out, const char *brackets, JsonLayout layout,
                                unsigned depth) {
    buffer_add_char(out, brackets[0]);
    return (JsonWriter){.out = out, .layout = layout, .depth = depth, .closer = brackets[1]};
}

JsonWriter json_start(Buffer *out, JsonLayout layout) {
    return open_brackets(out, "{}", layout, 1);
}

JsonWriter json_object(JsonWriter *parent, const char *key, JsonLayout layout) {
    return open_brackets(json_raw(parent, key), "{}", layout, parent->depth + 1);
}

JsonWriter json_array(JsonWriter *parent, const char *key, JsonLayout layout) {
    return open_brackets(json_raw(parent, key), "[]", layout, parent->depth + 1);
}

void json_end(JsonWriter *json) {
    if (json->layout == JSON_LINES && json->has_items) {
        start_line(json->out, json->depth - 1);
    }
    buffer_add_char(json->out, json->closer);
}

void json_string(JsonWriter *json, const char *key, const char *string) {
    if (string) {
        json_text(json, key, text_of(string));
    } else {
        json_null(json, key);
    }
}

void json_text(JsonWriter *json, const char *key, Text text) {
    add_json_string(json_raw(json, key), text);
}

void json_number(JsonWriter *json, const char *key, uint64_t number) {
    buffer_add_number(json_raw(json, key), number);
}

void json_bool(JsonWriter *json, const char *key, bool value) {
    buffer_add(json_raw(json, key), value ? "true" : "false");
}

void json_null(JsonWriter *json, const char *key) {
    buffer_add(json_raw(json, key), "null");
}

void json_hex(JsonWriter *json, const char *key, uint64_t number, unsigned min_digits) {
    Buffer *out = json_raw(json, key);
    buffer_add(out, "\"0x");
    buffer_add_hex(out, number, min_digits);
    buffer_add_char(out, '"');
}
