/* Reads and rewrites the [layer_names] section. Godot counts bits from 1 there. */
#include "exchange/godot/settings.h"

#include "base/escape.h"
#include "exchange/godot/reader.h"

static void take_name(Arena *arena, const SceneReader *reader, BitNames *names,
                      const char *prefix) {
    Text key = reader->key.text;
    uint32_t number = 0;
    if (take_prefix(&key, prefix) && take_digits(&key, &number) && key.length == 0 && number >= 1 &&
        number <= GODOT_BITS) {
        names->names[number - 1] = string_in(arena, reader->value);
        names->places[number - 1] = reader->value.at;
    }
}

bool read_godot_settings(Job *job, const char *path, GodotSettings *settings, Fault *fault) {
    static const ProjectFileKind kind = {.most_mebibytes = 16,
                                         .if_missing = "name the folder that holds project.godot"};
    if (!read_project_file(job, path, &kind, &settings->file, fault)) {
        return false;
    }
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        settings->names_2d.names[bit] = settings->names_3d.names[bit] = "";
    }
    SceneReader reader = scene_reader(job->arena, settings->file.source, fault);
    uint32_t config_version = 0;
    Span version_at = {settings->file.source->start, 0};
    for (bool is_in_names = false, is_at_top = true; read_statement(&reader);) {
        if (reader.is_heading) {
            is_in_names = piece_is(reader.key, "layer_names");
            is_at_top = false;
        } else if (is_in_names) {
            take_name(job->arena, &reader, &settings->names_2d, "2d_physics/layer_");
            take_name(job->arena, &reader, &settings->names_3d, "3d_physics/layer_");
        } else if (is_at_top && piece_is(reader.key, "config_version")) {
            take_digits(&reader.value.text, &config_version);
            version_at = reader.whole;
        }
        settings->section_end = is_in_names ? reader.whole : settings->section_end;
    }
    settings->version = config_version == 5 ? GODOT_4 : GODOT_3;
    return !fault->cause &&
           ((config_version >= 3 && config_version <= 5) ||
            fail(fault, version_at, "this is not a project of Godot 3 or 4",
                 "it must begin with config_version=4 for Godot 3, or 5 for Godot 4"));
}

static void add_section(Arena *arena, const SourceFile *source, const char *lines,
                        Replacements *edits) {
    char last = source->text.bytes[source->text.length - 1];
    const char *text = arena_format(arena, "%s\n[layer_names]\n%s\n",
                                    last == '\n' || last == '\r' ? "" : "\n", lines);
    Span end = {source->start + (uint32_t)source->text.length, 0};
    LIST_ADD(arena, *edits, (Replacement){end, text});
}

void change_bit_names(Changes *changes, const GodotSettings *settings, Dimension dimension,
                      const char *const *names) {
    Arena *arena = changes->job->arena;
    const BitNames *old = bit_names(settings, dimension);
    Replacements edits = {0};
    Buffer new_section = {.arena = arena};
    Span previous = settings->section_end;
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        previous = old->places[bit].start != 0 ? old->places[bit] : previous;
        if (strcmp(old->names[bit], names[bit]) == 0) {
            continue;
        }
        const char *key =
            arena_format(arena, "%s_physics/layer_%u", dimension_name(dimension), bit + 1);
        const char *value = quoted_string(arena, names[bit]);
        const char *line = arena_format(arena, "\n%s=%s", key, value);
        add_difference(changes, "%s: %s in Godot, %s in the rules", key,
                       old->names[bit][0] ? quoted_string(arena, old->names[bit]) : "unnamed",
                       names[bit][0] ? value : "unnamed");
        if (old->places[bit].start != 0) {
            LIST_ADD(arena, edits, (Replacement){old->places[bit], value});
        } else if (previous.start != 0) {
            LIST_ADD(arena, edits, (Replacement){span_end(previous), line});
        } else {
            buffer_add(&new_section, line);
        }
    }
    if (new_section.length > 0) {
        add_section(arena, settings->file.source, buffer_string(&new_section), &edits);
    }
    change_project_file(changes, &settings->file, &edits);
}
