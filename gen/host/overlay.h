/* A Host for reading, which shows text from memory in place of some files: an editor's unsaved
 * buffers, or rules that a game holds. Any other file comes from the host below. */
#ifndef HOST_OVERLAY_H
#define HOST_OVERLAY_H

#include "base/arena.h"
#include "base/text.h"

typedef struct {
    const char *path; /* if a file is there, any other path to it gets the text too */
    Text contents;
} OverlayFile;

typedef struct {
    Host host; /* the one to use, for as long as the overlay does not move */
    Host below;
    const OverlayFile *files;
    size_t file_count;
    Text unread;        /* of the one that is open */
    bool hides_devices; /* and pipes, which might never end */
} Overlay;

/* The files are not copied. The host below must not depend on its own address. */
Overlay overlay_new(Host below, const OverlayFile *files, size_t file_count);

/* A branch of `arena` whose host is an overlay that hides devices. A job that is started in it
 * reads these files. */
Arena *overlay_arena(Arena *arena, const OverlayFile *files, size_t file_count);

#endif
