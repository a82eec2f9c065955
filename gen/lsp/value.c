/* The only file that sees json-c, whose type names clash with those of base/json_writer.h. */
#include "lsp/value.h"

#include <json-c/json_object.h>
#include <json-c/json_tokener.h>
#include <stdio.h>

enum { MAX_DEPTH = 64, MAX_NAME_BYTES = 64 };

static json_object *unwrap(Value *value) {
    return (json_object *)value;
}

static bool is_a(Value *value, json_type type) {
    return json_object_is_type(unwrap(value), type);
}

bool parse_value(Text text, Value **value) {
    *value = NULL;
    json_tokener *tokener = json_tokener_new_ex(MAX_DEPTH);
    if (!tokener) {
        return false;
    }
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    *value = (Value *)json_tokener_parse_ex(tokener, text.bytes, (int)text.length);
    bool is_json = json_tokener_get_error(tokener) == json_tokener_success &&
                   json_tokener_get_parse_end(tokener) == text.length;
    json_tokener_free(tokener);
    return is_json;
}

void free_value(Value *value) {
    json_object_put(unwrap(value));
}

Value *value_at(Value *object, const char *path) {
    json_object *found = unwrap(object);
    for (Text rest = text_of(path); rest.length > 0 && found;) {
        Text step = text_split(&rest, '.');
        char name[MAX_NAME_BYTES];
        snprintf(name, sizeof name, "%.*s", TEXT_ARGS(step));
        json_object_object_get_ex(found, name, &found);
    }
    return (Value *)found;
}

bool value_has(Value *object, const char *name) {
    return json_object_object_get_ex(unwrap(object), name, NULL);
}

size_t value_count(Value *array) {
    return is_a(array, json_type_array) ? json_object_array_length(unwrap(array)) : 0;
}

Value *value_item(Value *array, size_t index) {
    return index < value_count(array) ? (Value *)json_object_array_get_idx(unwrap(array), index)
                                      : NULL;
}

Text value_text(Value *string) {
    if (!is_a(string, json_type_string)) {
        return (Text){NULL, 0};
    }
    return (Text){json_object_get_string(unwrap(string)),
                  (size_t)json_object_get_string_len(unwrap(string))};
}

bool value_is_true(Value *boolean) {
    return is_a(boolean, json_type_boolean) && json_object_get_boolean(unwrap(boolean));
}

bool value_size(Value *number, size_t *size) {
    int32_t value = is_a(number, json_type_int) ? json_object_get_int(unwrap(number)) : -1;
    *size = value < 0 ? 0 : (size_t)value;
    return value >= 0;
}

const char *value_scalar_json(Value *value) {
    return is_a(value, json_type_string) || is_a(value, json_type_int)
               ? json_object_to_json_string(unwrap(value))
               : NULL;
}
