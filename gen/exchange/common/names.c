/* Turns titles into names, and keeps the names apart. */
#include "exchange/common/names.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/unicode.h"
#include "format/printer.h"

/* What is left of the limit is room for a suffix. */
enum { MAX_STEM_BYTES = MAX_NAME_BYTES - 32 };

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
    return text.length > 0 && text.length <= MAX_NAME_BYTES && !is_digit(text.bytes[0]);
}

static bool claim(Map *taken, const char *name, size_t term) {
    return !reads_as_keyword(text_of(name)) &&
           map_intern(taken, 0, text_of(name), (uint32_t)term) == term;
}

static const char *title_of(const ImportMatrix *matrix, size_t term) {
    return term < matrix->layer_count ? matrix->layers[term].title
                                      : matrix->sets.items[term - matrix->layer_count].title;
}

static const char *invent_name(const ImportMatrix *matrix, Map *taken, size_t term) {
    Arena *arena = matrix->arena;
    const char *stem = name_from_text(arena, text_of(title_of(matrix, term)));
    const char *suffix = NULL;
    if (term < matrix->layer_count) {
        const ImportedLayer *layer = &matrix->layers[term];
        suffix = arena_format(arena, "%zu", layer->is_pinned ? layer->number : term);
        stem = stem[0] ? stem : arena_format(arena, "Layer_%s", suffix);
    } else {
        size_t set = term - matrix->layer_count;
        suffix = matrix->sets.items[set].is_query ? "query" : "set";
        stem = stem[0] ? stem : arena_format(arena, "%s_%zu", suffix, set);
    }
    const char *name = stem;
    for (size_t tries = 1; !claim(taken, name, term); tries++) {
        name = tries == 1 ? arena_format(arena, "%s_%s", stem, suffix)
                          : arena_format(arena, "%s_%s_%zu", stem, suffix, tries);
    }
    return name;
}

const char **choose_names(const ImportMatrix *matrix) {
    size_t count = matrix->layer_count + matrix->sets.count;
    const char **names = NEW_ARRAY(matrix->arena, const char *, count);
    Map taken = {.arena = matrix->arena, .folds_case = true};
    /* A title that can stay as it is goes first, so that no invented name displaces it. */
    for (size_t term = 0; term < count; term++) {
        const char *title = title_of(matrix, term);
        names[term] = is_name(text_of(title)) && claim(&taken, title, term) ? title : NULL;
    }
    for (size_t term = 0; term < count; term++) {
        names[term] = names[term] ? names[term] : invent_name(matrix, &taken, term);
    }
    return names;
}
