/* Moving through tokens, and taking the values out of them. */
#include "syntax/parser.h"

#include "base/limits.h"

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
    }
}

/* A ## line adds to the pending documentation; any other line ends it. */
void advance(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    parser->previous = parser->token;
    bool starts_line = parser->previous.kind == TOKEN_NEWLINE;
    if (!starts_line) {
        parser->last_taken = parser->previous.at;
    }
    Span doc = parser->pending_doc;
    parser->pending_doc = NOWHERE;
    for (;;) {
        TokenKind kind = lex(lexer);
        uint32_t offset = (uint32_t)((const char *)lexer->start - parser->file->text.bytes);
        Span at = {parser->file->start + offset, (uint32_t)(lexer->cursor - lexer->start)};
        if (kind == TOKEN_DOC && starts_line) {
            parser->pending_doc = doc.start ? span_between(doc, at) : at;
        } else if (kind == TOKEN_COMMENT && starts_line) {
            warn_of_c_include(parser, (Token){kind, at, NOWHERE});
        } else if (kind != TOKEN_DOC && kind != TOKEN_COMMENT) {
            parser->token = (Token){kind, at, doc};
            return;
        }
    }
}

Text token_text(const Parser *parser, Token token) {
    return (Text){parser->file->text.bytes + (token.at.start - parser->file->start),
                  token.at.length};
}

static TokenKind peek_past_lines(const Parser *parser) {
    Lexer ahead = parser->lexer;
    TokenKind kind = TOKEN_NEWLINE;
    while (kind == TOKEN_NEWLINE || kind == TOKEN_COMMENT || kind == TOKEN_DOC) {
        kind = lex(&ahead);
    }
    return kind;
}

bool at_statement_end(const Parser *parser) {
    TokenKind kind = parser->token.kind;
    return kind == TOKEN_NEWLINE || kind == TOKEN_SEMICOLON || kind == TOKEN_CLOSE ||
           kind == TOKEN_END;
}

bool accept(Parser *parser, TokenKind kind) {
    if (parser->abandoned || parser->token.kind != kind) {
        return false;
    }
    advance(parser);
    return true;
}

bool accept_word(Parser *parser, const char *word) {
    return token_is(parser, parser->token, word) && accept(parser, TOKEN_WORD);
}

/* A keyword with a comma after it is plainly an item of the list. */
static bool looks_like_statement(const Parser *parser) {
    Lexer ahead = parser->lexer;
    return parser->token.kind == TOKEN_WORD &&
           is_statement_keyword(token_text(parser, parser->token)) && lex(&ahead) != TOKEN_COMMA;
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
    if (continued && looks_like_statement(parser)) {
        report_warning(parser->job, "continued-line", parser->token.at,
                       "this line begins like a statement, but continues the list before it");
        report_note(parser->job, comma,
                    "remove this comma to start a new statement, or move '%.*s' up beside it if "
                    "it is a name",
                    TEXT_ARGS(token_text(parser, parser->token)));
    }
    return true;
}

bool accept_open(Parser *parser) {
    if (parser->token.kind == TOKEN_NEWLINE && peek_past_lines(parser) == TOKEN_OPEN) {
        while (accept(parser, TOKEN_NEWLINE)) {
        }
    }
    return accept(parser, TOKEN_OPEN);
}

static void advise_on_name(const Parser *parser) {
    if (parser->token.kind == TOKEN_STRING) {
        report_advice(parser->job, "a name has no quotes; a label follows it where it is declared, "
                                   "as in: layer menu \"Main Menu\"");
    } else if (parser->token.kind == TOKEN_PATH) {
        report_advice(parser->job, "this name cannot hold a dot; write '_' in its place");
    }
}

static Span take(Parser *parser, TokenKind kind, const char *what) {
    if (accept(parser, kind)) {
        return parser->previous.at;
    }
    if (expected(parser, what, "") && kind == TOKEN_WORD) {
        advise_on_name(parser);
    }
    return NOWHERE;
}

static Span within_limit(Parser *parser, Span at, size_t length, const char *what, size_t limit) {
    if (length > limit && abandon(parser)) {
        report_error(parser->job, "limit", at, "this %s is %zu bytes long, past the limit of %zu",
                     what, length, limit);
    }
    return at;
}

Span take_name(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_WORD, what);
    return within_limit(parser, at, at.length, "name", MAX_NAME_BYTES);
}

Span take_reference(Parser *parser, const char *what) {
    if (!accept(parser, TOKEN_PATH)) {
        return take_name(parser, what);
    }
    Span at = parser->previous.at;
    return within_limit(parser, at, at.length, "full name", MAX_FULL_NAME_BYTES);
}

uint64_t take_number(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_NUMBER, what);
    Text digits = job_text(parser->job, at);
    char mark = ascii_lower(digits.bytes[digits.length > 2]);
    unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : 10;
    uint64_t value = 0;
    for (size_t i = base == 10 ? 0 : 2; i < digits.length; i++) {
        unsigned digit = hex_digit_value(digits.bytes[i]);
        if (value > (UINT64_MAX - digit) / base && abandon(parser)) {
            report_error(parser->job, "limit", at, "this number is past the limit of 64 bits");
        }
        value = value * base + digit;
    }
    return value;
}

/* Returns the length without quotes and escapes. */
static size_t check_escapes(Parser *parser, Span at) {
    Text text = job_text(parser->job, at);
    size_t length = 0;
    for (uint32_t i = 1; i + 1 < text.length; i++, length++) {
        if (text.bytes[i] != '\\') {
            continue;
        }
        i++;
        if (text.bytes[i] != '\\' && text.bytes[i] != '"' && abandon(parser)) {
            report_error(parser->job, "bad-string", (Span){at.start + i - 1, 1},
                         "unknown escape: a string has only \\\" and \\\\");
            report_advice(parser->job, "write \\\\ for a backslash, and '/' between folders");
        }
    }
    return length;
}

Span take_string(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_STRING, what);
    check_escapes(parser, at);
    return at;
}

Span accept_label(Parser *parser) {
    if (!accept(parser, TOKEN_STRING)) {
        return NOWHERE;
    }
    Span at = parser->previous.at;
    return within_limit(parser, at, check_escapes(parser, at), "label", MAX_NAME_BYTES);
}
