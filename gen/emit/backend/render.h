/* Writes the solution in a language other than C. */
#ifndef EMIT_BACKEND_RENDER_H
#define EMIT_BACKEND_RENDER_H

#include "emit/backend/language.h"
#include "emit/c/emission.h"

typedef struct {
    const Language *language;
    unsigned engines;     /* a bit for each of the language's */
    const Engine *filter; /* the rule and width of plain filters, or NULL for none */
} LanguageRequest;

typedef struct {
    const char *name;
    Text contents;
} RenderedFile;

typedef LIST(RenderedFile) RenderedFiles;

/* Adds the language's files and those of its engines. Returns false after reporting errors. */
bool render_language(Job *job, const Emission *emission, LanguageRequest request,
                     RenderedFiles *files);

#endif
