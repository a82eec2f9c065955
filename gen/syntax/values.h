/* Takes names, numbers and strings, within their limits. `what` says in an error what was wanted.
 */
#ifndef SYNTAX_VALUES_H
#define SYNTAX_VALUES_H

#include "syntax/parser.h"

Span take_name(Parser *parser, const char *what);
/* A name, or a path with dots. */
Span take_reference(Parser *parser, const char *what);
uint64_t take_number(Parser *parser, const char *what);
Span take_string(Parser *parser, const char *what);
Span accept_label(Parser *parser);

#endif
