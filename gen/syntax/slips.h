/* Syntax errors, each naming its likely cause. */
#ifndef SYNTAX_SLIPS_H
#define SYNTAX_SLIPS_H

#include "syntax/parser.h"

/* Reports that the current token is not `what`. `words` are the keywords that could stand there,
 * parted by spaces. Returns whether advice from the caller would be welcome. */
bool expected(Parser *parser, const char *what, const char *words);

/* Reports anything but the end of the statement. */
void end_statement(Parser *parser, const char *words);

/* The name with `_` for each hyphen and dot. */
const char *with_underscores(Arena *arena, Text name);

#endif
