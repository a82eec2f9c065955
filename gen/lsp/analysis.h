/* One rule file compiled, with its includes, as the editor has them. */
#ifndef LSP_ANALYSIS_H
#define LSP_ANALYSIS_H

#include "compile/compile.h"
#include "lsp/includers.h"
#include "model/references.h"

typedef struct {
    Arena *arena; /* it lives in this */
    NamedFile root;
    Job job;
    Compiled compiled;
    const char **keys; /* for each of the job's source files */
    References references;
} Analysis;

/* It checks all that `layerc check` does. */
Analysis *analyse(Arena *arena, NamedFile root, OverlayFiles overlay);

/* NULL if that file is no part of it. */
const SourceFile *source_with_key(const Analysis *analysis, const char *key);

/* The file that a place is in. */
NamedFile file_of_place(const Analysis *analysis, Span at);

/* Every name in its files. They are listed when first asked for. */
References references_of(Analysis *analysis);

#endif
