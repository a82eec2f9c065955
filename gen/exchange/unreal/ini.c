/* Parses the section's lines, and applies each to its array. Other sections are only skipped. */
#include "exchange/unreal/ini.h"

#include "exchange/unreal/ini_lexer.h"

/* Unreal's own values nest three deep. A line is compared with each entry before it. */
enum { MAX_DEPTH = 8, MAX_ENTRIES = 4096 };

typedef struct {
    Job *job;
    const SourceFile *file;
    IniLexer lexer;
    IniToken token; /* the next of a value */
    bool is_built_in;
    IniSection *section;
    Fault *fault;
} IniReader;

const char *array_key(IniArray array) {
    static const char *const keys[] = {"Profiles", "EditProfiles", "DefaultChannelResponses",
                                       "CollisionChannelRedirects"};
    return keys[array];
}

const IniValue *ini_field(const IniValue *value, const char *name) {
    const IniValue *found = NULL;
    for (const IniValue *item = value->first; item; item = item->next) {
        found = text_equals_folded(item->name, text_of(name)) ? item : found;
    }
    return found;
}

const char *ini_field_text(const IniValue *value, const char *name) {
    const IniValue *field = ini_field(value, name);
    return field ? field->text : "";
}

static Text token_text(const IniReader *reader) {
    return (Text){(const char *)reader->lexer.start,
                  (size_t)(reader->lexer.cursor - reader->lexer.start)};
}

static Span token_place(const IniReader *reader) {
    Text text = token_text(reader);
    return (Span){reader->file->start + (uint32_t)(text.bytes - reader->file->text.bytes),
                  (uint32_t)text.length};
}

static void advance(IniReader *reader) {
    reader->token = lex_ini_value(&reader->lexer);
}

static bool fail_here(const IniReader *reader, const char *cause) {
    return fail(
        reader->fault, token_place(reader),
        reader->token == INI_STRAY_QUOTE ? "this string has no closing quote" : cause,
        "a value is one line, such as (Name=\"Pawn\",CustomResponses=((Channel=\"Camera\")))");
}

static const char *unquote(Arena *arena, Text quoted) {
    char *text = NEW_ARRAY(arena, char, quoted.length);
    for (size_t from = 1, to = 0; from + 1 < quoted.length; from++) {
        bool is_escaped = quoted.bytes[from] == '\\';
        from += is_escaped;
        text[to++] = (char)(is_escaped && quoted.bytes[from] == 'n' ? '\n' : quoted.bytes[from]);
    }
    return text;
}

/* A word is a field's name if an '=' follows. */
static Text take_field_name(IniReader *reader) {
    IniLexer ahead = reader->lexer;
    Text name = token_text(reader);
    if (reader->token != INI_WORD || lex_ini_value(&ahead) != INI_EQUALS) {
        return text_of("");
    }
    reader->lexer = ahead;
    advance(reader);
    return name;
}

/* value = "(" item ("," item)* ")" | STRING | WORD | nothing      item = [WORD "="] value */
static bool parse_value(IniReader *reader, IniValue *value, unsigned depth) {
    Arena *arena = reader->job->arena;
    value->at = token_place(reader);
    value->text = "";
    if (reader->token == INI_WORD || reader->token == INI_STRING) {
        Text text = token_text(reader);
        value->text = reader->token == INI_STRING ? unquote(arena, text)
                                                  : arena_copy_text(arena, text.bytes, text.length);
        advance(reader);
        return true;
    }
    if (reader->token != INI_OPEN) {
        value->at.length = 0;
        return true;
    }
    if (depth == MAX_DEPTH) {
        return fail_here(reader, "this value nests past the limit of 8 levels");
    }
    value->is_list = true;
    const IniValue **link = &value->first;
    do {
        advance(reader);
        IniValue *item = NEW(arena, IniValue);
        item->name = take_field_name(reader);
        if (!parse_value(reader, item, depth + 1)) {
            return false;
        }
        if (item->name.length > 0 || item->at.length > 0) {
            *link = item;
            link = &item->next;
        }
    } while (reader->token == INI_COMMA);
    if (reader->token != INI_CLOSE) {
        return fail_here(reader, "a ',' or a ')' is missing here");
    }
    value->at = span_between(value->at, token_place(reader));
    advance(reader);
    return true;
}

/* Unreal compares the lines' text. The engine's own text differs between its versions, so an entry
 * of the engine's is known by its name. */
