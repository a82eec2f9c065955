/* The host on Windows. Paths go to the system as UTF-16, whatever the code page, and bytes pass
 * through files and the standard streams unchanged. Elsewhere this file compiles to nothing. */
#include "base/host.h"

#ifdef _WIN32

#include "base/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    SHORT_PATH_UNITS = MAX_PATH - 12, /* the system's limit for a folder */
    TRANSFER_BYTES = 1 << 24,
    CONSOLE_BYTES = 1024,
    CONSOLE_ESCAPES = 4, /* ENABLE_VIRTUAL_TERMINAL_PROCESSING, which older SDKs lack */
    RENAME_ATTEMPTS = 8,
    TICKS_PER_SECOND = 10000000, /* of a FILETIME */
    WRITABLE = 0200
};

/* A longer path is taken only behind one of these. */
static const wchar_t long_drive[] = L"\\\\?\\";
static const wchar_t long_server[] = L"\\\\?\\UNC\\";

/* Room for a path of HOST_PATH_BYTES, made absolute and given a prefix. */
typedef struct {
    wchar_t units[HOST_PATH_BYTES + 16];
} WidePath;

static int last_error(void) {
    static const struct {
        DWORD windows;
        int posix;
    } errors[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},     {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},      {ERROR_BAD_PATHNAME, ENOENT},
        {ERROR_INVALID_NAME, EINVAL},      {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_SHARING_VIOLATION, EACCES},
        {ERROR_LOCK_VIOLATION, EACCES},    {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_FILE_EXISTS, EEXIST},       {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},  {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_DISK_FULL, ENOSPC},         {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_BROKEN_PIPE, EPIPE},        {ERROR_NO_DATA, EPIPE},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_INVALID_HANDLE, EBADF},
    };
    DWORD code = GetLastError();
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (errors[i].windows == code) {
            return errors[i].posix;
        }
    }
    return EIO;
}

static int error_of(BOOL succeeded) {
    return succeeded ? 0 : last_error();
}

static int widen(const char *path, WidePath *wide) {
    WidePath full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->units,
                             HOST_PATH_BYTES)) {
        return GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    }
    DWORD length = GetFullPathNameW(wide->units, HOST_PATH_BYTES, full.units, NULL);
    if (length >= HOST_PATH_BYTES) {
        return ENAMETOOLONG;
    }
    if (length >= SHORT_PATH_UNITS && wcsncmp(full.units, long_drive, wcslen(long_drive)) != 0) {
        bool is_remote = full.units[0] == L'\\';
        const wchar_t *prefix = is_remote ? long_server : long_drive;
        const wchar_t *rest = is_remote ? full.units + 2 : full.units;
        wmemcpy(wide->units, prefix, wcslen(prefix));
        wmemcpy(wide->units + wcslen(prefix), rest, wcslen(rest) + 1);
    }
    return 0;
}

static int open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags,
                       HANDLE *handle) {
    WidePath wide;
    int error = widen(path, &wide);
    if (error) {
        return error;
    }
    *handle = CreateFileW(wide.units, access, SHARE_ALL, NULL, disposition, flags, NULL);
    return error_of(*handle != INVALID_HANDLE_VALUE);
}

/* Opens a file or a folder only to ask about it. */
static int open_to_inspect(const char *path, HANDLE *handle) {
    return open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, handle);
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr) */
}

static void *windows_resize(Host *host, void *block, size_t size) {
    (void)host;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static int windows_open(Host *host, const char *path, OpenMode mode, int *file) {
    (void)host;
    HANDLE handle = NULL;
    int error =
        open_handle(path, mode == OPEN_READ ? GENERIC_READ : GENERIC_WRITE,
                    mode == OPEN_NEW ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, &handle);
    if (error) {
        return error;
    }
    *file = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (*file < 0) {
        CloseHandle(handle);
        return EMFILE;
    }
    return 0;
}

static DWORD at_most(size_t size, DWORD limit) {
    return size < limit ? (DWORD)size : limit;
}

static int windows_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    (void)host;
    DWORD count = 0;
    int error =
        error_of(ReadFile(handle_of(file), bytes, at_most(size, TRANSFER_BYTES), &count, NULL));
    *got = count;
    return error == EPIPE ? 0 : error; /* that is how a pipe ends */
}

