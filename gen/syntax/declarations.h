/* The statements that declare names. Each function starts just after the statement's keyword. */
#ifndef SYNTAX_DECLARATIONS_H
#define SYNTAX_DECLARATIONS_H

#include "syntax/blocks.h"

void parse_layers(Parser *parser);
void parse_sets(Parser *parser);
void parse_shape(Parser *parser, const Block *block);
void parse_option(Parser *parser);
void parse_event(Parser *parser);
void parse_reserved(Parser *parser);
void parse_include(Parser *parser);

/* These stop before any block. Each returns false if it added nothing to its list. */
bool parse_group_head(Parser *parser, const Block *block, bool is_team, Span doc);
bool parse_container_head(Parser *parser, const Block *block);

#endif
