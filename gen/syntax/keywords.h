/* The words that begin statements, and where each may stand. None of them is reserved. */
#ifndef SYNTAX_KEYWORDS_H
#define SYNTAX_KEYWORDS_H

#include "base/buffer.h"

typedef enum { IN_FILE = 1, IN_GROUP = 2, IN_BODY = 4, IN_COMPOUND = 8, IN_MATRIX = 16 } BlockKind;

typedef enum {
    FORM_LAYERS,
    FORM_SETS,
    FORM_GROUP,
    FORM_TEAMS,
    FORM_SHAPE,
    FORM_CONTAINER,
    FORM_OPTION,
    FORM_EVENT,
    FORM_INCLUDE,
    /* These declare no name. */
    FORM_RESERVED,
    FORM_RULE,
    FORM_MATRIX,
    FORM_EXPECTATION
} Form;

typedef struct {
    const char *word;
    Form form;
    unsigned blocks;     /* a BlockKind for each place where it may stand */
    const char *belongs; /* the same in words */
    bool is_recent;      /* the first release took it for a name, and warned of nothing */
} Keyword;

/* NULL if it is none. */
const Keyword *find_keyword(Text word);

/* Each in turn; NULL past the last. */
const Keyword *keyword_at(size_t index);

/* Adds them all, parted by spaces. */
void add_keywords(Buffer *out);

#endif
