/* The statements about pairs. Each function starts just after the statement's keyword. */
#ifndef SYNTAX_RULES_H
#define SYNTAX_RULES_H

#include "syntax/parser.h"

Selection parse_selection(Parser *parser);
/* Reports an `and` or a `+` where a list would have a comma. */
void refuse_union(Parser *parser);

/* Takes `S with S` or `S -> S`. `arrow` is set to the place of the arrow, or to NOWHERE. */
Pairing parse_pairing(Parser *parser, Span *arrow);

void parse_rule(Parser *parser);
void parse_joint(Parser *parser, uint32_t compound);
void parse_expectation(Parser *parser);

#endif
