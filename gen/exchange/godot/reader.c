/* Headings, keys and the extent of values. Brackets are counted and not matched, so a value may be
 * nested to any depth. */
#include "exchange/godot/reader.h"

#include "base/unicode.h"

#define MEND_IT "mend it, or " RESTORE_IT

static SceneLexer lexer_at(const char *bytes) {
    return (SceneLexer){(const unsigned char *)bytes, (const unsigned char *)bytes};
}

static Text token_text(const SceneLexer *lexer) {
    return (Text){(const char *)lexer->start, (size_t)(lexer->cursor - lexer->start)};
}

SceneReader scene_reader(Arena *arena, const SourceFile *source, Fault *fault) {
    return (SceneReader){arena, source, lexer_at(source->text.bytes), .fault = fault};
}

static Piece piece_of(const SceneReader *reader, Text text) {
    uint32_t offset = (uint32_t)(text.bytes - reader->source->text.bytes);
    return (Piece){text, {reader->source->start + offset, (uint32_t)text.length}};
}

static Piece last_token(const SceneReader *reader) {
    return piece_of(reader, token_text(&reader->lexer));
}

/* From the start of `first` to the end of the last token. */
static Piece piece_from(const SceneReader *reader, Piece first) {
    size_t length = (size_t)((const char *)reader->lexer.cursor - first.text.bytes);
    return piece_of(reader, (Text){first.text.bytes, length});
}

static bool fail_at_stray(const SceneReader *reader) {
    Piece stray = last_token(reader);
    return fail(reader->fault, stray.at,
                stray.text.bytes[0] == '"' ? "this string is never closed"
                                           : "this character has no place in a value",
                MEND_IT);
}

static bool skip_to_close(SceneReader *reader) {
    Span open = last_token(reader).at;
    for (size_t depth = 1; depth > 0;) {
        SceneToken token = lex_scene_value(&reader->lexer);
        if (token == SCENE_END) {
            return fail(reader->fault, open, "this bracket is never closed", MEND_IT);
        }
        if (token == SCENE_STRAY) {
            return fail_at_stray(reader);
        }
        depth += token == SCENE_OPEN || token == SCENE_CALL;
        depth -= token == SCENE_CLOSE;
    }
    return true;
}

static bool read_value(SceneReader *reader, Piece key, Piece *value) {
    SceneToken token = lex_scene_value(&reader->lexer);
    Piece first = last_token(reader);
    if (token == SCENE_OPEN || token == SCENE_CALL) {
        bool is_whole = skip_to_close(reader);
        /* The contents of a typed array follow its type: Array[int]([1, 2]). */
        if (is_whole && *reader->lexer.cursor == '(') {
            lex_scene_value(&reader->lexer);
            is_whole = skip_to_close(reader);
        }
        *value = piece_from(reader, first);
        return is_whole;
    }
    if (token == SCENE_STRAY) {
        return fail_at_stray(reader);
    }
    *value = first;
    return token == SCENE_STRING || token == SCENE_WORD ||
           fail(reader->fault, key.at, "this has no value", MEND_IT);
}

static bool read_heading(SceneReader *reader) {
    Piece open = last_token(reader);
    Piece word = open;
    reader->key = open;
    reader->fields.count = 0;
    for (SceneToken token; (token = lex_scene_value(&reader->lexer)) != SCENE_CLOSE;) {
        HeadingField field = {.key = word};
        if (token == SCENE_EQUALS) {
            if (!read_value(reader, word, &field.value)) {
                return false;
            }
            LIST_ADD(reader->arena, reader->fields, field);
        } else if (token == SCENE_WORD) {
            word = last_token(reader);
            reader->key = reader->key.at.start == open.at.start ? word : reader->key;
        } else if (token != SCENE_COMMA && token != SCENE_STRING) {
            return fail(reader->fault, open.at, "this heading is never closed", MEND_IT);
        }
    }
    reader->whole = piece_from(reader, open).at;
    return true;
}

static bool read_property(SceneReader *reader) {
    Piece first = last_token(reader);
    Text key = {first.text.bytes, first.text.length - 1};
    while (key.bytes[key.length - 1] == ' ' || key.bytes[key.length - 1] == '\t') {
        key.length--;
    }
    reader->key =
        piece_of(reader, key.bytes[0] == '"' ? (Text){key.bytes + 1, key.length - 2} : key);
    bool is_whole = read_value(reader, reader->key, &reader->value);
    reader->whole = piece_from(reader, first).at;
    return is_whole;
}

