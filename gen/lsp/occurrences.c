/* Each outermost file is a program of its own, with its own indexes. What they have in common is
 * the place where a thing is declared, so that is what is looked for in each. */
#include "lsp/occurrences.h"

#include <stdlib.h>

IncludeLinks fresh_includes(const Request *request) {
    const Workspace *workspace = request->workspace;
    IncludeLinks saved = survey_includes(request->arena, workspace->folders.items,
                                         workspace->folders.count, &workspace->documents);
    return current_includes(request->arena, saved, &workspace->documents);
}

static Occurrence occurrence_at(const Analysis *analysis, Span at) {
    NamedFile file = file_of_place(analysis, at);
    return (Occurrence){analysis, at, file,
                        .offset = at.start - source_with_key(analysis, file.key)->start};
}

static void add_uses(Arena *arena, Occurrences *all, Analysis *analysis, Occurrence declaration) {
    const SourceFile *file = source_with_key(analysis, declaration.file.key);
    References references = references_of(analysis);
    for (size_t i = 0; i < references.count && file; i++) {
        Reference reference = references.items[i];
        Span declared = symbol_entity(analysis->compiled.model, reference.symbol)->at;
        if (declared.start == file->start + declaration.offset) {
            Occurrence use = occurrence_at(analysis, reference.at);
            use.is_declaration = reference.at.start == declared.start;
            LIST_ADD(arena, *all, use);
        }
    }
}

static int compare_occurrences(const void *a, const void *b) {
    const Occurrence *first = a;
    const Occurrence *second = b;
    int order = strcmp(first->file.key, second->file.key);
    return order != 0 ? order : (first->offset > second->offset) - (first->offset < second->offset);
}

static void sort_without_repeats(Occurrences *all) {
    size_t kept = 0;
    if (all->count > 0) {
        qsort(all->items, all->count, sizeof *all->items, compare_occurrences);
    }
    for (size_t i = 0; i < all->count; i++) {
        if (kept == 0 || compare_occurrences(&all->items[kept - 1], &all->items[i]) != 0) {
            all->items[kept++] = all->items[i];
        }
    }
    all->count = kept;
}

static Occurrence declaration_of(const Analysis *analysis, const Reference *reference) {
    return occurrence_at(analysis, symbol_entity(analysis->compiled.model, reference->symbol)->at);
}

Occurrences find_own_occurrences(const Request *request, const Reference *reference) {
    Analysis *own = request->unit->current;
    Occurrences all = {0};
    add_uses(request->arena, &all, own, declaration_of(own, reference));
    return all;
}

Occurrences find_occurrences(const Request *request, IncludeLinks links,
                             const Reference *reference) {
    Arena *arena = request->arena;
    const Analysis *own = request->unit->current;
    Occurrence declaration = declaration_of(own, reference);
    Occurrences all = find_own_occurrences(request, reference);
    NamedFiles roots = {0};
    add_roots(arena, &roots, links, declaration.file);
    OverlayFiles overlay = {0};
    add_documents(arena, &overlay, &request->workspace->documents);
    for (size_t i = 0; i < roots.count; i++) {
        if (strcmp(roots.items[i].key, own->root.key) != 0) {
            add_uses(arena, &all, analyse(arena, roots.items[i], overlay), declaration);
        }
    }
    sort_without_repeats(&all);
    return all;
}
