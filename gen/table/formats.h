/* The ways to write a table. Each writes its rows as it works them out. */
#ifndef TABLE_FORMATS_H
#define TABLE_FORMATS_H

#include "table/grid.h"

/* `columns` is the width to fit, or 0 for the usual 80. */
void write_text_table(Buffer *out, const Grid *grid, unsigned columns, bool colour);
void write_csv_table(Buffer *out, const Grid *grid);
void write_markdown_table(Buffer *out, const Grid *grid);

#endif
