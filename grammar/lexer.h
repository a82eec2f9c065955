/* Cuts rule text into tokens. It knows no keywords, since no word is reserved. */
#ifndef GRAMMAR_LEXER_H
#define GRAMMAR_LEXER_H

typedef enum {
    TOKEN_END,
    TOKEN_SPACE,
    TOKEN_NEWLINE,
    TOKEN_COMMENT,
    TOKEN_DOC,
    TOKEN_WORD,
    TOKEN_PATH, /* words joined by dots */
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_COLON,
    TOKEN_EQUALS,
    TOKEN_STAR,
    TOKEN_DOT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_OPEN_SQUARE,
    TOKEN_CLOSE_SQUARE,
    TOKEN_ARROW,

    /* Ordinary slips. None is ever valid: they are told apart so that errors can name the cause. */
    SLIP_FOREIGN_WORD,
    SLIP_HYPHENATED_WORD,
    SLIP_DIGIT_FIRST,
    SLIP_NEGATIVE_NUMBER,
    SLIP_BROKEN_STRING,
    SLIP_BLOCK_COMMENT,
    SLIP_ARROW,
    SLIP_CHARACTER,
    SLIP_BYTE
} TokenKind;

typedef struct {
    const unsigned char *start;  /* of the last token */
    const unsigned char *cursor; /* just after it */
    const unsigned char *limit;  /* the end of the text, where there must be a NUL */
} Lexer;

/* Every byte of the text is in exactly one token. */
TokenKind lex_with_spaces(Lexer *lexer);

static inline TokenKind lex(Lexer *lexer) {
    TokenKind kind = lex_with_spaces(lexer);
    return kind == TOKEN_SPACE ? lex_with_spaces(lexer) : kind;
}

#endif
