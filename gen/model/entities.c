/* What all declarations share: names, labels and documentation. */
#include "model/builder.h"

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

/* What follows the #s of one line, less one space. */
static Text doc_line(Text line) {
    text_split(&line, '#');
    while (line.length > 0 && line.bytes[0] == '#') {
        line = (Text){line.bytes + 1, line.length - 1};
    }
    if (line.length > 0 && is_blank(line.bytes[0])) {
        line = (Text){line.bytes + 1, line.length - 1};
    }
    while (line.length > 0 && is_blank(line.bytes[line.length - 1])) {
        line.length--;
    }
    return line;
}

/* The text of a declaration's ## lines, or NULL. */
static const char *doc_text(Arena *arena, Text text) {
    if (text.length == 0) {
        return NULL;
    }
    char *result = NEW_ARRAY(arena, char, text.length + 1);
    size_t length = 0;
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && text.bytes[end] != '\n' && text.bytes[end] != '\r') {
            end++;
        }
        Text line = doc_line((Text){text.bytes + start, end - start});
        if (end > start && length > 0) {
            result[length++] = '\n';
        }
        for (size_t i = 0; i < line.length; i++) {
            result[length++] = (char)(line.bytes[i] ? line.bytes[i] : ' ');
        }
    }
    while (length > 0 && result[length - 1] == '\n') {
        result[--length] = '\0';
    }
    return length > 0 ? result : NULL;
}

Entity make_entity(const Builder *builder, Head head) {
    Text name = job_text(builder->job, head.name);
    Text label = job_text(builder->job, head.label);
    Entity entity = {.name = arena_copy_text(builder->arena, name.bytes, name.length),
                     .at = head.name};
    entity.label = label.length > 0 ? unquote(builder->arena, label).bytes : NULL;
    entity.doc = doc_text(builder->arena, job_text(builder->job, head.doc));
    return entity;
}

uint32_t declare(Map *names, uint32_t scope, const char *name, uint32_t value) {
    size_t before = names->entries.count;
    uint32_t found = map_intern(names, scope, text_of(name), value);
    return names->entries.count > before ? NOT_FOUND : found;
}

void report_duplicate(const Builder *builder, const Entity *second, const Entity *first) {
    /* Sets are declared after all layers. Offsets give the order only within one file. */
    if (second->at.start < first->at.start &&
        file_at(builder->model, second->at) == file_at(builder->model, first->at)) {
        const Entity *later = first;
        first = second;
        second = later;
    }
    report_error(builder->job, "declared-twice", second->at, "'%s' is declared twice%s",
                 second->name,
                 strcmp(second->name, first->name) != 0 ? ": names ignore letter case" : "");
    report_note(builder->job, first->at, "it is first declared here");
}
