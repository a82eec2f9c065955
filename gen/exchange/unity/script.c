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
    const Export *plan;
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

static bool is_member(const Script *script, const char *name) {
    FOR_EACH_SLOT (slot, script->plan->declared) {
        if (strcmp(slot_identifier(script->plan, slot), name) == 0) {
            return true;
        }
    }
    const Model *model = script->plan->model;
    for (size_t i = 0; i < model->set_count; i++) {
        if (strcmp(model->sets[i].entity.name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* C# lets no member have the name of another, or of its class. */
static const char *unused_name(const Script *script, const char *name) {
    while (strcmp(name, script->class_name) == 0 || is_member(script, name)) {
        name = arena_format(script->out.arena, "%s_", name);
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

static void write_member(Script *script, const Entity *entity, const char *name, const char *type,
                         const char *value) {
    const char *summary = entity->doc ? entity->doc : entity->label;
    if (summary) {
        buffer_add(&script->out, "    /// <summary>");
        add_xml_text(&script->out, text_of(summary));
        buffer_add(&script->out, "</summary>\n");
    }
    name = strcmp(name, script->class_name) == 0 ? unused_name(script, name) : name;
    buffer_format(&script->out, "    public %s%s %s%s = %s;\n",
                  is_among(name, inherited) ? "new " : "", type, escape_for(name), name, value);
}

static const char *layer_members(Script script) {
    const Export *plan = script.plan;
    FOR_EACH_SLOT (slot, plan->declared) {
        write_member(&script, &plan->layers[slot]->entity, slot_identifier(plan, slot), "const int",
                     arena_format(script.out.arena, "%u", slot));
    }
    return buffer_string(&script.out);
}

static const char *set_members(Script script) {
    const Export *plan = script.plan;
    Arena *arena = script.out.arena;
    buffer_add(&script.out, plan->model->set_count > 0 ? "\n" : "");
    for (size_t i = 0; i < plan->model->set_count; i++) {
        const Set *set = &plan->model->sets[i];
        unsigned long mask = 0;
        FOR_EACH_SLOT (slot, plan->declared) {
            mask |= bits_has(set->members, plan->layers[slot]->entity.number) ? slot_bit(slot) : 0;
        }
        /* With layer 31 the literal is a uint, and a LayerMask is made from an int. */
        write_member(&script, &set->entity, set->entity.name,
                     "static readonly global::UnityEngine.LayerMask",
                     arena_format(arena, mask >> 31 ? "unchecked((int)0x%08lx)" : "0x%08lx", mask));
    }
    return buffer_string(&script.out);
}

static const char *team_members(Script script) {
    const Model *model = script.plan->model;
    for (size_t group = 1; group < model->group_count; group++) {
        const Entity *team = &model->groups[group].entity;
        if (is_team(model, group)) {
            buffer_format(&script.out, "        %s%s = %u,\n", escape_for(team->name), team->name,
                          (unsigned)team->number);
        }
    }
    return buffer_string(&script.out);
}

static const char *team_cases(Script script) {
    const Export *plan = script.plan;
    FOR_EACH_SLOT (slot, plan->declared) {
        if (plan->teams[slot]) {
            buffer_format(&script.out, "            case %u * 32 + %u: return %u; // %s\n",
                          (unsigned)plan->teams[slot]->entity.number,
                          (unsigned)plan->layers[slot]->entity.number, slot, plan->names[slot]);
        }
    }
    return buffer_string(&script.out);
}

static const char *class_name_for(Arena *arena, const char *path) {
    Text file_name = text_of(path_file_name(path));
    const char *name = name_from_text(arena, text_split(&file_name, '.'));
    return name[0] ? name : "Layers";
}

Text render_script(Arena *arena, const Export *plan, const char *path) {
    Script script = {{.arena = arena}, plan, class_name_for(arena, path)};
    Bindings bindings = bindings_new(arena);
    bind_format(&bindings, "class", "%s%s", escape_for(script.class_name), script.class_name);
    bind_text(&bindings, "layers", layer_members(script));
    bind_text(&bindings, "sets", set_members(script));
    bind_number(&bindings, "has_teams", plan->split != 0);
    bind_text(&bindings, "Team", unused_name(&script, "Team"));
    bind_text(&bindings, "ForTeam", unused_name(&script, "ForTeam"));
    bind_text(&bindings, "teams", team_members(script));
    bind_text(&bindings, "cases", team_cases(script));
    return text_of(fill_template(&bindings, unity_script_template));
}
