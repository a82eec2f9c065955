/* The tables of numbers, as every language names and lists them. */
#ifndef EMIT_COMMON_CELLS_H
#define EMIT_COMMON_CELLS_H

#include "layout/tables.h"

typedef struct {
    const char *name; /* of one cell; an "s" after it names the array */
    const char *comment;
} TableDescription;

extern const TableDescription table_descriptions[TABLE_COUNT];

/* A list that is wrapped as it is written. Start one as {.margin = ...}. */
typedef struct {
    const char *margin;
    size_t line_start;
} NumberList;

/* Adds the space or the line break that goes before an item. The first must start a line. */
void begin_list_item(Buffer *out, NumberList *list, bool starts_line);

/* Each cell and a comma. Each row starts a new line. */
void add_cells(Buffer *out, const char *margin, const Table *table);

#endif
