/* layerc: the compiler as a library, for development builds, editors and mods. Link with
 * layerc::compiler in CMake, or with -llayerc. It prints nothing, never exits, and keeps no state,
 * so any thread may call it. */
#ifndef LAYERC_COMPILER_H
#define LAYERC_COMPILER_H

#include "layerc_rules.h"

#ifndef LAYERC_IMPL_EXPORT
#define LAYERC_IMPL_EXPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Compiles a rule file. It gives null if the file has an error, an `expect` fails or memory runs
 * out.
 *
 * `messages` gets the errors and warnings as `layerc check` prints them, cut to `size` bytes with a
 * NUL. It may be null if `size` is 0.
 *
 * With `like`, everything that `like` has keeps its id and new things take fresh ones, so that
 * compiled-in constants and live objects stay right. A layer that is gone interacts with nothing.
 * The result does not refer to `like` afterwards. */
LAYERC_IMPL_EXPORT layerc_rules *layerc_compile(const char *path, const layerc_rules *like,
                                                char *messages, size_t size);

/* The same, from `length` bytes in memory. `path` names them in messages, and is what their
 * includes are relative to. No file need be there. */
LAYERC_IMPL_EXPORT layerc_rules *layerc_compile_text(const char *path, const char *text,
                                                     size_t length, const layerc_rules *like,
                                                     char *messages, size_t size);

/* Frees what one of those gave. It leaves null and compiled-in rules alone. */
LAYERC_IMPL_EXPORT void layerc_free(layerc_rules *rules);

#ifdef __cplusplus
}
#endif

#endif
