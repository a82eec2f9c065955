#include "exchange/unreal/ini_lexer.h"

/*!re2c
re2c:define:YYCTYPE = "unsigned char";
re2c:define:YYCURSOR = "lexer->cursor";
re2c:define:YYMARKER = "marker";
re2c:define:YYCTXMARKER = "context";
re2c:yyfill:enable = 0;

space     = [ \t];
line_end  = "\r\n" | "\n" | "\r";
in_line   = [^\r\n\x00];
comment   = ";" | "//";
continued = "\\\\" space* line_end;
heading   = (in_line \ "]")*;
key       = [A-Za-z0-9_]+;
plain     = in_line \ [ \t(),=";\\];
*/

IniLine lex_ini_line(IniLexer *lexer) {
    const unsigned char *marker = lexer->cursor;
    const unsigned char *context = lexer->cursor;
    for (;;) {
        lexer->start = lexer->cursor;
        /*!re2c
        "\x00"                                      { lexer->cursor--; return INI_LINE_NONE; }
        [ \t\r\n]+ | comment in_line*               { continue; }
        "[" heading "]" / space* [\r\n\x00]         { return INI_LINE_SECTION; }
        ([-+.!] space*)? key space* "=" | "!" key   { return INI_LINE_KEY; }
        *                                           { skip_ini_line(lexer); return INI_LINE_OTHER; }
        */
    }
}

IniToken lex_ini_value(IniLexer *lexer) {
    const unsigned char *marker = lexer->cursor;
    for (;;) {
        lexer->start = lexer->cursor;
        /*!re2c
        [\r\n\x00] | comment in_line*               { lexer->cursor = lexer->start; return INI_END; }
        space+ | continued                          { continue; }
        "("                                         { return INI_OPEN; }
        ")"                                         { return INI_CLOSE; }
        ","                                         { return INI_COMMA; }
        "="                                         { return INI_EQUALS; }
        ["] (in_line \ ["\\] | "\\" in_line)* ["]   { return INI_STRING; }
        ["]                                         { return INI_STRAY_QUOTE; }
        plain+ (space+ plain+)*                     { return INI_WORD; }
        *                                           { return INI_WORD; }
        */
    }
}

void skip_ini_line(IniLexer *lexer) {
    while (*lexer->cursor != '\0' && *lexer->cursor != '\r' && *lexer->cursor != '\n') {
        lexer->cursor++;
    }
}
