#include "exchange/godot/scene_lexer.h"

/*!re2c
re2c:define:YYCTYPE = "unsigned char";
re2c:define:YYCURSOR = "lexer->cursor";
re2c:define:YYMARKER = "marker";
re2c:yyfill:enable = 0;

space    = [ \t];
in_line  = [^\r\n\x00];
skipped  = [ \t\r\n]+ | ";" in_line*;
string   = ["] ([^"\\\x00] | "\\" [^\x00])* ["];
bare_key = (in_line \ [ \t=[;"]) (in_line \ "=")*;
word     = [^ \t\r\n\x00()[\]{}=,:;"&^@]+;

name     = [A-Za-z0-9_]+;
quote    = ["'];
quoted   = in_line \ quote;
property = "collision_layer" | "collision_mask" | "monitoring" | "monitorable";
in_cs    = "CollisionLayer" | "CollisionMask" | "Monitoring" | "Monitorable";
setter   = "set_" property ("_bit" | "_value")? | "Set" in_cs ("Bit" | "Value")?;
assigned = (property | in_cs) space* ([-+|&^] | "<<" | ">>")? "=" [^=\x00];
named    = quote ((quoted* ":")? property | setter) quote | "PropertyName." in_cs;
*/

SceneToken lex_scene_statement(SceneLexer *lexer) {
    const unsigned char *marker = lexer->cursor;
    for (;;) {
        lexer->start = lexer->cursor;
        /*!re2c
        "\x00"                          { lexer->cursor--; return SCENE_END; }
        skipped                         { continue; }
        "["                             { return SCENE_OPEN; }
        (bare_key | string space*) "="  { return SCENE_KEY; }
        *                               { return SCENE_STRAY; }
        */
    }
}

SceneToken lex_scene_value(SceneLexer *lexer) {
    const unsigned char *marker = lexer->cursor;
    for (;;) {
        lexer->start = lexer->cursor;
        /*!re2c
        "\x00"                          { lexer->cursor--; return SCENE_END; }
        skipped                         { continue; }
        [([{]                           { return SCENE_OPEN; }
        [)\]}]                          { return SCENE_CLOSE; }
        "="                             { return SCENE_EQUALS; }
        [,:]                            { return SCENE_COMMA; }
        [&^@]? string                   { return SCENE_STRING; }
        word (space* "(" | "[")         { return SCENE_CALL; }
        word                            { return SCENE_WORD; }
        *                               { return SCENE_STRAY; }
        */
    }
}

bool lex_filter_change(SceneLexer *lexer, const unsigned char *end) {
    const unsigned char *marker = lexer->cursor;
    while (lexer->cursor < end) {
        lexer->start = lexer->cursor;
        /*!re2c
        "\x00"                          { return false; }
        assigned                        { lexer->cursor--; return true; }
        setter | named                  { return true; }
        ("#" | "//") in_line*           { continue; }
        name | quote quoted* quote      { continue; }
        *                               { continue; }
        */
    }
    return false;
}
