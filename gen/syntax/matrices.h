/* The `matrix` statement. */
#ifndef SYNTAX_MATRICES_H
#define SYNTAX_MATRICES_H

#include "syntax/parser.h"

/* It starts just after the keyword. */
void parse_matrix(Parser *parser);

#endif
