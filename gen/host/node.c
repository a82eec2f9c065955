/* The host for WebAssembly under Node.js. Each function hands its arguments to the one of the same
 * name in gen/npm/host.mjs, so paths, links and pipes behave as they do for any Node program.
 * Emscripten's own file system has no hard links, and drops output to a full pipe. */
#include "base/host.h"

#include <emscripten.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Numbers and addresses travel alike. The result is 0 or an errno value. */
/* clang-format off */
EM_JS(int, ask_node, (const char *name, const uintptr_t *arguments), {
    return Module["ask"](HEAPU8, name, arguments);
})
/* clang-format on */

#define ASK(name, ...) ask_node(name, (const uintptr_t[4]){__VA_ARGS__})
#define AT(pointer) ((uintptr_t)(pointer))

static void *node_resize(Host *host, void *block, size_t size) {
    (void)host;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static int node_open(Host *host, const char *path, OpenMode mode, int *file) {
    (void)host;
    return ASK("open", AT(path), mode, AT(file));
}

static int node_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    (void)host;
    *got = 0;
    return ASK("read", (uintptr_t)file, AT(bytes), size, AT(got));
}

static int node_write(Host *host, int file, const void *bytes, size_t size) {
    (void)host;
    return ASK("write", (uintptr_t)file, AT(bytes), size);
}

static int node_close(Host *host, int file) {
    (void)host;
    return ASK("close", (uintptr_t)file);
}

static int node_inspect(Host *host, const char *path, FileInfo *info) {
    (void)host;
    struct {
        int64_t kind, permissions, device, inode, age;
    } facts = {0};
    int error = ASK("inspect", AT(path), AT(&facts));
    *info = (FileInfo){.kind = (FileKind)facts.kind,
                       .permissions = (unsigned)facts.permissions,
                       .identity = {(uint64_t)facts.device, (uint64_t)facts.inode},
                       .age = facts.age};
    return error;
}

static int node_resolve(Host *host, const char *path, char *resolved) {
    (void)host;
    return ASK("resolve", AT(path), AT(resolved), HOST_PATH_BYTES);
}

static int node_set_permissions(Host *host, const char *path, unsigned permissions) {
    (void)host;
    return ASK("setPermissions", AT(path), permissions);
}

static int node_rename(Host *host, const char *from, const char *to) {
    (void)host;
    return ASK("rename", AT(from), AT(to));
}

static int node_link(Host *host, const char *from, const char *to) {
    (void)host;
    return ASK("link", AT(from), AT(to));
}

static int node_remove(Host *host, const char *path) {
    (void)host;
    return ASK("remove", AT(path));
}

static int node_make_directory(Host *host, const char *path) {
    (void)host;
    return ASK("makeDirectory", AT(path));
}

static int node_remove_directory(Host *host, const char *path) {
    (void)host;
    return ASK("removeDirectory", AT(path));
}

/* Each entry comes as "d" or "f", its name and a NUL. They are asked for until they fit. */
static int node_list(Host *host, const char *path, FolderVisitor *visit, void *context) {
    (void)host;
    char *entries = NULL;
    size_t size = HOST_PATH_BYTES;
    int error = 0;
    for (size_t room = 0; !error && size > room;) {
        free(entries);
        room = size;
        entries = malloc(room);
        error = entries ? ASK("list", AT(path), AT(entries), room, AT(&size)) : ENOMEM;
    }
    for (size_t at = 0; !error && at < size; at += strlen(entries + at) + 1) {
        visit(context, entries + at + 1, entries[at] == 'd');
    }
    free(entries);
    return error;
}

static void node_hold_interrupts(Host *host, bool is_held) {
    (void)host;
    ASK("holdInterrupts", is_held);
}

static unsigned node_terminal_columns(Host *host, int file) {
    (void)host;
    unsigned columns = 0;
    ASK("terminalColumns", (uintptr_t)file, AT(&columns));
    return columns;
}

/* Emscripten's environment is not Node's, but it serves to keep the value. */
static const char *node_environment(Host *host, const char *name) {
    (void)host;
    char value[HOST_PATH_BYTES];
    bool is_set = ASK("environment", AT(name), AT(value), sizeof value) == 0;
    return is_set && setenv(name, value, 1) == 0 ? getenv(name) : NULL;
}

Host system_host(void) {
    return (Host){
        .resize = node_resize,
        .chunk_bytes = (size_t)64 * 1024,
        .open = node_open,
        .read = node_read,
        .write = node_write,
        .close = node_close,
        .inspect = node_inspect,
        .resolve = node_resolve,
        .set_permissions = node_set_permissions,
        .rename = node_rename,
        .link = node_link,
        .remove = node_remove,
        .make_directory = node_make_directory,
        .remove_directory = node_remove_directory,
        .list = node_list,
        .hold_interrupts = node_hold_interrupts,
        .terminal_columns = node_terminal_columns,
        .environment = node_environment,
    };
}
