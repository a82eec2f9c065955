/* Writes a rule file's documentation as comments, in which it can only be text. */
#ifndef EMIT_COMMON_DOCS_H
#define EMIT_COMMON_DOCS_H

#include "model/model.h"

typedef struct {
    const char *first, *next; /* what begins the first line, and each later one */
    const char *end;          /* what follows the last */
    /* The characters that the language's documentation tools take for markup, or NULL. They get a
     * backslash or, in XML, become references. Indentation is markup too, so it is dropped. */
    const char *markup;
    bool is_xml;
} CommentStyle;

/* Whole lines; or nothing if `doc` is NULL or empty. */
void add_doc(Buffer *out, const CommentStyle *style, const char *margin, const char *doc);

/* The bodies and compounds that open just before a shape run from here up to the shape's part. */
const Part *first_container(const Model *model, size_t shape_number);

#endif
