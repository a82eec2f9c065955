#include "emit/depfile.h"

static bool add_path(Job *job, Buffer *out, const char *path) {
    if (strpbrk(path, "\r\n")) {
        report_error(job, NOWHERE, "a depfile cannot hold '%s', which has a line end in it", path);
        return false;
    }
    for (; *path; path++) {
        buffer_add(out, *path == '$' ? "$" : strchr(" #", *path) ? "\\" : "");
        buffer_add_char(out, *path);
    }
    return true;
}

bool emit_depfile(Job *job, Buffer *out, const Syntax *syntax, const Output *outputs,
                  size_t count) {
    SourceFile *const *files = job->sources.files.items;
    bool is_sound = true;
    for (size_t i = 0; i < count && is_sound; i++) {
        is_sound = add_path(job, out, outputs[i].path);
        buffer_add(out, i + 1 < count ? " " : ":");
    }
    for (size_t i = syntax->first_file; i < job->sources.files.count && is_sound; i++) {
        buffer_add(out, " \\\n  ");
        is_sound = add_path(job, out, files[i]->path);
    }
    buffer_add_char(out, '\n');
    /* With an empty rule for each, Make carries on after an included file has been deleted. */
    for (size_t i = syntax->first_file + 1; i < job->sources.files.count && is_sound; i++) {
        is_sound = add_path(job, out, files[i]->path);
        buffer_add(out, ":\n");
    }
    return is_sound;
}
