/* Reads one of Godot's text files a statement at a time. Values are only checked to be whole, and
 * are looked into on demand: nearly all of a scene is of no interest. */
#ifndef EXCHANGE_GODOT_READER_H
#define EXCHANGE_GODOT_READER_H

#include "exchange/common/project_file.h"
#include "exchange/godot/scene_lexer.h"

/* A part of a file. One that is absent is empty, and NOWHERE. */
typedef struct {
    Text text;
    Span at;
} Piece;

typedef struct {
    Piece key, value;
} HeadingField;

typedef struct {
    Arena *arena;
    const SourceFile *source;
    SceneLexer lexer;
    Fault *fault;

    /* The last statement: `[key field=value ...]` or `key = value`. */
    bool is_heading;
    Span whole;
    Piece key, value;
    LIST(HeadingField) fields;
} SceneReader;

/* `fault` must start empty. */
SceneReader scene_reader(Arena *arena, const SourceFile *source, Fault *fault);

/* Returns false at the end of the file, or after filling in the fault. */
bool read_statement(SceneReader *reader);

Piece heading_field(const SceneReader *reader, const char *key);

static inline bool is_present(Piece piece) {
    return piece.at.start != 0;
}

static inline bool piece_is(Piece piece, const char *text) {
    return piece.text.length == strlen(text) &&
           memcmp(piece.text.bytes, text, piece.text.length) == 0;
}

/* Each takes its part off the front of the text, if it is there. A number is modulo 2^32. */
bool take_prefix(Text *text, const char *prefix);
bool take_digits(Text *text, uint32_t *number);

/* Takes the next string out of a value, and returns it without its escapes; or NULL. */
const char *take_quoted(Arena *arena, Text *value);

/* The first string in a value, or "". */
const char *string_in(Arena *arena, Piece value);

/* The first string or word in a value, without quotes: 3 in `ExtResource( 3 )` and in `"3"`. */
Text id_in(Piece value);

/* Where code or a track sets a layer or a mask (see lex_filter_change), or NOWHERE. */
Span find_filter_change(Piece code);

#endif
