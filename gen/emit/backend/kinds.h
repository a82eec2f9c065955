/* The constants of layers, sets, groups, shapes, events and options, which templates treat alike.
 */
#ifndef EMIT_BACKEND_KINDS_H
#define EMIT_BACKEND_KINDS_H

#include "base/template.h"
#include "emit/backend/language.h"

/* Binds ${kind} and ${Type}, and `%each id.count` to the kind's ids. An option's id is its bit. */
void bind_kind(Bindings *bindings, const Language *language, const Model *model, Kind kind);

/* Reports names that would be one constant, and returns whether there are none. */
bool check_constants(Job *job, const Language *language, const Model *model);

#endif
