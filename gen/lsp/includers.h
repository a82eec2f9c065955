/* Which files include which, so that a file can be checked as part of the one that includes it. */
#ifndef LSP_INCLUDERS_H
#define LSP_INCLUDERS_H

#include "lsp/documents.h"

typedef struct {
    const char *path, *key;
} NamedFile;

typedef struct {
    NamedFile from;
    const char *to; /* a key */
} IncludeLink;

typedef LIST(IncludeLink) IncludeLinks;
typedef LIST(NamedFile) NamedFiles;

/* The includes of the `.layers` files on the disk: under these folders, and in the folder of each
 * open file and the one above it. */
IncludeLinks survey_includes(Arena *arena, const char *const *folders, size_t count,
                             const Documents *documents);

/* The same, but with what the open files say in place of what they said when they were saved. */
IncludeLinks current_includes(Arena *arena, IncludeLinks saved, const Documents *documents);

/* Adds the outermost files that lead to `file`, unless they are there. That may be itself. */
void add_roots(Arena *arena, NamedFiles *roots, IncludeLinks links, NamedFile file);

#endif
