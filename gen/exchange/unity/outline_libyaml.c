/* libyaml has memory of its own, which a jump out of the arena would lose. So while the parser
 * lives, only arena_try_grow allocates, and running out is acted on afterwards. */
#include "exchange/unity/outline.h"

#include "base/unicode.h"

#include <yaml.h>

/* libyaml's time grows with the square of each of these. Unity needs only a few. */
enum { MAX_DEPTH = 32, MAX_DIRECTIVES = 32 };

typedef struct {
    Arena *arena;
    const SourceFile *file;
    Node *nodes;
    size_t count, capacity;
    size_t open[MAX_DEPTH], depth; /* the lists and maps that have not ended */
    size_t character, byte;        /* one place, counted in both ways */
    const char *problem;           /* static text; or NULL after a failure, for lack of memory */
    Span problem_at;
} Reader;

bool require_yaml(Job *job) {
    (void)job;
    return true;
}

/* Marks count characters. They seldom go backwards, so each search starts from the last. */
static uint32_t offset_of(Reader *reader, yaml_mark_t mark) {
    Text text = reader->file->text;
    if (mark.index < reader->character) {
        reader->character = reader->byte = 0;
    }
    Text rest = {text.bytes + reader->byte, text.length - reader->byte};
    for (; reader->character < mark.index && rest.length > 0; reader->character++) {
        utf8_next(&rest);
    }
    reader->byte = text.length - rest.length;
    return reader->file->start + (uint32_t)reader->byte;
}

static Node *add_node(Reader *reader, NodeKind kind, Span at) {
    if (reader->count == reader->capacity) {
        size_t wanted = 2 * reader->capacity + 128;
        Node *grown = arena_try_grow(reader->arena, reader->nodes, reader->capacity * sizeof(Node),
                                     wanted * sizeof(Node));
        if (!grown) {
            return NULL;
        }
        reader->nodes = grown;
        reader->capacity = wanted;
    }
    reader->nodes[reader->count] = (Node){.kind = kind, .size = 1, .at = at, .text = {"", 0}};
    return &reader->nodes[reader->count++];
}

static bool add_scalar(Reader *reader, const yaml_event_t *event) {
    uint32_t start = offset_of(reader, event->start_mark);
    Span at = {start, offset_of(reader, event->end_mark) - start};
    bool is_simple = !event->data.scalar.anchor && !event->data.scalar.tag &&
                     event->data.scalar.style != YAML_LITERAL_SCALAR_STYLE &&
                     event->data.scalar.style != YAML_FOLDED_SCALAR_STYLE;
    size_t length = event->data.scalar.length;
    Node *node = add_node(reader, is_simple ? NODE_TEXT : NODE_OTHER, at);
    char *copy = node ? arena_try_grow(reader->arena, NULL, 0, length + 1) : NULL;
    if (copy) {
        memcpy(copy, event->data.scalar.value, length);
        copy[length] = '\0';
        node->text = (Text){copy, length};
    }
    return copy != NULL;
}

static Span start_of(Reader *reader, const yaml_event_t *event) {
    return (Span){offset_of(reader, event->start_mark), 0};
}

static bool open_node(Reader *reader, NodeKind kind, Span at) {
    if (reader->depth == MAX_DEPTH) {
        reader->problem = "it nests too deeply";
        reader->problem_at = at;
        return false;
    }
    reader->open[reader->depth++] = reader->count;
    return add_node(reader, kind, at) != NULL;
}

static bool close_node(Reader *reader) {
    if (reader->depth == 0) {
        return false;
    }
    size_t index = reader->open[--reader->depth];
    reader->nodes[index].size = (uint32_t)(reader->count - index);
    return true;
}

static bool take_event(Reader *reader, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_STREAM_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        return open_node(reader, NODE_LIST, start_of(reader, event));
    case YAML_MAPPING_START_EVENT:
        return open_node(reader, NODE_MAP, start_of(reader, event));
    case YAML_STREAM_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_node(reader);
    case YAML_SCALAR_EVENT:
        return add_scalar(reader, event);
    case YAML_ALIAS_EVENT:
        return add_node(reader, NODE_OTHER, start_of(reader, event)) != NULL;
    default:
        return event->type != YAML_NO_EVENT;
    }
}

static void note_problem(Reader *reader, const yaml_parser_t *parser) {
    if (parser->error == YAML_MEMORY_ERROR) {
        return;
    }
    reader->problem = parser->problem;
    if (parser->error == YAML_READER_ERROR) {
        reader->problem_at.start = reader->file->start + (uint32_t)parser->problem_offset;
    } else {
        /* What the scanner trips on began earlier: an open quote, or a line with no ':'. */
        bool began_earlier = parser->error == YAML_SCANNER_ERROR && parser->context;
        reader->problem_at.start =
            offset_of(reader, began_earlier ? parser->context_mark : parser->problem_mark);
    }
}

static bool parse(Reader *reader, const char *bytes) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return false;
    }
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char *)bytes, reader->file->text.length);
    bool is_sound = true;
    do {
        yaml_event_t event;
        if (yaml_parser_parse(&parser, &event)) {
            is_sound = take_event(reader, &event);
            yaml_event_delete(&event);
        } else {
            is_sound = false;
            note_problem(reader, &parser);
        }
    } while (is_sound && reader->depth > 0);
    yaml_parser_delete(&parser);
    return is_sound;
}

/* Unity heads each object `--- !u!78 &1`, and lets one %TAG serve all of them, which YAML does not
 * allow. The heading says nothing that is needed here, so libyaml gets spaces in its place.
 * Returns NULL if there are too many directives. */
static const char *without_headings(Reader *reader) {
    Text text = reader->file->text;
    char *copy = arena_copy_text(reader->arena, text.bytes, text.length);
    size_t directives = 0;
    for (size_t i = 0; i < text.length; i++) {
        bool starts_line = i == 0 || copy[i - 1] == '\n' || copy[i - 1] == '\r';
        if (starts_line && strncmp(copy + i, "--- !u!", 7) == 0) {
            memset(copy + i + 3, ' ', strspn(copy + i + 3, " !u&-0123456789"));
        } else if (strncmp(copy + i, "%TAG", 4) == 0 && ++directives > MAX_DIRECTIVES) {
            reader->problem = "it has too many %TAG lines";
            reader->problem_at = (Span){reader->file->start + (uint32_t)i, 4};
            return NULL;
        }
    }
    return copy;
}

bool read_outline(Arena *arena, const SourceFile *file, const Node **root, Fault *fault) {
    Reader reader = {.arena = arena, .file = file};
    const char *bytes = without_headings(&reader);
    if (bytes && parse(&reader, bytes)) {
        *root = reader.nodes;
        return true;
    }
    if (!reader.problem) {
        arena_give_up(arena);
    }
    return fail(fault, reader.problem_at,
                arena_format(arena, "this is not YAML as Unity writes it: %s", reader.problem),
                "mend this line, or " RESTORE_IT);
}
