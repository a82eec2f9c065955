/* Chooses a unit for each open file, and compiles those that an edit has touched. */
#include "lsp/workspace.h"

#include "lsp/uri.h"

Workspace workspace_new(Arena *arena) {
    return (Workspace){arena, .documents = {.arena = arena}, .survey_arena = arena_branch(arena)};
}

void note_edit(Workspace *workspace, const Document *document) {
    for (size_t i = 0; i < workspace->units.count; i++) {
        Unit *unit = &workspace->units.items[i];
        const Model *model = unit->current->compiled.model;
        unit->is_stale |=
            !model || model->is_cut_short || source_with_key(unit->current, document->key);
    }
    workspace->needs_update = true;
}

void note_other_change(Workspace *workspace, bool needs_survey) {
    for (size_t i = 0; i < workspace->units.count; i++) {
        workspace->units.items[i].is_stale = true;
    }
    workspace->needs_survey |= needs_survey;
    workspace->needs_update = true;
}

const char *uri_of_file(Arena *arena, const Workspace *workspace, NamedFile file) {
    const Document *document = document_with_key(&workspace->documents, file.key);
    return document ? arena_format(arena, "%s", document->uri)
                    : uri_of_path(arena, strstr(file.path, "./") ? file.key : file.path);
}

/* Of several that include a file, one that is open is the one that the user is working on. */
static NamedFile choose_root(const Workspace *workspace, NamedFiles roots) {
    NamedFile best = roots.items[0];
    for (size_t i = 1; i < roots.count; i++) {
        bool is_open = document_with_key(&workspace->documents, roots.items[i].key);
        bool best_is_open = document_with_key(&workspace->documents, best.key);
        if (is_open != best_is_open ? is_open : strcmp(roots.items[i].key, best.key) < 0) {
            best = roots.items[i];
        }
    }
    return best;
}

static NamedFiles wanted_roots(const Workspace *workspace, Arena *scratch) {
    const Documents *documents = &workspace->documents;
    IncludeLinks links = current_includes(scratch, workspace->saved_includes, documents);
    NamedFiles wanted = {0};
    for (size_t i = 0; i < documents->open.count; i++) {
        const Document *document = &documents->open.items[i];
        NamedFiles roots = {0};
        add_roots(scratch, &roots, links, (NamedFile){document->path, document->key});
        add_roots(scratch, &wanted, (IncludeLinks){0}, choose_root(workspace, roots));
    }
    return wanted;
}

static void touch_files(const Workspace *workspace, Arena *scratch, TouchedFiles *touched,
                        const Analysis *analysis) {
    const Sources *sources = &analysis->job.sources;
    for (size_t i = 0; i == 0 || i < sources->files.count; i++) {
        NamedFile file =
            i == 0 ? analysis->root : (NamedFile){sources->files.items[i]->path, analysis->keys[i]};
        size_t known = 0;
        while (known < touched->count && strcmp(touched->items[known].key, file.key) != 0) {
            known++;
        }
        if (known == touched->count) {
            TouchedFile added = {arena_format(scratch, "%s", file.key),
                                 uri_of_file(scratch, workspace, file)};
            LIST_ADD(scratch, *touched, added);
        }
    }
}

static void discard(Workspace *workspace, const Analysis *analysis) {
    if (analysis) {
        Arena *arena = analysis->arena;
        arena_free(arena);
        LIST_ADD(workspace->arena, workspace->spare, arena);
    }
}

static void compile_unit(Workspace *workspace, Unit *unit, NamedFile root, OverlayFiles overlay) {
    if (unit->current && unit->current->compiled.solution) {
        unit->last_solved = unit->current;
    } else {
        discard(workspace, unit->current);
    }
    Arena *arena = workspace->spare.count > 0 ? workspace->spare.items[--workspace->spare.count]
                                              : arena_branch(workspace->arena);
    unit->current = analyse(arena, root, overlay);
    unit->is_stale = false;
    if (unit->current->compiled.solution) {
        discard(workspace, unit->last_solved);
        unit->last_solved = NULL;
    }
}

static Unit *unit_with_root(const Workspace *workspace, const char *key) {
    for (size_t i = 0; i < workspace->units.count; i++) {
        if (strcmp(workspace->units.items[i].current->root.key, key) == 0) {
            return &workspace->units.items[i];
        }
    }
    return NULL;
}

static void drop_unwanted_units(Workspace *workspace, Arena *scratch, TouchedFiles *touched,
                                NamedFiles wanted) {
    for (size_t i = workspace->units.count; i-- > 0;) {
        Unit *unit = &workspace->units.items[i];
        bool is_wanted = false;
        for (size_t j = 0; j < wanted.count; j++) {
            is_wanted |= strcmp(wanted.items[j].key, unit->current->root.key) == 0;
        }
        if (!is_wanted || unit->is_stale) {
            touch_files(workspace, scratch, touched, unit->current);
        }
        if (!is_wanted) {
            discard(workspace, unit->current);
            discard(workspace, unit->last_solved);
            *unit = workspace->units.items[--workspace->units.count];
        }
    }
}

TouchedFiles update_workspace(Workspace *workspace, Arena *scratch) {
    TouchedFiles touched = {0};
    if (workspace->needs_survey) {
        arena_free(workspace->survey_arena);
        workspace->saved_includes =
            survey_includes(workspace->survey_arena, workspace->folders.items,
                            workspace->folders.count, &workspace->documents);
    }
    if (!workspace->needs_update) {
        return touched;
    }
    workspace->needs_survey = workspace->needs_update = false;
    NamedFiles wanted = wanted_roots(workspace, scratch);
    drop_unwanted_units(workspace, scratch, &touched, wanted);
    OverlayFiles overlay = {0};
    add_documents(scratch, &overlay, &workspace->documents);
    for (size_t i = 0; i < wanted.count; i++) {
        Unit *unit = unit_with_root(workspace, wanted.items[i].key);
        if (!unit) {
            LIST_ADD(workspace->arena, workspace->units, (Unit){.is_stale = true});
            unit = &workspace->units.items[workspace->units.count - 1];
        }
        if (unit->is_stale) {
            compile_unit(workspace, unit, wanted.items[i], overlay);
            touch_files(workspace, scratch, &touched, unit->current);
        }
    }
    return touched;
}

Unit *unit_of(const Workspace *workspace, const char *key) {
    Unit *found = unit_with_root(workspace, key);
    for (size_t i = 0; i < workspace->units.count && !found; i++) {
        found = &workspace->units.items[i];
        found = source_with_key(found->current, key) ? found : NULL;
    }
    return found && source_with_key(found->current, key) ? found : NULL;
}
