/* A Host whose files are in memory, and the promises that every command keeps. */
#include "sandbox.h"

#include "base/unicode.h"
#include "cli/driver.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_FILE = 3, MAX_STDERR_BYTES = 20000 };

void require(const Sandbox *sandbox, bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n%.*s", promise, (int)sandbox->err.length,
                sandbox->err.length > 0 ? sandbox->err.bytes : "");
        abort();
    }
}

static SandboxFile *find(Host *host, const char *path) {
    Sandbox *sandbox = (Sandbox *)host;
    for (size_t i = 0; i < SANDBOX_FILES; i++) {
        if (strcmp(sandbox->files[i].path, path) == 0) {
            return &sandbox->files[i];
        }
    }
    return NULL;
}

void sandbox_put(Sandbox *sandbox, const char *path, Text contents) {
    SandboxFile *file = find(&sandbox->host, path);
    file = file ? file : find(&sandbox->host, "");
    require(sandbox, file != NULL, "temporary files do not pile up");
    snprintf(file->path, sizeof file->path, "%s", path);
    file->contents = (Buffer){.arena = &sandbox->arena};
    buffer_add_text(&file->contents, contents);
}

static int memory_open(Host *host, const char *path, OpenMode mode, int *file) {
    Sandbox *sandbox = (Sandbox *)host;
    if (mode != OPEN_READ) {
        sandbox_put(sandbox, path, text_of(""));
        sandbox->changes++;
    }
    const SandboxFile *found = find(host, path);
    *file = found ? FIRST_FILE + (int)(found - sandbox->files) : 0;
    sandbox->read_offset = 0;
    return found ? 0 : ENOENT;
}

static int memory_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    Sandbox *sandbox = (Sandbox *)host;
    Text text = buffer_text(&sandbox->files[file - FIRST_FILE].contents);
    size_t left = text.length - sandbox->read_offset;
    *got = left < size ? left : size;
    memcpy(bytes, text.bytes + sandbox->read_offset, *got);
    sandbox->read_offset += *got;
    return 0;
}

static int memory_write(Host *host, int file, const void *bytes, size_t size) {
    Sandbox *sandbox = (Sandbox *)host;
    Buffer *to = file == HOST_STDOUT   ? &sandbox->out
                 : file == HOST_STDERR ? &sandbox->err
                                       : &sandbox->files[file - FIRST_FILE].contents;
    buffer_add_text(to, (Text){bytes, size});
    return 0;
}

static int memory_close(Host *host, int file) {
    (void)host;
    (void)file;
    return 0;
}

static int memory_inspect(Host *host, const char *path, FileInfo *info) {
    bool is_folder = strcmp(path, "p") == 0;
    const SandboxFile *file = find(host, path);
    *info = (FileInfo){.kind = is_folder ? FILE_DIRECTORY : FILE_REGULAR,
                       .identity = {(uintptr_t)file, 0}};
    return is_folder || file ? 0 : ENOENT;
}

static int memory_list(Host *host, const char *path, FolderVisitor *visit, void *context) {
    const Sandbox *sandbox = (const Sandbox *)host;
    if (strcmp(path, "p") != 0) {
        return ENOENT;
    }
    for (size_t i = 0; i < SANDBOX_FILES; i++) {
        if (strncmp(sandbox->files[i].path, "p/", 2) == 0) {
            visit(context, sandbox->files[i].path + 2, false);
        }
    }
    return 0;
}

static int memory_resolve(Host *host, const char *path, char *resolved) {
    (void)host;
    snprintf(resolved, HOST_PATH_BYTES, "%s", path);
    return 0;
}

static int memory_set_permissions(Host *host, const char *path, unsigned permissions) {
    (void)permissions;
    return find(host, path) ? 0 : ENOENT;
}

static int memory_link(Host *host, const char *from, const char *to) {
    SandboxFile *file = find(host, from);
    if (file) {
        sandbox_put((Sandbox *)host, to, buffer_text(&file->contents));
    }
    return file ? 0 : ENOENT;
}

static int memory_remove(Host *host, const char *path) {
    SandboxFile *file = find(host, path);
    if (file) {
        file->path[0] = '\0';
    }
    return file ? 0 : ENOENT;
}

static int memory_rename(Host *host, const char *from, const char *to) {
    int error = memory_link(host, from, to);
    return error ? error : memory_remove(host, from);
}

static unsigned no_terminal(Host *host, int file) {
    (void)host;
    (void)file;
    return 0;
}

Text take_part(Text *input) {
    Text part = *input;
    *input = text_of("");
    for (size_t i = 0; i + 5 <= part.length; i++) {
        if (memcmp(part.bytes + i, "\n~~~\n", 5) == 0) {
            *input = (Text){part.bytes + i + 5, part.length - i - 5};
            return (Text){part.bytes, i + 1};
        }
    }
    return part;
}

void sandbox_open(Sandbox *sandbox) {
    *sandbox = (Sandbox){.real = system_host()};
    sandbox->arena = (Arena){.host = &sandbox->real, .exhausted = &sandbox->exhausted};
    sandbox->out = sandbox->err = (Buffer){.arena = &sandbox->arena};
    sandbox->host = (Host){.resize = sandbox->real.resize,
                           .open = memory_open,
                           .read = memory_read,
                           .write = memory_write,
                           .close = memory_close,
                           .inspect = memory_inspect,
                           .resolve = memory_resolve,
                           .set_permissions = memory_set_permissions,
                           .rename = memory_rename,
                           .link = memory_link,
                           .remove = memory_remove,
                           .list = memory_list,
                           .terminal_columns = no_terminal,
                           .environment = sandbox->real.environment};
}

void sandbox_close(Sandbox *sandbox) {
    arena_free(&sandbox->arena);
}

bool sandbox_run(Sandbox *sandbox, const char *const *words) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    sandbox->out.length = sandbox->err.length = sandbox->changes = 0;
    int status = run_layerc(&sandbox->host, count, words);
    const char *err = buffer_string(&sandbox->err);
    require(sandbox, status == 0 || status == 1, "no input is bad usage");
    require(sandbox, status == 0 || sandbox->changes == 0, "a failure writes no file");
    require(sandbox, status == 0 || strstr(err, "error: "), "a failure says why");
    require(sandbox, strcmp(err, "layerc: error: out of memory\n") != 0, "memory is plentiful");
    require(sandbox, sandbox->err.length <= MAX_STDERR_BYTES, "diagnostics are capped");
    require(sandbox,
            utf8_is_valid(buffer_text(&sandbox->err)) && utf8_is_valid(buffer_text(&sandbox->out)),
            "all output is UTF-8");
    return status == 0;
}
