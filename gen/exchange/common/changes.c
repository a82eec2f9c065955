/* Collects an export's differences and outputs. */
#include "exchange/common/changes.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "host/files.h"

PRINTF_LIKE(2, 0)
static void add_line(Buffer *list, const char *format, va_list arguments) {
    Buffer line = {.arena = list->arena};
    buffer_vformat(&line, format, arguments);
    add_printable(list, buffer_text(&line));
    buffer_add_char(list, '\n');
}

void add_difference(Changes *changes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&changes->differences, format, arguments);
    va_end(arguments);
    changes->difference_count++;
}

void add_leftover(Changes *changes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&changes->leftovers, format, arguments);
    va_end(arguments);
}

void change_project_file(Changes *changes, const ProjectFile *file,
                         const Replacements *replacements) {
    Arena *arena = changes->job->arena;
    if (replacements->count > 0) {
        Text contents = replace_in_file(arena, file, replacements);
        LIST_ADD(arena, changes->outputs,
                 (Output){.path = file->source->path, .contents = contents, .is_edit = true});
    }
}

/* Git may have checked a script out with CRLF, and an editor added a byte order mark. Neither is a
 * reason to call it stale. */
static Text in_form_of(Arena *arena, Text old_bytes, Text contents) {
    Encoding encoding = ENCODING_UTF8;
    Text old = decode_text(arena, old_bytes, &encoding);
    Buffer out = {.arena = arena};
    add_with_line_ends(&out, contents, strstr(old.bytes, "\r\n") ? "\r\n" : "\n");
    return encode_text(arena, buffer_text(&out), encoding);
}

void change_script(Changes *changes, const char *path, Text contents) {
    Job *job = changes->job;
    Text old = text_of("");
    int error = path_holds(job, path, FILE_REGULAR)
                    ? read_file(job->arena, path, MAX_TABLE_BYTES, &old)
                    : 0;
    if (error) {
        report_error(job, "cannot-read", NOWHERE, "cannot read '%s': %s", path, strerror(error));
        return;
    }
    Output script = {.path = path, .contents = in_form_of(job->arena, old, contents)};
    if (is_users_file(job, script)) {
        report_error(job, "foreign-file", NOWHERE,
                     "'%s' was not written by layerc, so it is not replaced", path);
        report_advice(job, "give --script another name, or delete that file");
    } else if (!output_is_current(job, script)) {
        add_difference(changes, "%s: missing or out of date", path);
        LIST_ADD(job->arena, changes->outputs, script);
    }
}
