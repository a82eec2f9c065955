/* The protocol's positions: a line and a column from 0, in the units that the editor counts. */
#ifndef LSP_POSITIONS_H
#define LSP_POSITIONS_H

#include "base/json_writer.h"
#include "diagnostics/source.h"
#include "lsp/value.h"

typedef enum { UNITS_UTF16, UNITS_UTF8, UNITS_UTF32, UNITS_COUNT } Units;

/* "utf-16", "utf-8" or "utf-32". */
const char *units_name(Units units);

/* The offset of a position in `text`. One past the end of its line or of the text means that end.
 * Returns false if it is not a position. */
bool read_position(Value *position, Units units, Text text, size_t *offset);

void write_range(JsonWriter *parent, const char *key, Units units, const Sources *sources, Span at);

/* A TextEdit, as an item of an array. */
void write_edit(JsonWriter *edits, Units units, const Sources *sources, Span at, Text replacement);

#endif
