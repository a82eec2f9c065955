/* An error, a warning or a remark, as a record. The stages only collect these. Their caller decides
 * what becomes of them: text on a terminal (printer.h), JSON, or marks in an editor. */
#ifndef DIAGNOSTICS_DIAGNOSTIC_H
#define DIAGNOSTICS_DIAGNOSTIC_H

#include "diagnostics/source.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_REMARK } Severity;

/* Another place that matters or, if it is NOWHERE, advice. */
typedef struct {
    Span at;
    const char *message;
} Note;

/* An edit that mends the fault: `replacement` takes the place of the text at `at`. */
typedef struct {
    Span at;
    const char *replacement;
} Fix;

/* Messages are valid UTF-8 of a bounded length, with no control characters. */
typedef struct {
    const char *name; /* of its kind, for programs: "unknown-name" */
    Severity severity;
    bool is_strict; /* a warning that only --strict makes an error */
    bool is_grave;  /* a warning that is shown however many came before it */
    Span at;        /* or NOWHERE */
    const char *message;
    LIST(Note) notes;
    LIST(Fix) fixes; /* each is enough alone */
} Diagnostic;

typedef struct {
    LIST(Diagnostic) kept;
    size_t most_kept;        /* of errors, and again of warnings; the rest are only counted */
    size_t errors, warnings; /* kept or not */
    size_t strict_warnings;  /* those of `warnings` that only --strict makes errors */
    size_t dropped;
    bool last_was_kept; /* notes and fixes share the fate of the message that they follow */
} Diagnostics;

#endif
