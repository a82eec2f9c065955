/* What `layerc build` is asked to write: its languages, their engines, and plain filters. */
#ifndef CLI_TARGETS_H
#define CLI_TARGETS_H

#include "cli/command.h"
#include "emit/backend/render.h"

typedef struct {
    bool has_c;
    unsigned c_engines; /* a bit for each of engine_names */
    LIST(LanguageRequest) others;
} Targets;

/* Reads --lang, --engine, --bits and --rule. Returns false after a usage error. */
bool read_targets(Invocation *call, Targets *targets);

#endif
