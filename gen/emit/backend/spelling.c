/* Letter case and keywords. */
#include "emit/backend/spelling.h"

static bool is_separator(char c) {
    return c == '_' || c == '.' || c == '-';
}

/* An underscore stays between digits, so that t_1_1 and t_11 differ. */
static void add_pascal_case(Buffer *out, const char *name) {
    char last = 0;
    bool starts_word = true;
    for (; *name; starts_word = is_separator(*name++)) {
        if (is_separator(*name)) {
            continue;
        }
        if (starts_word && is_digit(*name) && (!last || is_digit(last))) {
            buffer_add_char(out, '_');
        }
        last = (char)(starts_word ? ascii_upper(*name) : *name);
        buffer_add_char(out, last);
    }
    buffer_add(out, last ? "" : "_");
}

void add_in_case(Buffer *out, NameCase name_case, const char *name) {
    if (name_case == CASE_PASCAL) {
        add_pascal_case(out, name);
        return;
    }
    for (; *name; name++) {
        char letter = (char)(name_case == CASE_UPPER ? ascii_upper(*name) : *name);
        buffer_add_char(out, (char)(is_separator(letter) ? '_' : letter));
    }
}

static bool is_listed(const char *words, Text word) {
    for (Text rest = text_of(words ? words : ""); rest.length > 0;) {
        Text listed = text_split(&rest, ' ');
        if (listed.length == word.length && memcmp(listed.bytes, word.bytes, word.length) == 0) {
            return true;
        }
    }
    return false;
}

void add_constant(Buffer *out, const Language *language, const char *name) {
    size_t start = out->length;
    add_in_case(out, language->constant_case, name);
    if (out->length > start &&
        is_listed(language->keywords, (Text){out->bytes + start, out->length - start})) {
        out->length = start;
        buffer_add(out, language->before_keyword);
        add_in_case(out, language->constant_case, name);
        buffer_add(out, language->after_keyword);
    }
}

static const char *in_case(Arena *arena, NameCase name_case, const char *name) {
    Buffer text = {.arena = arena};
    add_in_case(&text, name_case, name);
    return buffer_string(&text);
}

void bind_in_each_case(Bindings *bindings, const char *name, const char *value) {
    Arena *arena = bindings->names.arena;
    bind_text(bindings, name, value);
    bind_text(bindings, in_case(arena, CASE_UPPER, name), in_case(arena, CASE_UPPER, value));
    bind_text(bindings, in_case(arena, CASE_PASCAL, name), in_case(arena, CASE_PASCAL, value));
}
