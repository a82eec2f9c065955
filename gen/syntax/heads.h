/* The pieces that declarations share: a name with its label, a pinned number, a flag. */
#ifndef SYNTAX_HEADS_H
#define SYNTAX_HEADS_H

#include "syntax/parser.h"

/* head = NAME [STRING] */
Head parse_head(Parser *parser, const char *what, Span doc);

/* For the end of a declaration's options. */
void refuse_late_label(Parser *parser, Head head);

/* Takes "sensor" or "fluid", and returns its flag or 0. */
unsigned accept_flag(Parser *parser);

/* Keeps the place of an option that may be given only once. */
void set_once(Parser *parser, Span *place, Span at, const char *what);

/* Takes a number that a thing of this kind can have. */
void parse_pin(Parser *parser, Kind kind, Pin *pin);

/* Counts `count` more things of a kind, and returns whether to add them. Even a broken statement
 * declares the name that it got to, so that its uses are not errors too. */
bool may_declare(Parser *parser, Head head, Kind kind, size_t count);

#endif
