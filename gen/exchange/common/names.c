#include "exchange/common/names.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/unicode.h"

/* What is left of the limit is room for a suffix. */
enum { MAX_STEM_BYTES = MAX_NAME_BYTES - 3 * SLOT_COUNT };

/* A space for a character that has no place in a name. */
static char name_character(uint32_t character) {
    static const char unaccented[] = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTs"
                                     "aaaaaaaceeeeiiiidnooooo ouuuuyty";
    if (character >= 0xC0 && character <= 0xFF) {
        return unaccented[character - 0xC0];
    }
    return (char)(character < 0x80 && is_name_character((char)character) ? character : ' ');
}

const char *name_from_text(Arena *arena, Text text) {
    Buffer name = {.arena = arena};
    bool after_gap = false;
    while (text.length > 0 && name.length < MAX_STEM_BYTES - 1) {
        char c = name_character(utf8_next(&text));
        if (c != ' ') {
            buffer_add(&name,
                       name.length == 0 ? (is_digit(c) ? "Layer_" : "") : (after_gap ? "_" : ""));
            buffer_add_char(&name, c);
        }
        after_gap = c == ' ';
    }
    return buffer_string(&name);
}

static bool is_name(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!is_name_character(text.bytes[i])) {
            return false;
        }
    }
    return !is_digit(text.bytes[0]);
}

static bool claim(Map *taken, const char *name, unsigned slot) {
    return map_intern(taken, 0, text_of(name), slot) == slot;
}

static const char *invent_name(Map *taken, Text text, unsigned slot) {
    const char *name = name_from_text(taken->arena, text);
    if (name[0] == '\0') {
        name = arena_format(taken->arena, "Layer_%u", slot);
    }
    while (!claim(taken, name, slot)) {
        name = arena_format(taken->arena, "%s_%u", name, slot);
    }
    return name;
}

const char **choose_names(Arena *arena, const Project *project) {
    const char **names = NEW_ARRAY(arena, const char *, SLOT_COUNT);
    Map taken = {.arena = arena, .folds_case = true};
    /* These are valid, but nobody wants to read `ignore with with * except except`. */
    claim(&taken, "with", SLOT_COUNT);
    claim(&taken, "except", SLOT_COUNT);
    /* A name that can stay as it is goes first, so that no invented one displaces it. */
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        Text text = slot_name(project, slot);
        if (text.length > 0 && is_name(text) && claim(&taken, text.bytes, slot)) {
            names[slot] = text.bytes;
        }
    }
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots_have(project->named, slot) && !names[slot]) {
            names[slot] = invent_name(&taken, slot_name(project, slot), slot);
        }
    }
    return names;
}
