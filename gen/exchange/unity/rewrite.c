#include "exchange/unity/rewrite.h"

#include "base/unicode.h"

/* Copies a file from front to back, with parts left out for the caller to replace. */
typedef struct {
    const SourceFile *file;
    Buffer out;
    size_t done;
} Splice;

static Splice splice_start(Arena *arena, const Asset *asset) {
    Splice splice = {.file = asset->file, .out = {.arena = arena}};
    buffer_add_text(&splice.out, asset->mark);
    return splice;
}

static const char *splice_rest(const Splice *splice) {
    return splice->file->text.bytes + splice->done;
}

static void splice_cut(Splice *splice, Span at) {
    size_t start = at.start - splice->file->start;
    buffer_add_text(&splice->out, (Text){splice_rest(splice), start - splice->done});
    splice->done = start + at.length;
}

static Output splice_finish(Splice *splice) {
    buffer_add(&splice->out, splice_rest(splice));
    return (Output){
        .path = splice->file->path, .contents = buffer_text(&splice->out), .is_edit = true};
}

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

static void replace_name(Splice *splice, const Node *old, Text name) {
    splice_cut(splice, old->at);
    if (old->at.length == 0) {
        /* The space after the '-' or ':' is usually there, but editors trim it. */
        splice->done += *splice_rest(splice) == ' ';
        buffer_add_char(&splice->out, ' ');
    }
    if (may_be_plain(name)) {
        buffer_add_text(&splice->out, name);
    } else {
        add_quoted(&splice->out, name);
    }
    buffer_add(&splice->out, *splice_rest(splice) == '#' ? " " : "");
}

/* The slots of a file from before Unity 5 are keys, which may come in any order. */
static unsigned first_in_file(const Project *project, Slots slots) {
    unsigned first = slots_next(slots, 0);
    for (unsigned slot = first; slot < SLOT_COUNT; slot = slots_next(slots, slot + 1)) {
        first = project->names[slot]->at.start < project->names[first]->at.start ? slot : first;
    }
    return first;
}

static Output rewrite_names(Arena *arena, const Export *plan) {
    Splice splice = splice_start(arena, &plan->project->tags);
    for (Slots left = plan->renamed; left != 0;) {
        unsigned slot = first_in_file(plan->project, left);
        replace_name(&splice, plan->project->names[slot], text_of(plan->names[slot]));
        left &= ~slot_bit(slot);
    }
    return splice_finish(&splice);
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

static Output rewrite_matrix(Arena *arena, const Export *plan) {
    Splice splice = splice_start(arena, &plan->project->physics);
    Span at = plan->project->digits->at;
    bool is_quoted = at.length > MATRIX_DIGITS;
    splice_cut(&splice, is_quoted ? (Span){at.start + 1, at.length - 2} : at);
    buffer_add(&splice.out, new_digits(arena, plan));
    return splice_finish(&splice);
}

size_t rewrite_assets(Arena *arena, const Export *plan, Output *outputs) {
    size_t count = 0;
    if (plan->renamed) {
        outputs[count++] = rewrite_names(arena, plan);
    }
    if (memcmp(&plan->grid, &plan->project->grid, sizeof(Grid)) != 0) {
        outputs[count++] = rewrite_matrix(arena, plan);
    }
    return count;
}
