/* Keeps each open file's text, and edits it in place. */
#include "lsp/documents.h"

#include "lsp/uri.h"

Document *document_with_uri(const Documents *documents, const char *uri) {
    for (size_t i = 0; i < documents->open.count; i++) {
        if (strcmp(documents->open.items[i].uri, uri) == 0) {
            return &documents->open.items[i];
        }
    }
    return NULL;
}

Document *document_with_key(const Documents *documents, const char *key) {
    for (size_t i = 0; i < documents->open.count; i++) {
        if (strcmp(documents->open.items[i].key, key) == 0) {
            return &documents->open.items[i];
        }
    }
    return NULL;
}

Document *open_document(Documents *documents, const char *uri) {
    Document *known = document_with_uri(documents, uri);
    if (known) {
        return known;
    }
    Arena *arena = documents->spare.count > 0 ? documents->spare.items[--documents->spare.count]
                                              : arena_branch(documents->arena);
    const char *path = path_of_uri(arena, uri);
    Document document = {arena, arena_format(arena, "%s", uri), path, file_key(arena, path),
                         .text = {.arena = arena}};
    LIST_ADD(documents->arena, documents->open, document);
    return &documents->open.items[documents->open.count - 1];
}

void close_document(Documents *documents, Document *document) {
    arena_free(document->arena);
    LIST_ADD(documents->arena, documents->spare, document->arena);
    *document = documents->open.items[--documents->open.count];
}

void replace_text(Document *document, size_t start, size_t end, Text replacement) {
    Buffer *text = &document->text;
    if (!buffer_try_reserve(text, replacement.length)) {
        arena_give_up(text->arena);
    }
    memmove(text->bytes + start + replacement.length, text->bytes + end, text->length - end);
    memcpy(text->bytes + start, replacement.bytes, replacement.length);
    text->length = text->length - (end - start) + replacement.length;
}

void add_documents(Arena *arena, OverlayFiles *overlay, const Documents *documents) {
    for (size_t i = 0; i < documents->open.count; i++) {
        Document *document = &documents->open.items[i];
        LIST_ADD(arena, *overlay, (OverlayFile){document->path, buffer_text(&document->text)});
    }
}
