/* What the grammar would take at one place in a file, for an editor to offer. */
#ifndef LANGUAGE_CHOICES_H
#define LANGUAGE_CHOICES_H

#include "diagnostics/source.h"

enum {
    NAMES_LAYERS = 1,
    NAMES_SETS = 2,
    NAMES_GROUPS = 4,
    NAMES_SHAPES = 8,
    NAMES_BODIES = 16, /* and compounds, inside `part` */
    NAMES_OPTIONS = 32
};

typedef struct {
    LIST(const char *) words; /* keywords and symbols */
    unsigned names;           /* the kinds of declared name */
    Span part;                /* the name of the innermost body or compound, or NOWHERE */
    Span typed;               /* the part of a word or a path that is there already */
} Choices;

#endif