static bool is_same_entry(const Job *job, const IniEntry *entry, const IniValue *value) {
    if (entry->is_built_in) {
        const char *key = ini_field(entry->value, "Name") ? "Name" : "OldName";
        return same_name(ini_field_text(entry->value, key), ini_field_text(value, key));
    }
    return entry->value->at.length == value->at.length &&
           text_equals_folded(job_text(job, entry->value->at), job_text(job, value->at));
}

static bool apply(const IniReader *reader, IniArray array, char sign, const IniValue *value) {
    Arena *arena = reader->job->arena;
    IniEntry *entries = reader->section->arrays[array].items;
    size_t *count = &reader->section->arrays[array].count;
    for (size_t i = 0; i < *count && sign != '.'; i++) {
        if (sign == '-' && is_same_entry(reader->job, &entries[i], value)) {
            memmove(&entries[i], &entries[i + 1], (--*count - i) * sizeof *entries);
            return true;
        }
        if (!entries[i].is_built_in && is_same_entry(reader->job, &entries[i], value)) {
            LIST_ADD(arena, entries[i].repeats, value->at.start);
            return true;
        }
    }
    if (sign != '-') {
        LIST_ADD(arena, reader->section->arrays[array],
                 (IniEntry){.value = value, .is_built_in = reader->is_built_in});
    }
    return *count <= MAX_ENTRIES ||
           fail(reader->fault, value->at, "this is past the limit of 4,096 values for one key",
                "delete those that are not used");
}

/* ARRAY_COUNT if it is none of ours. */
static IniArray array_of(Text line_start) {
    Text key = {line_start.bytes + strspn(line_start.bytes, "+-.! \t"), 0};
    while (is_name_character(key.bytes[key.length])) {
        key.length++;
    }
    IniArray array = 0;
    while (array < ARRAY_COUNT && !text_equals_folded(key, text_of(array_key(array)))) {
        array++;
    }
    return array;
}

static bool read_setting(IniReader *reader, IniArray array) {
    char sign = token_text(reader).bytes[0];
    if (sign == '!') {
        reader->section->arrays[array].count = 0;
        return true;
    }
    if (is_name_character(sign)) {
        report_warning(
            reader->job, "bad-project", token_place(reader),
            "with no '+' this line may replace other values, but it is read as adding one");
        report_advice(reader->job, "put a '+' before it, as the editor does");
        report_fix(reader->job, (Span){token_place(reader).start, 0}, "+");
    }
    IniValue *value = NEW(reader->job->arena, IniValue);
    advance(reader);
    if (reader->token != INI_OPEN) {
        return fail_here(reader, "a '(' is missing here");
    }
    return parse_value(reader, value, 0) &&
           (reader->token == INI_END || fail_here(reader, "the value has ended before this")) &&
           apply(reader, array, sign, value);
}

static void warn_of_ignored_line(const IniReader *reader, const char *why, const char *advice) {
    report_warning(reader->job, "bad-project", token_place(reader), "Unreal ignores this line: %s",
                   why);
    report_advice(reader->job, "%s", advice);
}

bool read_ini(Job *job, const SourceFile *file, bool is_built_in, IniSection *section,
              Fault *fault) {
    IniReader reader = {
        .job = job, .file = file, .is_built_in = is_built_in, .section = section, .fault = fault};
    reader.lexer.cursor = (const unsigned char *)file->text.bytes;
    section->section_end = NOWHERE;
    bool is_inside = false;
    for (IniLine line; (line = lex_ini_line(&reader.lexer)) != INI_LINE_NONE;) {
        IniArray array = line == INI_LINE_KEY ? array_of(token_text(&reader)) : ARRAY_COUNT;
        if (line == INI_LINE_SECTION) {
            is_inside = text_equals_folded(token_text(&reader), text_of(COLLISION_SECTION));
        } else if (line == INI_LINE_OTHER && is_inside && token_text(&reader).bytes[0] != '#') {
            warn_of_ignored_line(&reader, "it is not Key=value",
                                 "join it to its value's line, or retype any unusual spaces");
        } else if (array != ARRAY_COUNT && !is_inside) {
            warn_of_ignored_line(&reader, "it is not in the section " COLLISION_SECTION,
                                 "put that heading above it, alone on its line");
        } else if (array != ARRAY_COUNT && !read_setting(&reader, array)) {
            return false;
        }
        skip_ini_line(&reader.lexer);
        section->section_end = is_inside ? span_end(token_place(&reader)) : section->section_end;
    }
    return true;
}
