/* Blocks in braces: where the parser is among them, and what it does when a brace is missing. */
#ifndef SYNTAX_BLOCKS_H
#define SYNTAX_BLOCKS_H

#include "syntax/keywords.h"
#include "syntax/parser.h"

typedef struct {
    BlockKind kind;
    unsigned depth;
    uint32_t part, prefab; /* the innermost and the outermost part, or NO_PART */
    uint32_t group;        /* 1 + the index of the group whose block this is, or 0 */
} Block;

/* The keyword that the current token is, or NULL. */
const Keyword *current_keyword(const Parser *parser);

/* Whether the current token begins a statement that is in a block only for want of a `}`. */
bool follows_missing_brace(const Parser *parser, const Block *block);

/* Takes the `}` for the `{` at `open`. */
void close_block(Parser *parser, Span open);

/* For a token that begins no statement, and for a statement that cannot stand in this block. */
void report_unknown_statement(Parser *parser, const Block *block);
void report_misplaced(Parser *parser, const Keyword *keyword, const Block *block);

#endif