/* As WriteFile, but a console is given characters, since it would show bytes in its code page. */
static BOOL write_console(HANDLE console, const char *bytes, size_t size, DWORD *taken) {
    *taken = at_most(size, CONSOLE_BYTES);
    for (int i = 0; i < 3 && *taken < size && ((unsigned char)bytes[*taken] & 0xC0) == 0x80; i++) {
        --*taken;
    }
    wchar_t units[CONSOLE_BYTES];
    int count = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)*taken, units, CONSOLE_BYTES);
    DWORD shown = 0;
    return WriteConsoleW(console, units, (DWORD)count, &shown, NULL);
}

static int windows_write(Host *host, int file, const void *bytes, size_t size) {
    (void)host;
    HANDLE handle = handle_of(file);
    DWORD mode = 0;
    bool is_console = GetConsoleMode(handle, &mode) != 0;
    for (const char *rest = bytes; size > 0;) {
        DWORD count = 0;
        int error = error_of(
            is_console ? write_console(handle, rest, size, &count)
                       : WriteFile(handle, rest, at_most(size, TRANSFER_BYTES), &count, NULL));
        if (error || count == 0) {
            return error ? error : EIO;
        }
        rest += count;
        size -= count;
    }
    return 0;
}

static int windows_close(Host *host, int file) {
    (void)host;
    return _close(file) == 0 ? 0 : errno;
}

static int64_t seconds_of(FILETIME time) {
    return (int64_t)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_PER_SECOND);
}

static int windows_inspect(Host *host, const char *path, FileInfo *info) {
    (void)host;
    HANDLE handle = NULL;
    int error = open_to_inspect(path, &handle);
    if (error) {
        return error;
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    info->kind = FILE_SPECIAL;
    if (GetFileType(handle) == FILE_TYPE_DISK) {
        error = error_of(GetFileInformationByHandle(handle, &facts));
        info->kind =
            facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_DIRECTORY : FILE_REGULAR;
    }
    CloseHandle(handle);
    info->permissions = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0444U : 0666U;
    info->identity[0] = facts.dwVolumeSerialNumber;
    info->identity[1] = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    info->age = seconds_of(now) - seconds_of(facts.ftLastWriteTime);
    return error;
}

static wchar_t *without_long_prefix(wchar_t *path) {
    if (wcsncmp(path, long_server, wcslen(long_server)) == 0) {
        path += wcslen(long_server) - 2;
        path[0] = L'\\';
        return path;
    }
    return wcsncmp(path, long_drive, wcslen(long_drive)) == 0 ? path + wcslen(long_drive) : path;
}

static int windows_resolve(Host *host, const char *path, char *resolved) {
    (void)host;
    HANDLE handle = NULL;
    int error = open_to_inspect(path, &handle);
    if (error) {
        return error;
    }
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(handle, real.units, HOST_PATH_BYTES, 0);
    error = error_of(length > 0);
    CloseHandle(handle);
    if (error) {
        return error;
    }
    bool fits = length < HOST_PATH_BYTES &&
                WideCharToMultiByte(CP_UTF8, 0, without_long_prefix(real.units), -1, resolved,
                                    HOST_PATH_BYTES, NULL, NULL) > 0;
    return fits ? 0 : ENAMETOOLONG;
}

static bool is_read_only(const WidePath *path) {
    DWORD attributes = GetFileAttributesW(path->units);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
}

static int set_read_only(const WidePath *path, bool read_only) {
    DWORD old = GetFileAttributesW(path->units);
    DWORD bit = FILE_ATTRIBUTE_READONLY;
    return error_of(old != INVALID_FILE_ATTRIBUTES &&
                    SetFileAttributesW(path->units, read_only ? old | bit : old & ~bit));
}

static int windows_set_permissions(Host *host, const char *path, unsigned permissions) {
    (void)host;
    WidePath wide;
    int error = widen(path, &wide);
    return error ? error : set_read_only(&wide, !(permissions & WRITABLE));
}

/* A virus scanner or an indexer may hold a new file for a moment. */
static int move_patiently(const WidePath *from, const WidePath *to) {
    for (unsigned attempt = 1;; attempt++) {
        int error = error_of(MoveFileExW(from->units, to->units, MOVEFILE_REPLACE_EXISTING));
        if (error != EACCES || attempt == RENAME_ATTEMPTS) {
            return error;
        }
        Sleep(2U << attempt);
    }
}

/* As on other systems, a read-only file can be replaced or removed. */
static int windows_rename(Host *host, const char *from, const char *to) {
    (void)host;
    WidePath source;
    WidePath target;
    int error = widen(from, &source);
    error = error ? error : widen(to, &target);
    if (error) {
        return error;
    }
    bool was_unlocked = is_read_only(&target) && set_read_only(&target, false) == 0;
    error = move_patiently(&source, &target);
    if (error && was_unlocked) {
        set_read_only(&target, true);
    }
    return error;
}

static int windows_remove(Host *host, const char *path) {
    (void)host;
    WidePath wide;
    int error = widen(path, &wide);
    if (!error && is_read_only(&wide)) {
        error = set_read_only(&wide, false);
    }
    return error ? error : error_of(DeleteFileW(wide.units));
}

static int windows_link(Host *host, const char *from, const char *to) {
    (void)host;
    WidePath source;
    WidePath target;
    int error = widen(from, &source);
    error = error ? error : widen(to, &target);
    if (!error && is_read_only(&source)) {
        return EPERM; /* replacing one name would clear the flag of the other */
    }
    return error ? error : error_of(CreateHardLinkW(target.units, source.units, NULL));
}

/* \\server and \\server\share begin a path, but are not folders that can be made. */
static bool is_network_root(const char *path) {
    if (strspn(path, "/\\") != 2) {
        return false;
    }
    const char *share = strpbrk(path + 2, "/\\");
    return !share || !strpbrk(share + 1, "/\\");
}

static int windows_make_directory(Host *host, const char *path) {
    (void)host;
    WidePath wide;
    int error = is_network_root(path) ? EEXIST : widen(path, &wide);
    return error ? error : error_of(CreateDirectoryW(wide.units, NULL));
}

static int windows_remove_directory(Host *host, const char *path) {
    (void)host;
    WidePath wide;
    int error = widen(path, &wide);
    return error ? error : error_of(RemoveDirectoryW(wide.units));
}

static int windows_list(Host *host, const char *path, FolderVisitor *visit, void *context) {
    (void)host;
    WidePath pattern;
    int error = widen(path, &pattern);
    if (error) {
        return error;
    }
    wmemcpy(pattern.units + wcslen(pattern.units), L"\\*", COUNT_OF(L"\\*"));
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.units, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    do {
        char name[HOST_PATH_BYTES];
        DWORD kind =
            entry.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL)) {
            visit(context, name, kind == FILE_ATTRIBUTE_DIRECTORY);
        }
    } while (FindNextFileW(search, &entry));
    return error_of(FindClose(search));
}

