/* Everything that one file declares, as a single list in the order of the text. */
#ifndef SYNTAX_LISTING_H
#define SYNTAX_LISTING_H

#include "syntax/tree.h"

typedef struct {
    Head head;
    const char *keyword; /* "layer", "query", "team", "body"... */
} Declaration;

typedef LIST(Declaration) Declarations;

Declarations list_declarations(Arena *arena, const Syntax *syntax);

#endif
