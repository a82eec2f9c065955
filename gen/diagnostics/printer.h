/* Writes diagnostics as a compiler does: `file:line:column: kind: message`, the source line and a
 * caret; or `layerc: kind: message` if there is no place. All that one printer writes comes to at
 * most 20,000 bytes. */
#ifndef DIAGNOSTICS_PRINTER_H
#define DIAGNOSTICS_PRINTER_H

#include "diagnostics/job.h"

/* Start one as {.out = ..., .colour = ...}. */
typedef struct {
    Buffer *out;
    bool colour;
    size_t done;   /* how many of the job's diagnostics it has been through */
    size_t hidden; /* how many of those did not fit */
    size_t bytes;
} Printer;

/* Adds those that the job has gained since the last call. */
void print_diagnostics(Printer *printer, const Job *job);

/* The same, and then says how many messages were left out, if any. */
void finish_diagnostics(Printer *printer, const Job *job);

/* "error", "warning" or "note". */
const char *severity_word(Severity severity);

#endif
