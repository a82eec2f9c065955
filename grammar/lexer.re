/* The tokens of a rule file. re2c turns this into lexer.generated.c. */
#include "lexer.h"

/* A comment may hold bytes that are not UTF-8, which no re2c rule here could match. */
static TokenKind rest_of_line(Lexer *lexer, TokenKind kind) {
    while (lexer->cursor < lexer->limit && *lexer->cursor != '\n' && *lexer->cursor != '\r') {
        lexer->cursor++;
    }
    return kind;
}

/* The language has none, but as one token a block comment costs one error and not one a line. */
static TokenKind rest_of_block_comment(Lexer *lexer) {
    while (lexer->cursor < lexer->limit) {
        if (*lexer->cursor++ == '*' && *lexer->cursor == '/') {
            lexer->cursor++;
            break;
        }
    }
    return SLIP_BLOCK_COMMENT;
}

TokenKind lex_with_spaces(Lexer *lexer) {
    const unsigned char *marker = lexer->cursor;
    lexer->start = lexer->cursor;
    /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = "lexer->cursor";
    re2c:define:YYLIMIT = "lexer->limit";
    re2c:define:YYMARKER = "marker";
    re2c:yyfill:enable = 0;
    re2c:eof = 0;
    re2c:encoding:utf8 = 1;
    re2c:encoding-policy = fail;

    space   = [ \t\u00A0\u2007\u202F\u3000];
    letter  = [A-Za-z_];
    digit   = [0-9];
    word    = letter (letter | digit)*;
    number  = digit+ | '0x' [0-9A-Fa-f]+ | '0b' [01]+;
    any     = [\x01-\uD7FF\uE000-\U0010FFFF];
    quoted  = any \ ["\\\r\n] | "\\" (any \ [\r\n]);
    foreign = [\u00C0-\u1FFF\u3040-\uD7FF\uF900-\uFDFF\U00010000-\U0010FFFF];

    $                     { return TOKEN_END; }
    space+                { return TOKEN_SPACE; }
    "\r\n" | "\n" | "\r"  { return TOKEN_NEWLINE; }
    "##"                  { return rest_of_line(lexer, TOKEN_DOC); }
    "#" | "//"            { return rest_of_line(lexer, TOKEN_COMMENT); }

    word                  { return TOKEN_WORD; }
    word ("." word)+      { return TOKEN_PATH; }
    number                { return TOKEN_NUMBER; }
    ["] quoted* ["]       { return TOKEN_STRING; }

    ","                   { return TOKEN_COMMA; }
    ";"                   { return TOKEN_SEMICOLON; }
    ":"                   { return TOKEN_COLON; }
    "="                   { return TOKEN_EQUALS; }
    "*"                   { return TOKEN_STAR; }
    "."                   { return TOKEN_DOT; }
    "{"                   { return TOKEN_OPEN; }
    "}"                   { return TOKEN_CLOSE; }
    "["                   { return TOKEN_OPEN_SQUARE; }
    "]"                   { return TOKEN_CLOSE_SQUARE; }
    "->"                  { return TOKEN_ARROW; }

    word ("-" (letter | digit)+)+                          { return SLIP_HYPHENATED_WORD; }
    digit (letter | digit)+                                { return SLIP_DIGIT_FIRST; }
    (letter | digit)* foreign (letter | digit | foreign)*  { return SLIP_FOREIGN_WORD; }
    "-" number            { return SLIP_NEGATIVE_NUMBER; }
    ["]                   { return rest_of_line(lexer, SLIP_BROKEN_STRING); }
    "/*"                  { return rest_of_block_comment(lexer); }
    "<-" | "<->" | "=>" | "-->" | [\u2190\u2192\u2194]      { return SLIP_ARROW; }
    "\x00" | any          { return SLIP_CHARACTER; }
    *                     { return SLIP_BYTE; }
    */
}
