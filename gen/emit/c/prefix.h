/* Checks that the default prefix makes a name, and that the header's name is free. */
#ifndef EMIT_C_PREFIX_H
#define EMIT_C_PREFIX_H

#include "host/outputs.h"

/* False where default_prefix would keep nothing that tells one rule file from another. */
bool stem_gives_a_name(const char *path);

/* Warns if the user has a header with the name of `header` near the rule file or the current
 * folder. Whichever comes first on the include path would hide the other. */
void warn_of_hidden_header(Job *job, const char *rule_path, Output header);

/* The file's stem, made into a C name in the way of CMake's MAKE_C_IDENTIFIER. */
const char *default_prefix(Arena *arena, const char *path);

/* Why a prefix cannot be used, or NULL if it can. */
const char *prefix_fault(const char *prefix);

#endif
