/* What follows the `if` of a rule or an `expect`. */
#ifndef SYNTAX_CONDITIONS_H
#define SYNTAX_CONDITIONS_H

#include "syntax/parser.h"

/* Takes an `if` and its conditions, if one is there. */
ConditionSyntax accept_condition(Parser *parser);

/* Reports an `if` where there can be none. `where` is as in "a matrix takes no condition". Returns
 * whether it did, so that the caller can add advice. */
bool refuse_condition(Parser *parser, const char *where);

/* Whether a condition gives this word a meaning, so that no option can have it as its name. */
bool is_condition_word(const Parser *parser, Token word);

#endif
