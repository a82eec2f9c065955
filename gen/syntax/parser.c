/* Moves through a file's tokens, passing over comments and gathering documentation. */
#include "syntax/parser.h"

#include "syntax/keywords.h"

static Lexer lexer_for(const SourceFile *file) {
    const unsigned char *bytes = (const unsigned char *)file->text.bytes;
    return (Lexer){bytes, bytes, bytes + file->text.length};
}

static Token last_token(const SourceFile *file, const Lexer *lexer, TokenKind kind) {
    uint32_t offset = (uint32_t)((const char *)lexer->start - file->text.bytes);
    return (Token){kind, {file->start + offset, (uint32_t)(lexer->cursor - lexer->start)}};
}

const Token *file_tokens(Arena *arena, const SourceFile *file) {
    LIST(Token) tokens = {0};
    Lexer lexer = lexer_for(file);
    for (TokenKind kind = TOKEN_SPACE; kind != TOKEN_END;) {
        kind = lex_with_spaces(&lexer);
        LIST_ADD(arena, tokens, last_token(file, &lexer, kind));
    }
    return tokens.items;
}

Parser *parser_new(Job *job, Arena *arena, const SourceFile *file, Tally *tally) {
    Parser *parser = NEW(arena, Parser);
    *parser = (Parser){.job = job,
                       .arena = arena,
                       .syntax = NEW(arena, Syntax),
                       .tally = tally,
                       .lexer = lexer_for(file),
                       .token = {.kind = TOKEN_NEWLINE}};
    parser->syntax->file = file;
    advance(parser);
    return parser;
}

/* Whether a comment is `#include "path"` and no more. */
static bool is_c_include(Text comment) {
    static const char directive[] = "#include";
    if (strncmp(comment.bytes, directive, strlen(directive)) != 0) {
        return false;
    }
    const char *at = comment.bytes + strlen(directive);
    at += strspn(at, " \t");
    if (*at != '"') {
        return false;
    }
    at += 1 + strcspn(at + 1, "\"\r\n");
    return *at == '"' && at + 1 + strspn(at + 1, " \t") == comment.bytes + comment.length;
}

static void warn_of_c_include(const Parser *parser, Token comment) {
    if (is_c_include(token_text(parser, comment))) {
        report_warning(parser->job, "c-include", comment.at,
                       "this line is a comment, and includes nothing");
        report_advice(parser->job,
                      "drop the '#' to include the file, or write '# include' to keep a comment");
        report_fix(parser->job, (Span){comment.at.start, 1}, "%s", "");
    }
}

/* A ## line adds to the pending documentation; any other line ends it. */
void advance(Parser *parser) {
    parser->previous = parser->token;
    bool starts_line = parser->previous.kind == TOKEN_NEWLINE;
    if (!starts_line) {
        parser->last_taken = parser->previous.at;
    }
    Span doc = parser->pending_doc;
    parser->pending_doc = NOWHERE;
    for (;;) {
        TokenKind kind = lex(&parser->lexer);
        Token token = last_token(parser->syntax->file, &parser->lexer, kind);
        if (kind == TOKEN_DOC && starts_line) {
            parser->pending_doc = doc.start ? span_between(doc, token.at) : token.at;
        } else if (kind == TOKEN_COMMENT && starts_line) {
            warn_of_c_include(parser, token);
        } else if (kind != TOKEN_DOC && kind != TOKEN_COMMENT) {
            parser->token = token;
            parser->doc = doc;
            return;
        }
    }
}

/* Moves a copy of the lexer to the next token that is not a comment. */
static Token next_token(const Parser *parser, Lexer *ahead, bool crosses_lines) {
    TokenKind kind = TOKEN_COMMENT;
    while (kind == TOKEN_COMMENT || kind == TOKEN_DOC || (crosses_lines && kind == TOKEN_NEWLINE)) {
        kind = lex(ahead);
    }
    return last_token(parser->syntax->file, ahead, kind);
}

Token peek(const Parser *parser) {
    Lexer ahead = parser->lexer;
    return next_token(parser, &ahead, false);
}

