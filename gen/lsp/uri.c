/* `file:` URIs, with Windows' drives and servers. */
#include "lsp/uri.h"

#include "host/files.h"

static bool has_drive(const char *path) {
    return is_path_separator(':') && path[0] != '\0' && path[1] == ':';
}

const char *path_of_uri(Arena *arena, const char *uri) {
    if (strncmp(uri, "file:", strlen("file:")) != 0) {
        return arena_format(arena, "%s", uri);
    }
    const char *rest = uri + strlen("file:");
    rest += strncmp(rest, "///", 3) == 0                                 ? strlen("//")
            : strncmp(rest, "//localhost/", strlen("//localhost/")) == 0 ? strlen("//localhost")
                                                                         : 0;
    Buffer path = {.arena = arena};
    for (; *rest; rest++) {
        if (*rest == '%' && hex_digit_value(rest[1]) < 16 && hex_digit_value(rest[2]) < 16) {
            buffer_add_char(&path,
                            (char)(hex_digit_value(rest[1]) * 16 + hex_digit_value(rest[2])));
            rest += 2;
        } else {
            buffer_add_char(&path, *rest);
        }
    }
    const char *decoded = buffer_string(&path);
    return decoded[0] == '/' && has_drive(decoded + 1) ? decoded + 1 : decoded;
}

const char *uri_of_path(Arena *arena, const char *path) {
    Buffer uri = {.arena = arena};
    bool has_server = is_path_separator(path[0]) && is_path_separator(path[1]);
    buffer_add(&uri, has_drive(path) ? "file:///" : has_server ? "file:" : "file://");
    for (; *path; path++) {
        if (is_name_character(*path) || strchr("-.~:", *path)) {
            buffer_add_char(&uri, *path);
        } else if (is_path_separator(*path)) {
            buffer_add_char(&uri, '/');
        } else {
            buffer_format(&uri, "%%%02X", (unsigned char)*path);
        }
    }
    return buffer_string(&uri);
}

const char *file_key(Arena *arena, const char *path) {
    char resolved[HOST_PATH_BYTES];
    path = arena->host->resolve(arena->host, path, resolved) == 0 ? resolved : path;
    return tidy_path(arena_copy_text(arena, path, strlen(path)));
}
