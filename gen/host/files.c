/* Reads files through the host, and takes paths apart without touching the disk. */
#include "host/files.h"

#include <errno.h>
#include <stdlib.h>

enum { READ_BYTES = 4096 };

static int read_all(Host *host, int file, size_t limit, Buffer *into) {
    for (size_t got = 1; got > 0; into->length += got) {
        if (into->length > limit) {
            return EFBIG;
        }
        if (!buffer_try_reserve(into, READ_BYTES)) {
            return ENOMEM;
        }
        size_t room = into->capacity - into->length - 1;
        int error = host->read(host, file, into->bytes + into->length, room, &got);
        if (error) {
            return error;
        }
    }
    return 0;
}

int read_file(Arena *arena, const char *path, size_t limit, Text *contents) {
    Host *host = arena->host;
    int file = 0;
    int error = host->open(host, path, OPEN_READ, &file);
    if (error) {
        return error;
    }
    Buffer buffer = {.arena = arena};
    error = read_all(host, file, limit, &buffer);
    int close_error = host->close(host, file);
    if (error || close_error) {
        return error ? error : close_error;
    }
    *contents = buffer_text(&buffer);
    return 0;
}

int read_standard_input(Arena *arena, size_t limit, Text *contents) {
    Buffer buffer = {.arena = arena};
    int error = read_all(arena->host, HOST_STDIN, limit, &buffer);
    if (!error) {
        *contents = buffer_text(&buffer);
    }
    return error;
}

int read_opening(Arena *arena, const char *path, size_t size, Text *opening) {
    Host *host = arena->host;
    char *bytes = NEW_ARRAY(arena, char, size);
    int file = 0;
    int error = host->open(host, path, OPEN_READ, &file);
    if (error) {
        return error;
    }
    size_t length = 0;
    for (size_t got = 1; got > 0 && length < size && !error; length += got) {
        error = host->read(host, file, bytes + length, size - length, &got);
    }
    int close_error = host->close(host, file);
    if (error || close_error) {
        return error ? error : close_error;
    }
    *opening = (Text){bytes, length};
    return 0;
}

int compare_file(Host *host, const char *path, Text contents, bool *is_equal) {
    int file = 0;
    int error = host->open(host, path, OPEN_READ, &file);
    if (error) {
        return error;
    }
    size_t matched = 0;
    *is_equal = true;
    for (size_t got = 1; got > 0 && *is_equal && !error; matched += got) {
        char piece[READ_BYTES];
        error = host->read(host, file, piece, sizeof piece, &got);
        *is_equal = !error && got <= contents.length - matched &&
                    memcmp(piece, contents.bytes + matched, got) == 0;
    }
    *is_equal = *is_equal && matched == contents.length;
    int close_error = host->close(host, file);
    return error ? error : close_error;
}

static void note_name(void *context, const char *name, bool is_folder) {
    (void)is_folder;
    Buffer *all = context;
    if (!buffer_try_reserve(all, strlen(name) + 1)) {
        all->error = ENOMEM;
    } else if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
        buffer_add_text(all, (Text){name, strlen(name) + 1});
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int list_folder(Arena *arena, const char *path, FileNames *names) {
    Buffer all = {.arena = arena};
    int error = arena->host->list(arena->host, path, note_name, &all);
    *names = (FileNames){0};
    for (Text rest = buffer_text(&all); rest.length > 0;) {
        LIST_ADD(arena, *names, text_split(&rest, '\0').bytes);
    }
    if (names->count > 1) {
        qsort((void *)names->items, names->count, sizeof *names->items, compare_names);
    }
    return error ? error : all.error;
}

bool is_path_separator(char c) {
#ifdef _WIN32
    return c == '/' || c == '\\' || c == ':';
#else
    return c == '/';
#endif
}

const char *path_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_path_separator(name[-1])) {
        name--;
    }
    return name;
}

static bool is_absolute(const char *path) {
    bool has_drive = path[0] != '\0' && path[1] == ':' && is_path_separator(':');
    return has_drive || is_path_separator(path[0]);
}

const char *path_join(Arena *arena, Text directory, const char *path) {
    if (directory.length == 0 || is_absolute(path)) {
        return path;
    }
    const char *separator = is_path_separator(directory.bytes[directory.length - 1]) ? "" : "/";
    return arena_format(arena, "%.*s%s%s", TEXT_ARGS(directory), separator, path);
}

char *tidy_path(char *path) {
    char *fixed = path + strspn(path, "/"); /* no `..` takes away what is before this */
    char *end = fixed;
    for (Text rest = text_of(fixed); rest.length > 0;) {
        Text step = text_split(&rest, '/');
        bool is_up = texts_are_equal(step, text_of(".."));
        if (is_up && end > fixed) {
            while (end > fixed && *--end != '/') {
            }
        } else if (step.length > 0 && !texts_are_equal(step, text_of("."))) {
            if (end > path && end[-1] != '/') {
                *end++ = '/';
            }
            end = (char *)memmove(end, step.bytes, step.length) + step.length;
            fixed = is_up ? end : fixed;
        }
    }
    *end = '\0';
    return path;
}

Text path_directory(const char *path) {
    return (Text){path, (size_t)(path_file_name(path) - path)};
}

const char *path_from_root(const char *root, const char *path) {
    Text folder = path_directory(root);
    if (strncmp(path, folder.bytes, folder.length) == 0) {
        path += folder.length;
    }
    return is_path_separator(path[0]) || (path[0] != '\0' && path[1] == ':') ? path_file_name(path)
                                                                             : path;
}
