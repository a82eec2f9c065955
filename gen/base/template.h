/* Fills in a template: a file that reads like the text that it gives. gen/cmake/embed.cmake builds
 * such files into the program.
 *
 *     ${name}          the value of a name. One that is not bound is left as it is
 *     %if name         the lines up to %else or %end, if the value is neither empty nor "0"
 *     %unless name     the opposite
 *     %each name       the lines up to %end, as many times as the name's number says
 *     %# words         a comment
 *
 * A line that begins with % gives no text of its own, and may be indented after the %. */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/buffer.h"
#include "base/map.h"

/* Adds a value that differs from item to item. `item` counts the rounds of the innermost %each. */
typedef void ValueWriter(Buffer *out, const void *context, size_t item);

typedef struct {
    const char *text; /* or NULL if `write` gives the value */
    ValueWriter *write;
    const void *context;
    size_t number;
} Binding;

typedef struct {
    Map names; /* to indexes in `values` */
    LIST(Binding) values;
} Bindings;

Bindings bindings_new(Arena *arena);

/* Each replaces any earlier value of the name. Neither names nor texts are copied. */
void bind_text(Bindings *bindings, const char *name, const char *text);
void bind_format(Bindings *bindings, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
/* For a count, or for a flag as 0 or 1. */
void bind_number(Bindings *bindings, const char *name, size_t number);
void bind_writer(Bindings *bindings, const char *name, ValueWriter *write, const void *context);

/* Values are added as they are: a ${ or a % in one means nothing. */
void add_template(Buffer *out, const Bindings *bindings, const char *text);

/* The same, as a string of its own. */
const char *fill_template(const Bindings *bindings, const char *text);

#endif
