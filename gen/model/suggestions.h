/* Finding things by name, and saying what might have been meant when that fails. */
#ifndef MODEL_LOOKUP_H
#define MODEL_LOOKUP_H

#include "model/model.h"

/* The shapes of the whole file, or the bodies and compounds inside one compound. */
typedef struct {
    bool shapes;
    Range parts;
} PartScope;

PartScope all_shapes(const Model *model);
PartScope inside_compound(const Model *model, uint32_t compound);

/* Up to two parts that a reference could mean. A full name means only its own part. */
typedef struct {
    size_t count;
    uint32_t parts[2];
} PartMatches;

PartMatches find_parts(const Model *model, PartScope scope, Text reference);

/* The one part that a reference means, or NO_PART after an error at `at`, which may be NOWHERE. */
uint32_t resolve_part(Job *job, const Model *model, PartScope scope, Span at, Text reference);

typedef enum { AMONG_LAYERS = 1, AMONG_SHAPES = 2 } Among;

/* "unknown `what` 'name'", suggesting the closest name from `among`. */
void report_unknown_name(Job *job, const Model *model, Span at, Text name, const char *what,
                         unsigned among);

/* The same, for a caller that has looked for a suggestion itself. */
void report_not_found(Job *job, const Model *model, Span at, const Suggestion *suggestion,
                      const char *what);

#endif
