/* The text of every file that has been read, and places in it. */
#ifndef DIAGNOSTICS_SOURCE_H
#define DIAGNOSTICS_SOURCE_H

#include "base/encoding.h"

/* All files share one range of offsets, so a place needs no pointer. Offset 0 is in no file. */
typedef struct {
    uint32_t start, length;
} Span;

#define NOWHERE ((Span){0, 0})

typedef struct {
    const char *path;
    Text text; /* a NUL follows it */
    uint32_t start;
    Encoding encoding;
    bool holds_rules;           /* so no output may replace it */
    LIST(uint32_t) line_starts; /* filled when a place is first asked for */
} SourceFile;

typedef struct {
    Arena *arena;
    LIST(SourceFile *) files;
} Sources;

typedef struct {
    const char *path;
    size_t line, column; /* from 1; the column counts characters */
    Text line_text;      /* without its line end */
    size_t offset;       /* in line_text, in bytes */
} Place;

SourceFile *sources_add(Sources *sources, const char *path, Text text);
Text span_text(const Sources *sources, Span span);
Place span_place(const Sources *sources, Span span);
/* Only its line, which is quick however long that is. */
size_t span_line(const Sources *sources, Span span);

static inline Span span_between(Span first, Span last) {
    return (Span){first.start, last.start + last.length - first.start};
}

/* The empty span just after this one. */
static inline Span span_end(Span span) {
    return (Span){span.start + span.length, 0};
}

#endif
