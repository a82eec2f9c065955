/* What an editor needs to know of one file's syntax. The file may be half typed, and need not be
 * among any job's sources. */
#ifndef FORMAT_OUTLINE_H
#define FORMAT_OUTLINE_H

#include "language/choices.h"

typedef struct {
    const char *keyword; /* "layer", "query", "team", "body"... */
    Span name;
    Span whole; /* its statement; in a list of several, only from its name on */
    size_t depth;
} OutlineItem;

typedef LIST(OutlineItem) Outline;

/* Every declaration, in the order of the text. */
Outline file_outline(Arena *arena, const SourceFile *file);

typedef struct {
    Span at;
    const char *path; /* joined to the file's folder */
} Include;

typedef LIST(Include) Includes;

Includes file_includes(Arena *arena, const SourceFile *file);

/* What may stand at a place. Nothing may in a comment or a string. */
Choices choices_at(Arena *arena, const SourceFile *file, uint32_t place);

#endif
