/* Cuts an Unreal config file into tokens. A line's start and its value are lexed apart, since only
 * the values of one section are ever looked into. The text ends at its first NUL. */
#ifndef EXCHANGE_UNREAL_INI_LEXER_H
#define EXCHANGE_UNREAL_INI_LEXER_H

typedef struct {
    const unsigned char *start;  /* of the last token */
    const unsigned char *cursor; /* just after it */
} IniLexer;

typedef enum {
    INI_LINE_NONE,    /* the end of the text */
    INI_LINE_SECTION, /* `[name]`, alone on its line */
    INI_LINE_KEY,     /* `Key=` or `+Key=`; its value comes next */
    INI_LINE_OTHER    /* all of a line that is neither, nor blank, nor a comment */
} IniLine;

typedef enum {
    INI_END, /* of the line, or the start of a comment. It is not taken */
    INI_OPEN,
    INI_CLOSE,
    INI_COMMA,
    INI_EQUALS,
    INI_WORD, /* unquoted text, which may have spaces inside */
    INI_STRING,
    INI_STRAY_QUOTE
} IniToken;

IniLine lex_ini_line(IniLexer *lexer);
IniToken lex_ini_value(IniLexer *lexer);

/* Moves to the end of the line. */
void skip_ini_line(IniLexer *lexer);

#endif
