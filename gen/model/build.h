/* From a rule file to its model. This is the last stage that sees syntax. */
#ifndef MODEL_BUILD_H
#define MODEL_BUILD_H

#include "model/kept_numbers.h"
#include "model/model.h"

/* Reads a file and all that it includes. `kept` may be NULL.
 *
 * After errors the model holds what could be made out, which is enough for an editor but not for
 * the solver: a term may be NOT_FOUND, and groups may form a cycle. It is NULL only if the file
 * cannot be read, is past a limit, or has a merge conflict. */
const Model *build_model(Job *job, const char *path, const KeptNumbers *kept);

/* Reads a condition that was typed on a command line, such as "same team and not friendly_fire".
 * `source` names it in messages. Returns false after errors. */
bool read_condition(Job *job, const Model *model, const char *source, const char *text,
                    Condition *condition);

#endif
