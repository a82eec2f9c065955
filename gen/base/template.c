/* Reads a template line by line. Recursion is as deep as its blocks nest, and no user writes one.
 */
#include "base/template.h"

Bindings bindings_new(Arena *arena) {
    return (Bindings){.names = {.arena = arena}};
}

static void bind(Bindings *bindings, const char *name, Binding value) {
    uint32_t index = map_classify(&bindings->names, 0, text_of(name));
    if (index == bindings->values.count) {
        LIST_ADD(bindings->names.arena, bindings->values, value);
    }
    bindings->values.items[index] = value;
}

void bind_text(Bindings *bindings, const char *name, const char *text) {
    bind(bindings, name, (Binding){.text = text});
}

void bind_format(Bindings *bindings, const char *name, const char *format, ...) {
    Buffer text = {.arena = bindings->names.arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    bind_text(bindings, name, buffer_string(&text));
}

void bind_number(Bindings *bindings, const char *name, size_t number) {
    const char *text = arena_format(bindings->names.arena, "%zu", number);
    bind(bindings, name, (Binding){.text = text, .number = number});
}

void bind_writer(Bindings *bindings, const char *name, ValueWriter *write, const void *context) {
    bind(bindings, name, (Binding){.write = write, .context = context});
}

typedef struct {
    Buffer *out;
    const Bindings *bindings;
    size_t item;
    bool is_shown; /* false while passing over a branch that is not taken */
} Frame;

static const Binding *find_binding(Frame frame, Text name) {
    uint32_t index = map_find(&frame.bindings->names, 0, name);
    return index == NOT_FOUND ? NULL : &frame.bindings->values.items[index];
}

static void add_value(Frame frame, const Binding *value) {
    if (value->write) {
        value->write(frame.out, value->context, frame.item);
    } else {
        buffer_add(frame.out, value->text);
    }
}

static bool is_true(Frame frame, const Binding *value) {
    size_t start = frame.out->length;
    add_value(frame, value);
    size_t length = frame.out->length - start;
    frame.out->length = start;
    return length > 1 || (length == 1 && frame.out->bytes[start] != '0');
}

static void add_line(Frame frame, const char *line, const char *end) {
    for (const char *at = line; (at = memchr(at, '$', (size_t)(end - at))) != NULL; at++) {
        const char *close = at[1] == '{' ? memchr(at, '}', (size_t)(end - at)) : NULL;
        const Binding *value =
            close ? find_binding(frame, (Text){at + 2, (size_t)(close - at - 2)}) : NULL;
        if (value) {
            buffer_add_text(frame.out, (Text){line, (size_t)(at - line)});
            add_value(frame, value);
            line = close + 1;
            at = close;
        }
    }
    buffer_add_text(frame.out, (Text){line, (size_t)(end - line)});
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_directive(const char *line, const char *word) {
    return line[0] == '%' && strncmp(line + 1 + strspn(line + 1, " "), word, strlen(word)) == 0;
}

static const char *add_lines(Frame frame, const char *line);

static const char *add_choice(Frame frame, const char *body, bool is_taken) {
    Frame branch = frame;
    branch.is_shown = frame.is_shown && is_taken;
    const char *end = add_lines(branch, body);
    branch.is_shown = frame.is_shown && !is_taken;
    return is_directive(end, "else") ? add_lines(branch, next_line(end)) : end;
}

static const char *add_rounds(Frame frame, const char *body, size_t count) {
    frame.is_shown = count > 0;
    frame.item = 0;
    const char *end = add_lines(frame, body);
    while (++frame.item < count) {
        add_lines(frame, body);
    }
    return end;
}

/* Returns the block's %end. A misspelt line is put in the output, where a compiler will find it. */
static const char *add_block(Frame frame, const char *line) {
    const char *body = next_line(line);
    Text name = {line + 1 + strspn(line + 1, " "), 0};
    name.length = strcspn(name.bytes, "\n");
    text_split(&name, ' ');
    const Binding *value = frame.is_shown ? find_binding(frame, name) : NULL;
    if (frame.is_shown && !value) {
        add_line(frame, line, body);
    }
    if (is_directive(line, "each")) {
        return add_rounds(frame, body, value ? value->number : 0);
    }
    return add_choice(frame, body, value && is_true(frame, value) == is_directive(line, "if"));
}

/* Returns the %else or %end that stopped it, or the end of the text. */
static const char *add_lines(Frame frame, const char *line) {
    while (*line && !is_directive(line, "else") && !is_directive(line, "end")) {
        const char *next = next_line(line);
        if (line[0] == '%' && line[1] != '#') {
            next = next_line(add_block(frame, line));
        } else if (line[0] != '%' && frame.is_shown) {
            add_line(frame, line, next);
        }
        line = next;
    }
    return line;
}

void add_template(Buffer *out, const Bindings *bindings, const char *text) {
    add_lines((Frame){out, bindings, 0, true}, text);
}

const char *fill_template(const Bindings *bindings, const char *text) {
    Buffer out = {.arena = bindings->names.arena};
    add_template(&out, bindings, text);
    return buffer_string(&out);
}