bool read_statement(SceneReader *reader) {
    SceneToken token = lex_scene_statement(&reader->lexer);
    reader->is_heading = token == SCENE_OPEN;
    if (token == SCENE_STRAY) {
        return fail(reader->fault, last_token(reader).at,
                    "this is neither a [heading] nor a 'key = value'", MEND_IT);
    }
    return token != SCENE_END &&
           (reader->is_heading ? read_heading(reader) : read_property(reader));
}

Piece heading_field(const SceneReader *reader, const char *key) {
    for (size_t i = reader->fields.count; i-- > 0;) {
        if (piece_is(reader->fields.items[i].key, key)) {
            return reader->fields.items[i].value;
        }
    }
    return (Piece){text_of(""), NOWHERE};
}

bool take_prefix(Text *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->bytes, prefix, length) != 0) {
        return false;
    }
    *text = (Text){text->bytes + length, text->length - length};
    return true;
}

bool take_digits(Text *text, uint32_t *number) {
    size_t length = 0;
    for (*number = 0; length < text->length && is_digit(text->bytes[length]); length++) {
        *number = *number * 10 + (uint32_t)(text->bytes[length] - '0');
    }
    *text = (Text){text->bytes + length, text->length - length};
    return length > 0;
}

/* Takes tokens off a value up to its first string or, if asked, word. A string loses its quotes. */
static bool take_atom(Text *value, bool takes_words, Text *atom) {
    const char *end = value->bytes + value->length;
    SceneLexer lexer = lexer_at(value->bytes);
    while ((const char *)lexer.cursor < end) {
        SceneToken token = lex_scene_value(&lexer);
        *atom = token_text(&lexer);
        if (token == SCENE_STRING) {
            size_t opening = atom->bytes[0] == '"' ? 1 : 2;
            *atom = (Text){atom->bytes + opening, atom->length - opening - 1};
        }
        if (token == SCENE_STRING || (token == SCENE_WORD && takes_words)) {
            *value = (Text){(const char *)lexer.cursor, (size_t)(end - (const char *)lexer.cursor)};
            return true;
        }
    }
    return false;
}

/* Adds what the escape at the front of `rest`, after its backslash, stands for. */
static void take_escape(Buffer *out, Text *rest) {
    static const char letters[] = "btnfr";
    char letter = rest->bytes[0];
    size_t length = 1;
    if (letter == 'u' || letter == 'U') {
        uint32_t character = 0;
        size_t most = letter == 'u' ? 5 : 7;
        while (length < most && length < rest->length &&
               hex_digit_value(rest->bytes[length]) < 16) {
            character = character * 16 + hex_digit_value(rest->bytes[length++]);
        }
        bool is_valid = character > 0 && character <= 0x10FFFF && character >> 11 != 0xD800 >> 11;
        utf8_add(out, is_valid ? character : 0xFFFD);
    } else {
        const char *known = strchr(letters, letter);
        buffer_add_char(out, *(known ? &"\b\t\n\f\r"[known - letters] : &letter));
    }
    *rest = (Text){rest->bytes + length, rest->length - length};
}

const char *take_quoted(Arena *arena, Text *value) {
    Text rest;
    if (!take_atom(value, false, &rest)) {
        return NULL;
    }
    if (!memchr(rest.bytes, '\\', rest.length)) {
        return arena_copy_text(arena, rest.bytes, rest.length);
    }
    Buffer out = {.arena = arena};
    while (rest.length > 0) {
        buffer_add_text(&out, text_split(&rest, '\\'));
        if (rest.length > 0) {
            take_escape(&out, &rest);
        }
    }
    return buffer_string(&out);
}

const char *string_in(Arena *arena, Piece value) {
    const char *string = take_quoted(arena, &value.text);
    return string ? string : "";
}

Text id_in(Piece value) {
    Text id;
    return take_atom(&value.text, true, &id) ? id : text_of("");
}

Span find_filter_change(Piece code) {
    SceneLexer lexer = lexer_at(code.text.bytes);
    const unsigned char *start = lexer.start;
    if (!lex_filter_change(&lexer, start + code.text.length)) {
        return NOWHERE;
    }
    return (Span){code.at.start + (uint32_t)(lexer.start - start),
                  (uint32_t)token_text(&lexer).length};
}
