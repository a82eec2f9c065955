/* Reads the JSON of a message. Each function takes NULL, or a value of the wrong type, as absent.
 */
#ifndef LSP_VALUE_H
#define LSP_VALUE_H

#include "base/text.h"

typedef struct Value Value;

/* Returns false if the text is not JSON. `*value` is NULL for a JSON null. */
bool parse_value(Text text, Value **value);
void free_value(Value *value);

/* Follows members' names that are parted by dots: "textDocument.uri". */
Value *value_at(Value *object, const char *path);
/* Unlike value_at, this sees a member that is null. */
bool value_has(Value *object, const char *name);

size_t value_count(Value *array);
Value *value_item(Value *array, size_t index);

/* A NUL follows it. Its `bytes` are NULL if it is absent. */
Text value_text(Value *string);
bool value_is_true(Value *boolean);
/* Returns false unless it is a whole number, and not negative. */
bool value_size(Value *number, size_t *size);

/* A string or a number as JSON, to send back; else NULL. */
const char *value_scalar_json(Value *value);

#endif
