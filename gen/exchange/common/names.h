/* Makes names for a rule file out of Unity's, which may be any text. */
#ifndef EXCHANGE_UNITY_NAMES_H
#define EXCHANGE_UNITY_NAMES_H

#include "exchange/unity/project.h"

/* The ASCII words of `text` joined by '_', after "Layer_" if a digit leads. It may be empty. */
const char *name_from_text(Arena *arena, Text text);

/* For each named slot, a valid name that no other has in any letter case. */
const char **choose_names(Arena *arena, const Project *project);

#endif
