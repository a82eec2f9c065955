/* `layerc pin`. */
#include "cli/command.h"

#include "base/unicode.h"
#include "format/pins.h"
#include "host/files.h"
#include "host/outputs.h"
#include "model/references.h"

/* What becomes of one rule file. */
typedef struct {
    Output output;
    FileInfo info;
    const char *root; /* the operand whose numbers it gets */
    size_t new_pins;
} PinnedFile;

typedef LIST(PinnedFile) PinnedFiles;

static void add_file(Job *job, PinnedFiles *files, const RuleFile *file, PinnedFile pinned) {
    int error = job->host->inspect(job->host, pinned.output.path, &pinned.info);
    if (error || pinned.info.kind != FILE_REGULAR) {
        report_error(job, "cannot-write", NOWHERE, "cannot write '%s': %s", pinned.output.path,
                     error ? strerror(error) : "it is not a regular file");
        return;
    }
    for (size_t i = 0; i < files->count; i++) {
        const PinnedFile *earlier = &files->items[i];
        if (!is_same_file(&earlier->info, &pinned.info)) {
            continue;
        }
        if (!texts_are_equal(earlier->output.contents, pinned.output.contents)) {
            report_error(job, "number-taken", file->included_at,
                         "'%s' has other numbers in '%s' than in '%s', so one of them would change",
                         pinned.output.path, pinned.root, earlier->root);
            report_advice(job, "include it first in both, or pin it by hand");
        }
        return;
    }
    LIST_ADD(job->arena, *files, pinned);
}

static void pin_model(Job *job, const Model *model, PinnedFiles *files) {
    size_t *unpinned = NEW_ARRAY(job->arena, size_t, model->file_count);
    Map numbers = unpinned_numbers(job->arena, model, unpinned);
    for (size_t i = 0; i < model->file_count; i++) {
        const SourceFile *source = model->files[i].source;
        if (unpinned[i] > 0) {
            Text text = add_pins(job->arena, source, &numbers);
            Output output = {.path = source->path,
                             .contents = encode_text(job->arena, text, source->encoding),
                             .is_edit = true};
            add_file(job, files, &model->files[i],
                     (PinnedFile){output, .root = root_path(model), .new_pins = unpinned[i]});
        }
    }
}

static Status run_pin(Invocation *call) {
    Job *job = call->job;
    PinnedFiles files = {0};
    for (size_t i = 0; i < call->operands.count; i++) {
        Compiled compiled;
        if (!compile_rules(call, call->operands.items[i], &compiled)) {
            return STATUS_FAILED;
        }
        pin_model(job, compiled.model, &files);
    }
    bool only_checks = has_option(call, "--check");
    Output *outputs = NEW_ARRAY(job->arena, Output, files.count);
    for (size_t i = 0; i < files.count; i++) {
        const PinnedFile *file = &files.items[i];
        outputs[i] = file->output;
        add_printable(call->out, text_of(file->output.path));
        buffer_format(call->out, ": %zu id%s %s\n", file->new_pins, file->new_pins == 1 ? "" : "s",
                      only_checks ? "not pinned" : "pinned");
    }
    if (job_failed(job) || !(only_checks || write_outputs(job, outputs, files.count))) {
        call->out->length = 0;
        return STATUS_FAILED;
    }
    return only_checks && files.count > 0 ? STATUS_FAILED : STATUS_OK;
}

static const Option options[] = {
    {.name = "--check", .help = "change nothing, and fail if something has no pin"},
    {0},
};

const Command pin_command = {
    .name = "pin",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "write its number onto every layer, group and shape",
    .details = "Included files are pinned too. If several rule files include one, name them all.\n",
    .options = options,
    .run = run_pin,
};
