/* Cuts Godot's text files into tokens. project.godot, scenes and resources share one syntax:
 * `[headings]` and `key = value`, where a value may run over many lines. A key is lexed apart,
 * since it may hold nearly anything. The text ends at its first NUL. */
#ifndef EXCHANGE_GODOT_SCENE_LEXER_H
#define EXCHANGE_GODOT_SCENE_LEXER_H

#include <stdbool.h>

typedef struct {
    const unsigned char *start;  /* of the last token */
    const unsigned char *cursor; /* just after it */
} SceneLexer;

typedef enum {
    SCENE_END,
    SCENE_KEY,  /* `key =` */
    SCENE_OPEN, /* any bracket */
    SCENE_CLOSE,
    SCENE_EQUALS,
    SCENE_COMMA, /* or a colon */
    SCENE_STRING,
    SCENE_WORD, /* a number or a name */
    SCENE_CALL, /* a name with a bracket after it, as in `Vector2(` or `Array[` */
    SCENE_STRAY
} SceneToken;

/* At the start of a statement: END, KEY, OPEN for a heading, or STRAY. */
SceneToken lex_scene_statement(SceneLexer *lexer);

/* In a heading or a value. */
SceneToken lex_scene_value(SceneLexer *lexer);

/* Finds where GDScript, C# or an animation's track sets a node's collision layer or mask, or turns
 * an area on or off. It returns false if no such token starts before `end`. */
bool lex_filter_change(SceneLexer *lexer, const unsigned char *end);

#endif
