/* The host on Linux, macOS and other POSIX systems. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc hides DT_REG without it */
#include "base/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int error_of(int result) {
    return result < 0 ? errno : 0;
}

static void *posix_resize(Host *host, void *block, size_t size) {
    (void)host;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static int posix_open(Host *host, const char *path, OpenMode mode, int *file) {
    static const int flags[] = {
        [OPEN_READ] = O_RDONLY, [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL, [OPEN_DEVICE] = O_WRONLY};
    (void)host;
    *file = open(path, flags[mode], 0666);
    return error_of(*file);
}

static int posix_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    (void)host;
    ssize_t count = 0;
    do {
        count = read(file, bytes, size);
    } while (count < 0 && errno == EINTR);
    *got = count < 0 ? 0 : (size_t)count;
    return count < 0 ? errno : 0;
}

static int posix_write(Host *host, int file, const void *bytes, size_t size) {
    (void)host;
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)bytes + done, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            return count == 0 ? EIO : errno;
        }
    }
    return 0;
}

static int posix_close(Host *host, int file) {
    (void)host;
    return error_of(close(file));
}

static int posix_inspect(Host *host, const char *path, FileInfo *info) {
    (void)host;
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno;
    }
    info->kind = S_ISREG(status.st_mode)   ? FILE_REGULAR
                 : S_ISDIR(status.st_mode) ? FILE_DIRECTORY
                                           : FILE_SPECIAL;
    info->permissions = status.st_mode & 0777U;
    info->identity[0] = (uint64_t)status.st_dev;
    info->identity[1] = (uint64_t)status.st_ino;
    info->age = (int64_t)(time(NULL) - status.st_mtime);
    return 0;
}

static int posix_resolve(Host *host, const char *path, char *resolved) {
    (void)host;
    char *real = realpath(path, NULL);
    if (!real) {
        return errno;
    }
    int length = snprintf(resolved, HOST_PATH_BYTES, "%s", real);
    free(real);
    return length < HOST_PATH_BYTES ? 0 : ENAMETOOLONG;
}

static int posix_set_permissions(Host *host, const char *path, unsigned permissions) {
    (void)host;
    return error_of(chmod(path, (mode_t)permissions));
}

static int posix_rename(Host *host, const char *from, const char *to) {
    (void)host;
    return error_of(rename(from, to));
}

static int posix_link(Host *host, const char *from, const char *to) {
    (void)host;
    return error_of(link(from, to));
}

static int posix_remove(Host *host, const char *path) {
    (void)host;
    return error_of(unlink(path));
}

static int posix_make_directory(Host *host, const char *path) {
    (void)host;
    return error_of(mkdir(path, 0777));
}

static int posix_remove_directory(Host *host, const char *path) {
    (void)host;
    return error_of(rmdir(path));
}

static int posix_list(Host *host, const char *path, FolderVisitor *visit, void *context) {
    (void)host;
    DIR *folder = opendir(path);
    if (!folder) {
        return errno;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct stat status;
        if (entry->d_type == DT_REG) { /* most entries, which need no call of their own */
            visit(context, entry->d_name, false);
        } else if (fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
            visit(context, entry->d_name, S_ISDIR(status.st_mode));
        }
    }
    return error_of(closedir(folder));
}

static void posix_hold_interrupts(Host *host, bool is_held) {
    (void)host;
    sigset_t requests;
    sigemptyset(&requests);
    sigaddset(&requests, SIGINT);
    sigaddset(&requests, SIGTERM);
    sigaddset(&requests, SIGHUP);
    sigaddset(&requests, SIGQUIT);
    sigprocmask(is_held ? SIG_BLOCK : SIG_UNBLOCK, &requests, NULL);
}

static unsigned posix_terminal_columns(Host *host, int file) {
    (void)host;
    if (!isatty(file)) {
        return 0;
    }
    struct winsize size;
    return ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

static const char *posix_environment(Host *host, const char *name) {
    (void)host;
    return getenv(name);
}

Host guest_host(void) {
    return (Host){
        .resize = posix_resize,
        .chunk_bytes = (size_t)64 * 1024,
        .open = posix_open,
        .read = posix_read,
        .write = posix_write,
        .close = posix_close,
        .inspect = posix_inspect,
        .resolve = posix_resolve,
        .set_permissions = posix_set_permissions,
        .rename = posix_rename,
        .link = posix_link,
        .remove = posix_remove,
        .make_directory = posix_make_directory,
        .remove_directory = posix_remove_directory,
        .list = posix_list,
        .hold_interrupts = posix_hold_interrupts,
        .terminal_columns = posix_terminal_columns,
        .environment = posix_environment,
    };
}

Host system_host(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return guest_host();
}
