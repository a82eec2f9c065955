/* What the files of this folder share. Other stages need only tree.h.
 *
 * After an error the parser abandons the statement: every function that takes a token then does
 * nothing, so grammar rules need not check each step. */
#ifndef SYNTAX_PARSER_H
#define SYNTAX_PARSER_H

#include "base/map.h"
#include "lexer.h"
#include "syntax/tree.h"

typedef struct {
    TokenKind kind;
    Span at;
    Span doc; /* the ## lines directly above it */
} Token;

typedef struct {
    bool is_open;
    Span included_at;
} KnownFile;

/* What is kept across includes. */
typedef struct {
    Job *job;
    Syntax *syntax;
    Map files_by_identity; /* to indexes in `files` */
    Map mentions;          /* the paths that each file has included */
    LIST(KnownFile) files;
    size_t source_bytes, shape_count;
    unsigned include_depth;
    bool lost_declaration; /* so looking names up would only add false errors */
    bool halted;           /* past a limit */
} Reader;

typedef enum { IN_FILE = 1, IN_GROUP = 2, IN_BODY = 4, IN_COMPOUND = 8, IN_MATRIX = 16 } BlockKind;

typedef struct {
    BlockKind kind;
    unsigned depth;
    uint32_t part, prefab; /* the innermost and the outermost part, or NO_PART */
    uint32_t group;        /* the group whose block this is, or 0 */
} Block;

typedef struct {
    Reader *reader;
    Job *job;
    Syntax *syntax;
    const SourceFile *file;
    Lexer lexer;
    Token token, previous;
    Token keyword;   /* of the current statement */
    Span last_taken; /* the last token that was not a line end */
    Span pending_doc;
    bool abandoned;
} Parser;

/* files.c */
void parse_include(Parser *parser, const Block *block);

/* tokens.c */
void advance(Parser *parser);
Text token_text(const Parser *parser, Token token);
bool at_statement_end(const Parser *parser);
bool accept(Parser *parser, TokenKind kind);
bool accept_word(Parser *parser, const char *word);
/* Takes a comma and the line ends after it. */
bool accept_comma(Parser *parser);
/* Takes a `{`, which may stand on a later line. */
bool accept_open(Parser *parser);
Span take_name(Parser *parser, const char *what);
Span take_reference(Parser *parser, const char *what);
uint64_t take_number(Parser *parser, const char *what);
Span take_string(Parser *parser, const char *what);
Span accept_label(Parser *parser);

/* slips.c */
/* Abandons the statement. Returns true the first time, when the caller should say why. */
bool abandon(Parser *parser);
/* Reports that the current token is not `what`. `words` are the keywords that could stand there,
 * parted by spaces. Returns whether advice from the caller would be welcome. */
bool expected(Parser *parser, const char *what, const char *words);
void end_statement(Parser *parser, const char *words);
void halt(Parser *parser);

/* statements.c */
void parse_statements(Parser *parser, const Block *block);
/* The statements after a `{` that has just been taken, and the `}`. */
void parse_block(Parser *parser, Block block);
/* Takes the `}` for the `{` at `open`. */
void close_block(Parser *parser, Span open);
/* Whether the current token begins a statement that is in a block only for want of a `}`. */
bool follows_missing_brace(const Parser *parser, const Block *block);
void skip_statement(Parser *parser);
bool is_statement_keyword(Text word);

/* declarations.c */
void parse_layers(Parser *parser, const Block *block);
void parse_set(Parser *parser, const Block *block);
void parse_group(Parser *parser, const Block *block);
void parse_shape(Parser *parser, const Block *block);
void parse_container(Parser *parser, const Block *block);

/* rules.c */
Selection parse_selection(Parser *parser);
void parse_rule(Parser *parser, const Block *block);
void parse_matrix(Parser *parser, const Block *block);
void parse_expectation(Parser *parser, const Block *block);

static inline bool token_is(const Parser *parser, Token token, const char *word) {
    return token.kind == TOKEN_WORD && text_equals_folded(token_text(parser, token), text_of(word));
}

#endif
