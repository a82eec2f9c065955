/* Writes JSON into a buffer as it goes, and sees to the commas, quotes and indentation.
 *
 *     JsonWriter root = json_start(out, JSON_LINES);
 *     JsonWriter ids = json_array(&root, "ids", JSON_COMPACT);
 *     json_number(&ids, NULL, 7);
 *     json_end(&ids);
 *     json_end(&root);
 *
 * Each open object or array has a writer of its own, which must be ended before its parent is used
 * again. A `key` is NULL inside an array. It is written as it is, so it must need no escapes. The
 * buffer may be drained at any point. */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include "base/buffer.h"

typedef enum {
    JSON_COMPACT, /* no spaces */
    JSON_SPACED,  /* one line, with a space after each comma and colon */
    JSON_LINES    /* a line for each item, indented by two spaces */
} JsonLayout;

typedef struct {
    Buffer *out;
    JsonLayout layout;
    unsigned depth; /* 1 for the outermost object */
    char closer;
    bool has_items;
} JsonWriter;

/* Opens the outermost object. No line end follows it. */
JsonWriter json_start(Buffer *out, JsonLayout layout);
JsonWriter json_object(JsonWriter *parent, const char *key, JsonLayout layout);
JsonWriter json_array(JsonWriter *parent, const char *key, JsonLayout layout);
void json_end(JsonWriter *json);

/* Writes null if `string` is NULL. */
void json_string(JsonWriter *json, const char *key, const char *string);
void json_text(JsonWriter *json, const char *key, Text text);
void json_number(JsonWriter *json, const char *key, uint64_t number);
void json_bool(JsonWriter *json, const char *key, bool value);
void json_null(JsonWriter *json, const char *key);
/* A string such as "0x1f", since JSON readers lose the low bits of 64-bit numbers. */
void json_hex(JsonWriter *json, const char *key, uint64_t number, unsigned min_digits);

/* Starts an item, and returns the buffer, to which the caller must add one JSON value. */
Buffer *json_raw(JsonWriter *json, const char *key);

#endif
