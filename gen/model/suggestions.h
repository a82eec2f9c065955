/* Errors for names that are not found, which say what might have been meant.
 *
 * Those that return a bool say whether they reported anything. They do not if a statement with a
 * syntax error may have been meant to declare the name. */
#ifndef MODEL_SUGGESTIONS_H
#define MODEL_SUGGESTIONS_H

#include "model/part_index.h"

/* The one part that a reference means, or NO_PART after an error at `at`, which may be NOWHERE. */
uint32_t resolve_part(Job *job, const Model *model, PartScope scope, Span at, Text reference);

typedef enum { AMONG_LAYERS = 1, AMONG_SHAPES = 2 } Among;

/* "unknown `what` 'name'", suggesting the closest name from `among`. */
bool report_unknown_name(Job *job, const Model *model, Span at, Text name, const char *what,
                         unsigned among);

/* The same, for a name in a list, where a `*` could stand. */
bool report_unknown_item(Job *job, const Model *model, Span at, const char *what, unsigned among);

/* The same, for a caller that has looked for a suggestion itself. */
bool report_not_found(Job *job, const Model *model, Span at, const Suggestion *suggestion,
                      const char *what);

/* Adds a fix that declares the name on a new last line of its file. */
void fix_by_declaring(Job *job, const Model *model, Span name, const char *keyword);

#endif
