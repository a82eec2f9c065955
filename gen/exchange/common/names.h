/* Makes names for a rule file out of an engine's, which may be any text. */
#ifndef EXCHANGE_COMMON_NAMES_H
#define EXCHANGE_COMMON_NAMES_H

#include "base/text.h"
#include "exchange/common/import_matrix.h"

/* The ASCII words of `text` joined by '_', after "Layer_" if a digit leads. It may be empty. */
const char *name_from_text(Arena *arena, Text text);

/* For each layer and then each set, a valid name that no other has in any letter case. Where two
 * titles clash, the later gains a suffix: a layer its number, and a set `_set` or `_query`. */
const char **choose_names(const ImportMatrix *matrix);

#endif
