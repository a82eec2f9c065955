/* Spells a rule file's names as each language's programmers would. */
#ifndef EMIT_BACKEND_SPELLING_H
#define EMIT_BACKEND_SPELLING_H

#include "base/template.h"
#include "emit/backend/language.h"

/* A name in this case, with no dots or hyphens. In Pascal case it never begins with a digit. */
void add_in_case(Buffer *out, NameCase name_case, const char *name);

/* The same in the language's case for constants, and escaped if it is a keyword. */
void add_constant(Buffer *out, const Language *language, const char *name);

/* Binds `name` to `value`, and likewise the two in each other case: ${game}, ${GAME}, ${Game}. */
void bind_in_each_case(Bindings *bindings, const char *name, const char *value);

#endif
