/* Decides whose file lies at an output's path: layerc's, another rule file's, or the user's. */
#include "host/ownership.h"

#include "host/files.h"
#include "host/signature.h"

#include <errno.h>

/* Enough for the first lines of a depfile, which hold a path for each output. */
enum { OPENING_BYTES = 16 * 1024 };

/* It is empty if no regular file is there: a pipe or a device is written to and not replaced. */
static Text opening_of(Job *job, const char *path) {
    FileInfo info;
    Text opening = text_of("");
    if (job->host->inspect(job->host, path, &info) != 0 || info.kind != FILE_REGULAR) {
        return opening;
    }
    int error = read_opening(job->arena, path, OPENING_BYTES, &opening);
    if (error && error != ENOENT) { /* another run may have it aside for a moment */
        report_error(job, "cannot-read", NOWHERE, "cannot read '%s' to see who wrote it: %s", path,
                     strerror(error));
    }
    return opening;
}

/* An empty file holds nothing to lose, and is what mktemp or a shell's '>' leaves for us. */
bool is_users_file(Job *job, Output output) {
    Text opening = opening_of(job, output.path);
    return opening.length > 0 && !has_signature(opening) &&
           !(output.recognise && output.recognise(opening, output.contents));
}

static bool is_rule_file(Job *job, const char *path) {
    FileInfo target;
    bool exists = job->host->inspect(job->host, path, &target) == 0;
    for (size_t i = 0; i < job->sources.files.count && exists; i++) {
        const SourceFile *file = job->sources.files.items[i];
        FileInfo info;
        if (file->holds_rules && job->host->inspect(job->host, file->path, &info) == 0 &&
            is_same_file(&info, &target)) {
            return true;
        }
    }
    return false;
}

void refuse_users_file(Job *job, Output output) {
    if (output.is_edit) {
        return;
    }
    if (is_rule_file(job, output.path)) {
        report_error(job, "cannot-write", NOWHERE, "cannot write '%s': it is one of the rule files",
                     output.path);
    } else if (is_users_file(job, output)) {
        report_error(job, "foreign-file", NOWHERE,
                     "will not replace '%s', which layerc did not write", output.path);
        report_advice(job, "%s; or delete the file if you no longer need it",
                      output.advice ? output.advice : "choose another path");
    }
}

void warn_of_other_rule_file(Job *job, const Output *outputs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Text ours = signed_rule_file(outputs[i].contents);
        Text theirs = ours.length > 0 ? signed_rule_file(opening_of(job, outputs[i].path)) : ours;
        if (theirs.length > 0 && !text_equals_folded(ours, theirs)) {
            report_strict_warning(job, "output-of-other-rules", NOWHERE,
                                  "'%s' was compiled from %.*s, and %.*s replaces it",
                                  outputs[i].path, TEXT_ARGS(theirs), TEXT_ARGS(ours));
            report_advice(job, "to keep both, %s; otherwise delete the old output first",
                          outputs[i].advice ? outputs[i].advice : "choose another path");
            return;
        }
    }
}
