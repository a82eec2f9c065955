/* A libFuzzer target over what an editor does with a rule file: formatting, pinning, the outline,
 * completion and references. No other file can be read. */
#include "compile/compile.h"
#include "emit/json/json.h"
#include "format/format.h"
#include "format/outline.h"
#include "format/pins.h"
#include "host/overlay.h"
#include "model/references.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* More would only make a run slow. */
enum { MOST_LAYERS = 64 };

static void require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static int find_nothing(Host *host, const char *path, FileInfo *info) {
    (void)host;
    (void)path;
    (void)info;
    return ENOENT;
}

static Job *job_with(Arena *arena, Text text) {
    OverlayFile *file = NEW(arena, OverlayFile);
    *file = (OverlayFile){"main.layers", text};
    Job *job = NEW(arena, Job);
    *job = job_start(overlay_arena(arena, file, 1));
    return job;
}

static const Solution *solved(Arena *arena, Text text) {
    CompileRequest request = {"main.layers", .skips_expectations = true};
    return compile_in_job(job_with(arena, text), request).solution;
}

static Text json_of(Arena *arena, const Solution *solution) {
    Buffer json = {.arena = arena};
    write_json(&json, solution);
    return buffer_text(&json);
}

static void try_questions(Arena *arena, const Model *model, bool has_errors) {
    const SourceFile *file = model->files[0].source;
    Outline outline = file_outline(arena, file);
    for (size_t i = 0; i < outline.count; i++) {
        OutlineItem item = outline.items[i];
        require(item.whole.start <= item.name.start &&
                    span_end(item.name).start <= span_end(item.whole).start,
                "an outline's item holds its name");
    }
    choices_at(arena, file, file->start + (uint32_t)file->text.length / 2);
    References references = list_references(arena, model);
    for (size_t i = 0; i < references.count; i++) {
        Text name = span_text(model->sources, references.items[i].at);
        Text declared =
            span_text(model->sources, symbol_entity(model, references.items[i].symbol)->at);
        require(has_errors || (name.length >= declared.length &&
                               text_equals_folded(declared, (Text){name.bytes, declared.length})),
                "a reference begins with the name that was declared");
    }
}

static void try_pinning(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    Map numbers = unpinned_numbers(arena, model, &(size_t){0});
    Text pinned = add_pins(arena, model->files[0].source, &numbers);
    const Solution *after = solved(arena, pinned);
    require(after && after->fingerprint == solution->fingerprint, "pins keep the fingerprint");
}

static void try_editing(Arena *arena, Text input) {
    Job *job = job_with(arena, input);
    const Model *model = build_model(job, "main.layers", NULL);
    if (!model) {
        return;
    }
    try_questions(arena, model, job_failed(job));
    const SourceFile *file = model->files[0].source;
    Text once;
    Text twice;
    if (!format_file(job, file, &once)) {
        return;
    }
    require(format_file(job, sources_add(&job->sources, "", once), &twice), "the result parses");
    require(texts_are_equal(once, twice), "formatting settles in one run");
    const Solution *before = model->layer_count <= MOST_LAYERS ? solved(arena, file->text) : NULL;
    if (before) {
        const Solution *after = solved(arena, once);
        require(after && texts_are_equal(json_of(arena, before), json_of(arena, after)),
                "formatting keeps the JSON");
        try_pinning(arena, before);
    }
}

typedef struct {
    Arena arena;
    Text input;
} Run;

static void run_input(void *context) {
    Run *run = context;
    try_editing(&run->arena, run->input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Host host = {.resize = system_host().resize, .inspect = find_nothing};
    Run run = {{.host = &host}, {(const char *)data, size}};
    require(arena_try(&run.arena, run_input, &run), "there is enough memory");
    arena_free(&run.arena);
    return 0;
}
