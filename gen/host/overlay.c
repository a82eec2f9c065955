/* Answers for the overlaid files, and passes everything else down. One is open at a time. */
#include "host/overlay.h"

#include "base/sizes.h"

#include <errno.h>

enum { OVERLAY_HANDLE = -1 };

static const OverlayFile *find_file(Overlay *overlay, const char *path) {
    Host *below = &overlay->below;
    FileInfo wanted;
    bool exists = overlay->file_count > 0 && below->inspect(below, path, &wanted) == 0;
    for (size_t i = 0; i < overlay->file_count; i++) {
        const OverlayFile *file = &overlay->files[i];
        FileInfo info;
        if (strcmp(file->path, path) == 0 ||
            (exists && below->inspect(below, file->path, &info) == 0 &&
             memcmp(info.identity, wanted.identity, sizeof info.identity) == 0)) {
            return file;
        }
    }
    return NULL;
}

static int overlay_inspect(Host *host, const char *path, FileInfo *info) {
    Overlay *overlay = (Overlay *)host;
    const OverlayFile *file = find_file(overlay, path);
    if (!file) {
        int error = overlay->below.inspect(&overlay->below, path, info);
        return !error && overlay->hides_devices && info->kind == FILE_SPECIAL ? EINVAL : error;
    }
    *info = (FileInfo){FILE_REGULAR, .identity = {UINT64_MAX, (uint64_t)(file - overlay->files)}};
    return 0;
}

static int overlay_open(Host *host, const char *path, OpenMode mode, int *handle) {
    Overlay *overlay = (Overlay *)host;
    const OverlayFile *file = mode == OPEN_READ ? find_file(overlay, path) : NULL;
    if (!file) {
        return overlay->below.open(&overlay->below, path, mode, handle);
    }
    overlay->unread = file->contents;
    *handle = OVERLAY_HANDLE;
    return 0;
}

static int overlay_read(Host *host, int handle, void *bytes, size_t size, size_t *got) {
    Overlay *overlay = (Overlay *)host;
    if (handle != OVERLAY_HANDLE) {
        return overlay->below.read(&overlay->below, handle, bytes, size, got);
    }
    *got = smaller(size, overlay->unread.length);
    if (*got > 0) {
        memcpy(bytes, overlay->unread.bytes, *got);
        overlay->unread = (Text){overlay->unread.bytes + *got, overlay->unread.length - *got};
    }
    return 0;
}

static int overlay_close(Host *host, int handle) {
    Overlay *overlay = (Overlay *)host;
    return handle == OVERLAY_HANDLE ? 0 : overlay->below.close(&overlay->below, handle);
}

Overlay overlay_new(Host below, const OverlayFile *files, size_t file_count) {
    Overlay overlay = {below, below, files, .file_count = file_count};
    overlay.host.inspect = overlay_inspect;
    overlay.host.open = overlay_open;
    overlay.host.read = overlay_read;
    overlay.host.close = overlay_close;
    return overlay;
}

Arena *overlay_arena(Arena *arena, const OverlayFile *files, size_t file_count) {
    Overlay *overlay = NEW(arena, Overlay);
    *overlay = overlay_new(*arena->host, files, file_count);
    overlay->hides_devices = true;
    Arena *branch = arena_branch(arena);
    branch->host = &overlay->host;
    return branch;
}
