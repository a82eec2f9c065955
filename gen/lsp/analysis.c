/* Compiles on a host that shows the unsaved text. */
#include "lsp/analysis.h"

#include "emit/c/emission.h"
#include "lsp/uri.h"

enum { MOST_DIAGNOSTICS = 50 };

Analysis *analyse(Arena *arena, NamedFile root, OverlayFiles overlay) {
    Analysis *analysis = NEW(arena, Analysis);
    *analysis =
        (Analysis){arena,
                   {arena_format(arena, "%s", root.path), arena_format(arena, "%s", root.key)},
                   .job = job_start(overlay_arena(arena, overlay.items, overlay.count))};
    Job *job = &analysis->job;
    job->diagnostics.most_kept = MOST_DIAGNOSTICS;
    analysis->compiled = compile_in_job(job, (CompileRequest){.path = analysis->root.path});
    if (analysis->compiled.is_sound) {
        check_c_names(job, analysis->compiled.model);
    }
    analysis->keys = NEW_ARRAY(arena, const char *, job->sources.files.count);
    for (size_t i = 0; i < job->sources.files.count; i++) {
        analysis->keys[i] =
            i == 0 ? analysis->root.key : file_key(arena, job->sources.files.items[i]->path);
    }
    return analysis;
}

const SourceFile *source_with_key(const Analysis *analysis, const char *key) {
    for (size_t i = 0; i < analysis->job.sources.files.count; i++) {
        if (strcmp(analysis->keys[i], key) == 0) {
            return analysis->job.sources.files.items[i];
        }
    }
    return NULL;
}

NamedFile file_of_place(const Analysis *analysis, Span at) {
    const Sources *sources = &analysis->job.sources;
    size_t i = sources->files.count - 1;
    while (i > 0 && sources->files.items[i]->start > at.start) {
        i--;
    }
    return (NamedFile){sources->files.items[i]->path, analysis->keys[i]};
}

References references_of(Analysis *analysis) {
    if (analysis->references.count == 0 && analysis->compiled.model) {
        analysis->references = list_references(analysis->arena, analysis->compiled.model);
    }
    return analysis->references;
}
