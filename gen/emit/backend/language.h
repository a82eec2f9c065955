/* What the generator knows of a language other than C. The rest is in its templates; README.md
 * says how to add one. */
#ifndef EMIT_BACKEND_LANGUAGE_H
#define EMIT_BACKEND_LANGUAGE_H

#include "emit/common/docs.h"
#include "emit/engines/table.h"

enum { MAX_FILES = 2, MAX_SCRIPT_ENGINES = 3 };

typedef enum {
    CASE_AS_WRITTEN, /* red_shot */
    CASE_UPPER,      /* RED_SHOT */
    CASE_PASCAL      /* RedShot */
} NameCase;

typedef struct {
    const char *name; /* a template too; NULL past the last file */
    const char *text;
} FileTemplate;

typedef struct {
    const char *name; /* as --engine takes it; NULL past the last */
    Engine engine;
    FileTemplate files[MAX_FILES];
} ScriptEngine;

typedef struct {
    const char *name; /* as --lang takes it */
    const char *title;
    FileTemplate files[MAX_FILES];
    ScriptEngine engines[MAX_SCRIPT_ENGINES];
    bool takes_bits; /* its template has plain filters, for --bits */

    NameCase constant_case;
    /* The constants that cannot be written as they are, parted by spaces, and what goes around one.
     */
    const char *keywords, *before_keyword, *after_keyword;

    CommentStyle comments;
    const char *margin;          /* of a constant, and of the cells of a table */
    const char *number_types[4]; /* of 1, 2, 4 and 8 bytes, if its templates need them */
} Language;

#endif
