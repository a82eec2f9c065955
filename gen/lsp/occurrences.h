/* Every use of one declaration, in all the rule files that include its file. */
#ifndef LSP_OCCURRENCES_H
#define LSP_OCCURRENCES_H

#include "lsp/request.h"

typedef struct {
    const Analysis *analysis; /* one that has it */
    Span at;
    NamedFile file;
    size_t offset; /* in that file */
    bool is_declaration;
} Occurrence;

typedef LIST(Occurrence) Occurrences;

/* Who includes what, by the disk as it is now and the open files. */
IncludeLinks fresh_includes(const Request *request);

/* `reference` is in the request's unit. They are sorted by file, and then by place. For teams with
 * a count, they are those of all the teams. */
Occurrences find_occurrences(const Request *request, IncludeLinks links,
                             const Reference *reference);

/* Those in the request's unit alone, which needs no compiling. */
Occurrences find_own_occurrences(const Request *request, const Reference *reference);

#endif
