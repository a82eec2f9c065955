/* Writes the depfile, a Make rule that lists the rule files behind the outputs. Make, Ninja and
 * CMake all read it, so it keeps to the escapes that they share, and has no comment. */
#include "emit/c/depfile.h"

#include "host/files.h"

/* What a path has that no escape covers, or NULL. In Make, ';' would begin a command. */
static const char *path_fault(const char *path) {
    size_t length = strlen(path);
    if (strpbrk(path, "\r\n")) {
        return "a line end";
    }
    if (strpbrk(path, "\t\v\f")) {
        return "a tab or a form feed";
    }
    if (strpbrk(path, ";|")) {
        return "a ';' or a '|'";
    }
    bool escapes_separator = length > 0 && path[length - 1] == '\\';
    bool escapes_escape = strstr(path, "\\ ") || strstr(path, "\\#") || strstr(path, "\\:");
    return !is_path_separator('\\') && (escapes_separator || escapes_escape)
               ? "a backslash that would read as an escape"
               : NULL;
}

/* Ninja does not take ./game.c for its output game.c. */
static const char *without_dot_folders(const char *path) {
    while (path[0] == '.' && path[1] != ':' && is_path_separator(path[1])) {
        for (path++; is_path_separator(*path);) {
            path++;
        }
    }
    return path;
}

static bool add_path(Job *job, Buffer *out, const char *path) {
    const char *fault = path_fault(path);
    if (fault) {
        report_error(job, "depfile-path", NOWHERE, "a depfile cannot hold '%s', which has %s in it",
                     path, fault);
        return false;
    }
    for (path = without_dot_folders(path); *path; path++) {
        bool is_plain_colon = *path == ':' && !is_path_separator(':');
        buffer_add(out, *path == '$' ? "$" : strchr(" #", *path) || is_plain_colon ? "\\" : "");
        buffer_add_char(out, (char)(*path == '\\' && is_path_separator('\\') ? '/' : *path));
    }
    return true;
}

/* At the start of a line, Make would take some names for an assignment, a pattern rule, or a
 * special target such as .IGNORE. */
static bool can_be_a_target(const char *path) {
    path = without_dot_folders(path);
    bool is_special = path[0] == '.' && path[1] >= 'A' && path[1] <= 'Z';
    return !is_special && !strpbrk(path, "=%");
}

bool emit_depfile(Job *job, Buffer *out, const Output *outputs, size_t count) {
    LIST(const char *) paths = {0};
    for (size_t i = 0; i < job->sources.files.count; i++) {
        if (job->sources.files.items[i]->holds_rules) {
            LIST_ADD(job->arena, paths, job->sources.files.items[i]->path);
        }
    }
    bool is_sound = true;
    for (size_t i = 0; i < count && is_sound; i++) {
        is_sound = add_path(job, out, outputs[i].path);
        buffer_add(out, i + 1 < count ? " " : ":");
    }
    for (size_t i = 0; i < paths.count && is_sound; i++) {
        buffer_add(out, " \\\n  ");
        is_sound = add_path(job, out, paths.items[i]);
    }
    buffer_add_char(out, '\n');
    /* With an empty rule for each, Make carries on after an included file has been deleted. */
    for (size_t i = 1; i < paths.count && is_sound; i++) {
        if (can_be_a_target(paths.items[i])) {
            is_sound = add_path(job, out, paths.items[i]);
            buffer_add(out, ": \n"); /* CMake 3.21 and 3.22 fail without the space */
        }
    }
    return is_sound;
}

static bool ends_with(Text text, Text end) {
    return text.length >= end.length &&
           memcmp(text.bytes + text.length - end.length, end.bytes, end.length) == 0;
}

/* The next line, without the backslash that continues it. */
static Text take_line(Text *rest) {
    Text line = text_split(rest, '\n');
    line.length -= ends_with(line, text_of("\r")) ? 1 : 0;
    line.length -= ends_with(line, text_of(" \\")) ? 2 : 0;
    return line;
}

/* A compiler's depfile has prerequisites on its first line, and a makefile has recipes. */
bool is_our_depfile(Text opening, Text contents) {
    bool has_recipe = memchr(opening.bytes, '\t', opening.length) != NULL;
    Text targets = take_line(&opening);
    Text rule_file = take_line(&opening);
    bool has_same_targets = text_equals_folded(targets, take_line(&contents));
    bool has_same_rules = text_equals_folded(rule_file, take_line(&contents));
    return !has_recipe && ends_with(targets, text_of(":")) &&
           (has_same_targets || has_same_rules || ends_with(rule_file, text_of(".layers")));
}
