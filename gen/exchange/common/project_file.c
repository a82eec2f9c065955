/* The checks that come before any parser, and the splicing that comes after. */
#include "exchange/common/project_file.h"

#include "host/files.h"

#include <errno.h>
#include <stdlib.h>

void report_fault(Job *job, Fault fault) {
    report_error(job, "bad-project", fault.at, "%s", fault.cause);
    report_advice(job, "%s", fault.cure);
}

bool path_holds(const Job *job, const char *path, FileKind kind) {
    FileInfo info;
    return job->host->inspect(job->host, path, &info) == 0 && info.kind == kind;
}

bool require_folder(Job *job, const char *path, const char *cure, Fault *fault) {
    FileInfo info;
    int error = job->host->inspect(job->host, path, &info);
    if (error) {
        return fail(fault, NOWHERE,
                    arena_format(job->arena, "cannot open '%s': %s", path, strerror(error)), cure);
    }
    return info.kind == FILE_DIRECTORY ||
           fail(fault, NOWHERE, arena_format(job->arena, "'%s' is not a folder", path), cure);
}

static bool load(Arena *arena, const char *path, const ProjectFileKind *kind, Text *bytes,
                 Fault *fault) {
    FileInfo info;
    if (arena->host->inspect(arena->host, path, &info) == 0 && info.kind != FILE_REGULAR) {
        return fail(fault, NOWHERE, arena_format(arena, "'%s' is not a plain file", path),
                    RESTORE_IT);
    }
    int error = read_file(arena, path, (size_t)kind->most_mebibytes << 20, bytes);
    switch (error) {
    case 0:
        return true;
    case ENOMEM:
        arena_give_up(arena);
    case ENOENT:
        return fail(fault, NOWHERE, arena_format(arena, "'%s' is missing", path), kind->if_missing);
    case EFBIG:
        return fail(
            fault, NOWHERE,
            arena_format(arena, "'%s' is past the limit of %u MiB", path, kind->most_mebibytes),
            "if it should not be so large, " RESTORE_IT);
    default:
        return fail(fault, NOWHERE,
                    arena_format(arena, "cannot read '%s': %s", path, strerror(error)),
                    "check its permissions, and that no other program has locked it");
    }
}

static bool begins(const char *bytes, const char *prefix) {
    return strncmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool check_is_text(Arena *arena, const ProjectFile *file, const ProjectFileKind *kind,
                          Fault *fault) {
    Text text = file->source->text;
    bool is_utf16 = file->encoding == ENCODING_UTF16_LE || file->encoding == ENCODING_UTF16_BE;
    const char *what = NULL;
    const char *cure = NULL;
    if (is_utf16 && !kind->may_be_utf16) {
        what = "UTF-16 text, which its engine does not read";
        cure = "save it as UTF-8";
    } else if (memchr(text.bytes, '\0', text.length)) {
        what = "binary, and only text can be read";
        cure = kind->if_binary ? kind->if_binary : RESTORE_IT;
    } else if (begins(text.bytes, "version https://git-lfs")) {
        what = "a Git LFS pointer, not the file itself";
        cure = "install Git LFS, and run 'git lfs pull'";
    }
    return !what ||
           fail(fault, NOWHERE, arena_format(arena, "'%s' is %s", file->source->path, what), cure);
}

/* The middle marker is not looked for: a row of '=' may underline a heading in a text value. */
static bool check_is_merged(const SourceFile *file, Fault *fault) {
    for (const char *line = file->text.bytes; *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        if ((begins(line, "<<<<<<<") || begins(line, ">>>>>>>")) &&
            (length == 7 || line[7] == ' ')) {
            Span at = {file->start + (uint32_t)(line - file->text.bytes), (uint32_t)length};
            return fail(fault, at, "this is a merge conflict marker",
                        "finish the merge first. If the conflict is in what layerc exports, keep "
                        "either side, and export the merged rule file over it");
        }
        line += length;
    }
    return true;
}

bool read_project_file(Job *job, const char *path, const ProjectFileKind *kind, ProjectFile *file,
                       Fault *fault) {
    Text bytes = {"", 0};
    if (!load(job->arena, path, kind, &bytes, fault)) {
        return false;
    }
    Text text = decode_text(job->arena, bytes, &file->encoding);
    const char *end = text.bytes + strcspn(text.bytes, "\r\n");
    file->line_end = end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    file->source = sources_add(&job->sources, path, text);
    return check_is_text(job->arena, file, kind, fault) && check_is_merged(file->source, fault);
}

void add_with_line_ends(Buffer *out, Text text, const char *line_end) {
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_text(out, text.bytes[i] == '\n' ? text_of(line_end) : (Text){text.bytes + i, 1});
    }
}

static int compare_replacements(const void *left, const void *right) {
    const Replacement *a = *(const Replacement *const *)left;
    const Replacement *b = *(const Replacement *const *)right;
    if (a->at.start != b->at.start) {
        return a->at.start < b->at.start ? -1 : 1;
    }
    if (a->at.length != b->at.length) {
        return a->at.length < b->at.length ? -1 : 1;
    }
    return (a > b) - (a < b);
}

Text replace_in_file(Arena *arena, const ProjectFile *file, const Replacements *replacements) {
    const Replacement **sorted = NEW_ARRAY(arena, const Replacement *, replacements->count + 1);
    for (size_t i = 0; i < replacements->count; i++) {
        sorted[i] = &replacements->items[i];
    }
    qsort((void *)sorted, replacements->count, sizeof *sorted, compare_replacements);
    Text old = file->source->text;
    Buffer out = {.arena = arena};
    size_t done = 0;
    for (size_t i = 0; i < replacements->count; i++) {
        size_t start = sorted[i]->at.start - file->source->start;
        buffer_add_text(&out, (Text){old.bytes + done, start - done});
        add_with_line_ends(&out, text_of(sorted[i]->text), file->line_end);
        done = start + sorted[i]->at.length;
    }
    buffer_add_text(&out, (Text){old.bytes + done, old.length - done});
    return encode_text(arena, buffer_text(&out), file->encoding);
}
