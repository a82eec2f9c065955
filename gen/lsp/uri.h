/* Paths as the protocol spells them, and one spelling for each file. */
#ifndef LSP_URI_H
#define LSP_URI_H

#include "base/buffer.h"

/* What is not a `file:` URI, such as that of a buffer with no name, is its own path. */
const char *path_of_uri(Arena *arena, const char *uri);
const char *uri_of_path(Arena *arena, const char *path);

/* The same text for every path to one file, whether or not it exists. */
const char *file_key(Arena *arena, const char *path);

#endif
