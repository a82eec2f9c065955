/* Finds names that differ in a rule file, but not as a language spells them. */
#ifndef EMIT_COMMON_CLASHES_H
#define EMIT_COMMON_CLASHES_H

#include "model/model.h"

typedef struct {
    const char *language;
    /* The constant for a name, as a program writes it. */
    const char *(*spell)(Arena *arena, const void *context, Kind kind, const char *name);
    const void *context;
} Speller;

void report_clashes(Job *job, const Model *model, Kind kind, Speller speller);

#endif
