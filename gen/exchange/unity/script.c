#include "exchange/unity/script.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "exchange/common/names.h"
#include "host/files.h"

static const char keywords[] =
    "abstract as base bool break byte case catch char checked class const continue decimal default "
    "delegate do double else enum event explicit extern false finally fixed float for foreach goto "
    "if implicit in int interface internal is lock long namespace new null object operator out "
    "override params private protected public readonly ref return sbyte sealed short sizeof "
    "stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe "
    "ushort using virtual void volatile while __arglist __makeref __reftype __refvalue "
    "async await partial";

/* What every class inherits, and a member may hide only by saying `new`. */
static const char inherited[] =
    "Equals GetHashCode GetType MemberwiseClone ReferenceEquals ToString";

typedef struct {
    Buffer out;
    const Model *model;
    const char *class_name;
} Script;

static bool is_among(const char *name, const char *words) {
    size_t length = strlen(name);
    for (Text rest = text_of(words); rest.length > 0;) {
        Text word = text_split(&rest, ' ');
        if (word.length == length && memcmp(word.bytes, name, length) == 0) {
            return true;
        }
    }
    return false;
}

static const char *escape_for(const char *name) {
    return is_among(name, keywords) ? "@" : "";
}

/* C# lets no member have the name of its class. */
static const char *member_name(const Script *script, const char *name) {
    if (strcmp(name, script->class_name) == 0) {
        do {
            name = arena_format(script->out.arena, "%s_", name);
        } while (map_find(&script->model->layer_names, 0, text_of(name)) != NOT_FOUND);
    }
    return name;
}

static void add_xml_text(Buffer *out, Text text) {
    while (text.length > 0) {
        uint32_t character = utf8_next(&text);
        if (character == '<' || character == '>' || character == '&') {
            buffer_add(out, character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
        } else {
            utf8_add(out, is_unprintable(character) ? ' ' : character);
        }
    }
}

static void write_member(Script *script, const Entity *entity, const char *type,
                         const char *value) {
    const char *summary = entity->doc ? entity->doc : entity->label;
    if (summary) {
        buffer_add(&script->out, "    /// <summary>");
        add_xml_text(&script->out, text_of(summary));
        buffer_add(&script->out, "</summary>\n");
    }
    const char *name = member_name(script, entity->name);
    buffer_format(&script->out, "    public %s%s %s%s = %s;\n",
                  is_among(name, inherited) ? "new " : "", type, escape_for(name), name, value);
}

static void write_members(Script *script) {
    const Model *model = script->model;
    Arena *arena = script->out.arena;
    FOR_EACH_BIT (slot, model->used_layers, model->layer_words) {
        write_member(script, &model->layers[slot].entity, "const int",
                     arena_format(arena, "%zu", slot));
    }
    buffer_add(&script->out, model->set_count > 0 ? "\n" : "");
    for (size_t i = 0; i < model->set_count; i++) {
        unsigned long mask = (unsigned long)model->sets[i].members[0];
        /* With layer 31 the literal is a uint, and a LayerMask is made from an int. */
        write_member(script, &model->sets[i].entity,
                     "static readonly global::UnityEngine.LayerMask",
                     arena_format(arena, mask >> 31 ? "unchecked((int)0x%08lx)" : "0x%08lx", mask));
    }
}

static const char *class_name_for(Arena *arena, const char *path) {
    Text file_name = text_of(path_file_name(path));
    const char *name = name_from_text(arena, text_split(&file_name, '.'));
    return name[0] ? name : "Layers";
}

#define SIGNATURE "Written by `layerc export unity`"

/* What is at the path now, or "". Reports an error unless that is ours to replace. */
static const char *read_old_script(Job *job, const char *path) {
    FileInfo info;
    Text old = text_of("");
    if (job->host->inspect(job->host, path, &info) != 0 || info.kind != FILE_REGULAR) {
        return old.bytes;
    }
    int error = read_file(job->arena, path, MAX_TABLE_BYTES, &old);
    if (error) {
        report_error(job, "cannot-read", NOWHERE, "cannot read '%s': %s", path, strerror(error));
    } else if (old.length > 0 && !strstr(old.bytes, SIGNATURE)) {
        report_error(job, "foreign-file", NOWHERE,
                     "'%s' was not written by layerc, so it is not replaced", path);
        report_advice(job, "give --script another name, or delete that file");
    }
    return old.bytes;
}

/* Git may have checked the script out with CRLF, which is no reason to call it stale. */
static Text with_line_ends_of(Arena *arena, const char *old, Text text) {
    if (!strstr(old, "\r\n")) {
        return text;
    }
    Buffer out = {.arena = arena};
    while (text.length > 0) {
        buffer_add_text(&out, text_split(&text, '\n'));
        buffer_add(&out, "\r\n");
    }
    return buffer_text(&out);
}

Output render_script(Job *job, const Model *model, const char *path) {
    Arena *arena = job->arena;
    const char *old = read_old_script(job, path);
    Script script = {{.arena = arena}, model, class_name_for(arena, path)};
    buffer_format(&script.out,
                  "// <auto-generated>\n"
                  "// " SIGNATURE ". Edit the rule file, not this one.\n"
                  "// </auto-generated>\n"
                  "\n"
                  "public static class %s%s\n"
                  "{\n",
                  escape_for(script.class_name), script.class_name);
    write_members(&script);
    buffer_add(&script.out, "}\n");
    return (Output){.path = path,
                    .contents = with_line_ends_of(arena, old, buffer_text(&script.out))};
}
