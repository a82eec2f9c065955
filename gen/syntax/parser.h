/* The parser's place in a file, and the steps that every rule of the grammar is made of.
 *
 * After an error the parser abandons the statement: every function that takes a token then does
 * nothing, so grammar rules need not check each step. */
#ifndef SYNTAX_PARSER_H
#define SYNTAX_PARSER_H

#include "syntax/tree.h"

typedef struct {
    Job *job;
    Arena *arena; /* the tree's */
    Syntax *syntax;
    Tally *tally;
    Lexer lexer;
    Token token, previous;
    Span doc;        /* the ## lines directly above `token` */
    Span last_taken; /* the last token that was not a line end */
    Span pending_doc;
    /* Of the current statement: */
    Token keyword;
    Span keyword_doc;
    unsigned listed_names; /* the kinds that its selections take */
    bool abandoned;

    bool halted;      /* for the rest of the file */
    Choices *choices; /* NULL unless an editor wants to know what could follow the text */
} Parser;

/* It stands on the first token of the file. */
Parser *parser_new(Job *job, Arena *arena, const SourceFile *file, Tally *tally);

void advance(Parser *parser);

static inline Text token_text(const Parser *parser, Token token) {
    const SourceFile *file = parser->syntax->file;
    return (Text){file->text.bytes + (token.at.start - file->start), token.at.length};
}

static inline bool token_is(const Parser *parser, Token token, const char *word) {
    return token.kind == TOKEN_WORD && text_equals_folded(token_text(parser, token), text_of(word));
}

/* The token after the current one. */
Token peek(const Parser *parser);
/* The token after that, where the first may stand on a later line. */
Token peek_past_next_name(const Parser *parser);

bool ends_statement(Token token);
bool at_statement_end(const Parser *parser);
bool accept(Parser *parser, TokenKind kind);
bool accept_word(Parser *parser, const char *word);
/* Takes a comma and the line ends after it. */
bool accept_comma(Parser *parser);
/* Takes a `{`, which may stand on a later line. */
bool accept_open(Parser *parser);

/* Whether what the grammar looks for now is wanted in `choices`. */
static inline bool is_at_cursor(const Parser *parser) {
    return parser->choices && parser->token.kind == TOKEN_END && !parser->abandoned;
}

/* These say what could stand here, where accept_word does not say it for them. */
void offer_word(Parser *parser, const char *word);
static inline void offer_names(Parser *parser, unsigned names) {
    if (is_at_cursor(parser)) {
        parser->choices->names |= names;
    }
}

/* Abandons the statement. Returns true the first time, when the caller should say why. */
bool abandon(Parser *parser);
/* Gives up on the file. */
void halt(Parser *parser);
/* Passes over the rest of an abandoned statement, and any blocks in it. */
void skip_statement(Parser *parser);

/* Returns its index. */
uint32_t add_mention(Parser *parser, Span name);

#endif