static volatile LONG interrupts_are_held;

/* Windows calls this on a thread of its own, and ends the process when it returns. */
static BOOL WINAPI wait_for_release(DWORD event) {
    (void)event;
    while (interrupts_are_held) {
        Sleep(1);
    }
    return FALSE;
}

static void windows_hold_interrupts(Host *host, bool is_held) {
    (void)host;
    InterlockedExchange(&interrupts_are_held, is_held);
    SetConsoleCtrlHandler(wait_for_release, is_held);
}

/* A console that cannot take escape sequences counts as a file, and so gets no colour. */
static unsigned windows_terminal_columns(Host *host, int file) {
    (void)host;
    HANDLE handle = handle_of(file);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleMode(handle, &mode) || !SetConsoleMode(handle, mode | CONSOLE_ESCAPES) ||
        !GetConsoleScreenBufferInfo(handle, &screen)) {
        return 0;
    }
    return (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

static const char *windows_environment(Host *host, const char *name) {
    (void)host;
    return getenv(name);
}

Host system_host(void) {
    return (Host){
        .resize = windows_resize,
        .chunk_bytes = (size_t)64 * 1024,
        .open = windows_open,
        .read = windows_read,
        .write = windows_write,
        .close = windows_close,
        .inspect = windows_inspect,
        .resolve = windows_resolve,
        .set_permissions = windows_set_permissions,
        .rename = windows_rename,
        .link = windows_link,
        .remove = windows_remove,
        .make_directory = windows_make_directory,
        .remove_directory = windows_remove_directory,
        .list = windows_list,
        .hold_interrupts = windows_hold_interrupts,
        .terminal_columns = windows_terminal_columns,
        .environment = windows_environment,
    };
}

Host guest_host(void) {
    return system_host();
}

#endif
