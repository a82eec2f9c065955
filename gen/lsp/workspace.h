/* All that the server knows: the open files, and the rule files that they are compiled as part of.
 */
#ifndef LSP_WORKSPACE_H
#define LSP_WORKSPACE_H

#include "lsp/analysis.h"

/* An outermost rule file that some open file belongs to. */
typedef struct {
    Analysis *current;
    Analysis *last_solved; /* while `current` has no solution: an earlier one that had; or NULL */
    bool is_stale;
} Unit;

/* A file whose diagnostics may have changed. */
typedef struct {
    const char *key, *uri;
} TouchedFile;

typedef LIST(TouchedFile) TouchedFiles;

/* Start one with workspace_new. Between messages, its memory depends only on what is open. */
typedef struct {
    Arena *arena;
    LIST(const char *) folders;
    Documents documents;
    Arena *survey_arena;
    IncludeLinks saved_includes;
    LIST(Unit) units;
    LIST(Arena *) spare;
    bool needs_survey, needs_update;
} Workspace;

Workspace workspace_new(Arena *arena);

/* The text of one open file has changed. */
void note_edit(Workspace *workspace, const Document *document);
/* Any file may have changed. A survey, of who includes what, is costly in a large project. */
void note_other_change(Workspace *workspace, bool needs_survey);

/* Compiles what those calls have made stale. The list is in `scratch`. */
TouchedFiles update_workspace(Workspace *workspace, Arena *scratch);

/* The unit of an open file, after update_workspace: its own if it has one. NULL if an error kept
 * every unit from reading it. */
Unit *unit_of(const Workspace *workspace, const char *key);

/* The editor's own spelling, if the file is open. */
const char *uri_of_file(Arena *arena, const Workspace *workspace, NamedFile file);

#endif
