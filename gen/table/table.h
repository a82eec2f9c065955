/* The outcome of every pair, or its MRCA, as a grid. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "solve/solution.h"

typedef enum { TABLE_OF_LAYERS, TABLE_OF_SHAPES, TABLE_OF_GROUPS } TableSubject;
typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_MARKDOWN } TableFormat;

typedef struct {
    TableSubject subject;
    TableFormat format;
    bool apart;
    unsigned columns; /* the width that the text format has to fit; 0 for the usual 80 */
    bool colour;
} TableRequest;

void write_table(Buffer *out, const Solution *solution, TableRequest request);

#endif
