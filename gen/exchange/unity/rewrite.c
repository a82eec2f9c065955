/* Writes names as YAML and the matrix as hex, in the manner of the text that they replace. */
#include "exchange/unity/rewrite.h"

#include "base/unicode.h"

/* Whether every YAML reader takes it, unquoted, for this very text. When in doubt it is quoted. */
static bool may_be_plain(Text name) {
    static const char *const typed_words[] = {"null", "true", "false", "yes", "no",
                                              "on",   "off",  "y",     "n"};
    for (size_t i = 0; i < COUNT_OF(typed_words); i++) {
        if (text_equals_folded(name, text_of(typed_words[i]))) {
            return false;
        }
    }
    for (size_t i = 0; i < name.length; i++) {
        if (!is_name_character(name.bytes[i]) && (i == 0 || !strchr(" -./()+", name.bytes[i]))) {
            return false;
        }
    }
    return !is_digit(name.bytes[0]) && name.bytes[name.length - 1] != ' ';
}

/* As Unity does, it keeps the file ASCII. */
static void add_quoted(Buffer *out, Text name) {
    buffer_add_char(out, '"');
    while (name.length > 0) {
        unsigned character = utf8_next(&name);
        if (character < ' ' || character > '~') {
            buffer_format(out, character > 0xFFFF ? "\\U%08X" : "\\u%04X", character);
        } else {
            buffer_add(out, character == '"' || character == '\\' ? "\\" : "");
            buffer_add_char(out, (char)character);
        }
    }
    buffer_add_char(out, '"');
}

static Replacement replace_name(const Job *job, const Node *old, Text name) {
    Buffer text = {.arena = job->arena};
    Span at = old->at;
    if (at.length == 0) {
        /* The space after the '-' or ':' is usually there, but editors trim it. */
        at.length += job_text(job, at).bytes[0] == ' ';
        buffer_add_char(&text, ' ');
    }
    if (may_be_plain(name)) {
        buffer_add_text(&text, name);
    } else {
        add_quoted(&text, name);
    }
    buffer_add(&text, job_text(job, span_end(at)).bytes[0] == '#' ? " " : "");
    return (Replacement){at, buffer_string(&text)};
}

static const char *new_digits(Arena *arena, const Export *plan) {
    Text old = plan->project->digits->text;
    bool is_upper = strpbrk(old.bytes, "ABCDEF") && !strpbrk(old.bytes, "abcdef");
    const char *alphabet = is_upper ? "0123456789ABCDEF" : "0123456789abcdef";
    char *digits = arena_copy_text(arena, old.bytes, old.length);
    for (unsigned row = 0; row < SLOT_COUNT; row++) {
        for (unsigned column = 0; column < SLOT_COUNT; column += 4) {
            char *digit = &digits[digit_of_cell(row, column)];
            unsigned value = plan->grid.rows[row] >> column & 0xF;
            if (hex_digit_value(*digit) != value) {
                *digit = alphabet[value];
            }
        }
    }
    return digits;
}

static Replacement replace_matrix(Arena *arena, const Export *plan) {
    Span at = plan->project->digits->at;
    bool is_quoted = at.length > MATRIX_DIGITS;
    return (Replacement){is_quoted ? (Span){at.start + 1, at.length - 2} : at,
                         new_digits(arena, plan)};
}

void rewrite_assets(Changes *changes, const Export *plan) {
    const Job *job = changes->job;
    const Project *project = plan->project;
    Replacements names = {0};
    FOR_EACH_SLOT (slot, plan->renamed) {
        LIST_ADD(job->arena, names,
                 replace_name(job, project->names[slot], text_of(plan->names[slot])));
    }
    change_project_file(changes, &project->tags.file, &names);
    Replacements matrix = {0};
    if (memcmp(&plan->grid, &project->grid, sizeof(Grid)) != 0) {
        LIST_ADD(job->arena, matrix, replace_matrix(job->arena, plan));
    }
    change_project_file(changes, &project->physics.file, &matrix);
}