Token peek_past_next_name(const Parser *parser) {
    Lexer ahead = parser->lexer;
    next_token(parser, &ahead, true);
    return next_token(parser, &ahead, false);
}

bool ends_statement(Token token) {
    return token.kind == TOKEN_NEWLINE || token.kind == TOKEN_SEMICOLON ||
           token.kind == TOKEN_CLOSE || token.kind == TOKEN_END;
}

bool at_statement_end(const Parser *parser) {
    return ends_statement(parser->token);
}

bool accept(Parser *parser, TokenKind kind) {
    if (parser->abandoned || parser->token.kind != kind) {
        return false;
    }
    advance(parser);
    return true;
}

void offer_word(Parser *parser, const char *word) {
    if (!is_at_cursor(parser)) {
        return;
    }
    for (size_t i = 0; i < parser->choices->words.count; i++) {
        if (strcmp(parser->choices->words.items[i], word) == 0) {
            return;
        }
    }
    LIST_ADD(parser->arena, parser->choices->words, word);
}

bool accept_word(Parser *parser, const char *word) {
    if (parser->token.kind == TOKEN_END) {
        offer_word(parser, word);
    }
    return token_is(parser, parser->token, word) && accept(parser, TOKEN_WORD);
}

/* A keyword with a comma after it is plainly an item of the list. */
static void warn_if_like_statement(const Parser *parser, Span comma) {
    Text word = token_text(parser, parser->token);
    const Keyword *keyword = parser->token.kind == TOKEN_WORD ? find_keyword(word) : NULL;
    if (!keyword || peek(parser).kind == TOKEN_COMMA ||
        (keyword->is_recent && peek(parser).kind != TOKEN_WORD)) {
        return;
    }
    (keyword->is_recent ? report_strict_warning : report_warning)(
        parser->job, "continued-line", parser->token.at,
        "this line begins like a statement, but continues the list before it");
    report_note(parser->job, comma,
                "remove this comma to start a new statement, or move '%.*s' up beside it if it is "
                "a name",
                TEXT_ARGS(word));
    report_fix(parser->job, comma, "%s", "");
}

bool accept_comma(Parser *parser) {
    Span comma = parser->token.at;
    if (!accept(parser, TOKEN_COMMA)) {
        return false;
    }
    bool continued = false;
    while (accept(parser, TOKEN_NEWLINE)) {
        continued = true;
    }
    if (continued) {
        warn_if_like_statement(parser, comma);
    }
    return true;
}

bool accept_open(Parser *parser) {
    Lexer ahead = parser->lexer;
    if (parser->token.kind == TOKEN_NEWLINE &&
        next_token(parser, &ahead, true).kind == TOKEN_OPEN) {
        while (accept(parser, TOKEN_NEWLINE)) {
        }
    }
    return accept(parser, TOKEN_OPEN);
}

bool abandon(Parser *parser) {
    bool is_first = !parser->abandoned;
    parser->abandoned = true;
    return is_first;
}

void halt(Parser *parser) {
    parser->abandoned = true;
    parser->halted = true;
    parser->syntax->is_cut_short = true;
}

void skip_statement(Parser *parser) {
    parser->abandoned = false;
    size_t depth = 0;
    while (parser->token.kind != TOKEN_END && !parser->halted) {
        if (accept_open(parser)) {
            depth++;
        } else if (depth == 0 && at_statement_end(parser)) {
            return;
        } else if (accept(parser, TOKEN_COMMA) || parser->token.kind == TOKEN_NEWLINE) {
            while (accept(parser, TOKEN_NEWLINE)) {
            }
        } else {
            depth -= parser->token.kind == TOKEN_CLOSE;
            advance(parser);
        }
    }
    parser->choices = NULL; /* the text ends in this statement, so no other can begin there */
}

uint32_t add_mention(Parser *parser, Span name) {
    LIST_ADD(parser->arena, parser->syntax->mentions, name);
    return (uint32_t)parser->syntax->mentions.count - 1;
}
