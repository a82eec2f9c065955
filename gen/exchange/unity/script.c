/* Fills in script.cs.in, with names and comments made safe for C#. */
#include "exchange/unity/script.h"

#include "base/template.h"
#include "base/unicode.h"
#include "exchange/common/names.h"
#include "host/files.h"

extern const char unity_script_template[];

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

static const char *layer_members(Script script) {
    const Model *model = script.model;
    FOR_EACH_BIT (slot, model->used_layers, model->layer_words) {
        write_member(&script, &model->layers[slot].entity, "const int",
                     arena_format(script.out.arena, "%zu", slot));
    }
    return buffer_string(&script.out);
}

static const char *set_members(Script script) {
    const Model *model = script.model;
    Arena *arena = script.out.arena;
    buffer_add(&script.out, model->set_count > 0 ? "\n" : "");
    for (size_t i = 0; i < model->set_count; i++) {
        unsigned long mask = (unsigned long)model->sets[i].members[0];
        /* With layer 31 the literal is a uint, and a LayerMask is made from an int. */
        write_member(&script, &model->sets[i].entity,
                     "static readonly global::UnityEngine.LayerMask",
                     arena_format(arena, mask >> 31 ? "unchecked((int)0x%08lx)" : "0x%08lx", mask));
    }
    return buffer_string(&script.out);
}

static const char *class_name_for(Arena *arena, const char *path) {
    Text file_name = text_of(path_file_name(path));
    const char *name = name_from_text(arena, text_split(&file_name, '.'));
    return name[0] ? name : "Layers";
}

Text render_script(Arena *arena, const Export *plan, const char *path) {
    Script script = {{.arena = arena}, plan->model, class_name_for(arena, path)};
    Bindings bindings = bindings_new(arena);
    bind_format(&bindings, "class", "%s%s", escape_for(script.class_name), script.class_name);
    bind_text(&bindings, "layers", layer_members(script));
    bind_text(&bindings, "sets", set_members(script));
    return text_of(fill_template(&bindings, unity_script_template));
}
