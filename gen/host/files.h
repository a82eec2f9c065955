/* Reading files, and taking paths apart. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include "base/buffer.h"

/* Reads a whole file, and puts a NUL after it. Returns 0 or an errno value: EFBIG if the file is
 * longer than `limit`. */
int read_file(Arena *arena, const char *path, size_t limit, Text *contents);

/* The same for standard input. */
int read_standard_input(Arena *arena, size_t limit, Text *contents);

/* Reads at most the first `size` bytes. Returns 0 or an errno value. */
int read_opening(Arena *arena, const char *path, size_t size, Text *opening);

/* Compares a file with `contents`, without holding it in memory. Returns 0 or an errno value. */
int compare_file(Host *host, const char *path, Text contents, bool *is_equal);

typedef LIST(const char *) FileNames;

/* The names in a folder, but "." and "..", in the order of strcmp. Returns 0 or an errno value. */
int list_folder(Arena *arena, const char *path, FileNames *names);

static inline bool is_same_file(const FileInfo *a, const FileInfo *b) {
    return a->identity[0] == b->identity[0] && a->identity[1] == b->identity[1];
}

bool is_path_separator(char c);

/* What follows the last separator. */
const char *path_file_name(const char *path);

/* `path` as seen from `directory`, which may be empty. An absolute path stays as it is. */
const char *path_join(Arena *arena, Text directory, const char *path);

/* Takes out each `.`, and each `..` with the folder before it, in place. Returns `path`. */
char *tidy_path(char *path);

/* What comes before the file name, with its separator. */
Text path_directory(const char *path);

/* `path` as seen from the folder of `root`, so that no path of the build machine gets into an
 * output. Of an absolute path outside that folder, only the file name is left. */
const char *path_from_root(const char *root, const char *path);

#endif
