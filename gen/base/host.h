/* Everything that the generator asks of the operating system. Tests put a fake in its place. */
#ifndef BASE_HOST_H
#define BASE_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HOST_STDIN = 0, HOST_STDOUT = 1, HOST_STDERR = 2, HOST_PATH_BYTES = 4096 };

typedef enum {
    OPEN_READ,
    OPEN_NEW,   /* for writing; EEXIST if the path is taken */
    OPEN_DEVICE /* for writing to something that exists and cannot be replaced, such as a pipe */
} OpenMode;

typedef enum { FILE_REGULAR, FILE_DIRECTORY, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    unsigned permissions;
    uint64_t identity[2]; /* equal for two paths to one file */
    int64_t age;          /* in seconds, since it was last written */
} FileInfo;

typedef void FolderVisitor(void *context, const char *name, bool is_folder);

/* Paths are UTF-8. Unless said otherwise, a function returns 0 or an errno value. */
typedef struct Host Host;
struct Host {
    /* As realloc, except that a size of 0 frees the block. */
    void *(*resize)(Host *host, void *block, size_t size);
    /* Arenas take memory in pieces of this size. With 0, each allocation is a call to `resize`,
     * so that a sanitizer or an injected fault sees every one. */
    size_t chunk_bytes;

    int (*open)(Host *host, const char *path, OpenMode mode, int *file);
    /* `*got` is 0 only at the end of the file. */
    int (*read)(Host *host, int file, void *bytes, size_t size, size_t *got);
    /* Writes all the bytes, or fails. */
    int (*write)(Host *host, int file, const void *bytes, size_t size);
    int (*close)(Host *host, int file);

    int (*inspect)(Host *host, const char *path, FileInfo *info);
    /* The path with symbolic links followed, into a buffer of HOST_PATH_BYTES. */
    int (*resolve)(Host *host, const char *path, char *resolved);
    int (*set_permissions)(Host *host, const char *path, unsigned permissions);
    /* Replaces `to` in one step if it exists. */
    int (*rename)(Host *host, const char *from, const char *to);
    /* Gives a file a second name. Not every file system can. */
    int (*link)(Host *host, const char *from, const char *to);
    int (*remove)(Host *host, const char *path);
    int (*make_directory)(Host *host, const char *path);
    int (*remove_directory)(Host *host, const char *path);

    /* Calls `visit`, which must not jump, for each entry of a folder; `.` and `..` may be among
     * them. A link is no folder. */
    int (*list)(Host *host, const char *path, FolderVisitor *visit, void *context);

    /* While held, Ctrl-C and other requests to stop must wait; they take effect on release. It is
     * NULL where there are none. */
    void (*hold_interrupts)(Host *host, bool is_held);

    /* The width of the terminal behind HOST_STDOUT or HOST_STDERR, or 0 if it is not one. */
    unsigned (*terminal_columns)(Host *host, int file);
    /* A variable's value, or NULL. */
    const char *(*environment)(Host *host, const char *name);
};

/* The real operating system. Afterwards a closed pipe fails a write and kills nothing. */
Host system_host(void);

/* The same inside someone else's program, whose signals it leaves alone. */
Host guest_host(void);

#endif
