/* The files that are open in the editor, with their unsaved text. */
#ifndef LSP_DOCUMENTS_H
#define LSP_DOCUMENTS_H

#include "base/buffer.h"
#include "host/overlay.h"

typedef struct {
    Arena *arena; /* its own, which the next document takes over when this one is closed */
    const char *uri, *path;
    const char *key; /* see file_key */
    Buffer text;
} Document;

/* Start one as {.arena = arena}. */
typedef struct {
    Arena *arena;
    LIST(Document) open;
    LIST(Arena *) spare;
} Documents;

/* These return NULL if it is not open. Opening or closing one may move the others. */
Document *document_with_uri(const Documents *documents, const char *uri);
Document *document_with_key(const Documents *documents, const char *key);

Document *open_document(Documents *documents, const char *uri);
void close_document(Documents *documents, Document *document);
void replace_text(Document *document, size_t start, size_t end, Text replacement);

typedef LIST(OverlayFile) OverlayFiles;

void add_documents(Arena *arena, OverlayFiles *overlay, const Documents *documents);

#endif
