/* What all declarations share: names, labels, documentation and C constants. */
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

const char *doc_text(Arena *arena, const Model *model, Span doc) {
    if (doc.start == 0) {
        return NULL;
    }
    Text text = span_text(model->sources, doc);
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

Entity make_entity(const Builder *builder, Head head, const char *name) {
    Text own = job_text(builder->job, head.name);
    Text label = job_text(builder->job, head.label);
    Entity entity = {.at = head.name};
    entity.name = name ? name : arena_copy_text(builder->arena, own.bytes, own.length);
    entity.label = label.length > 0 ? unquote(builder->arena, label).bytes : NULL;
    entity.doc = doc_text(builder->arena, builder->model, head.doc);
    return entity;
}

uint32_t declare(const Builder *builder, Map *names, uint32_t scope, Span name, uint32_t value) {
    size_t before = names->entries.count;
    uint32_t found = map_intern(names, scope, job_text(builder->job, name), value);
    return names->entries.count > before ? NOT_FOUND : found;
}

void report_duplicate(Job *job, Span name, Span first) {
    Text text = job_text(job, name);
    Text earlier = job_text(job, first);
    bool is_shown = job_shows_errors(job);
    bool differs = memcmp(text.bytes, earlier.bytes, text.length) != 0;
    /* Sets are declared after all layers. Offsets give the order only within one file. */
    if (name.start < first.start && is_shown &&
        span_place(&job->sources, name).path == span_place(&job->sources, first).path) {
        Span later = first;
        first = name;
        name = later;
    }
    report_error(job, "declared-twice", name, "'%.*s' is declared twice%s",
                 TEXT_ARGS(job_text(job, name)), differs ? ": names ignore letter case" : "");
    report_note(job, first, "it is first declared here");
}

void add_constant_name(Buffer *out, const char *name) {
    for (; *name; name++) {
        buffer_add_char(out, (char)(*name == '.' ? '_' : ascii_upper(*name)));
    }
}

/* `all` is the first of `count` records, `stride` bytes apart, that each begin with an Entity. */
static void check_kind(const Builder *builder, const char *kind, const void *all, size_t count,
                       size_t stride) {
    Map constants = {.arena = builder->arena};
    for (uint32_t i = 1; i < count; i++) {
        const Entity *entity = (const void *)((const char *)all + i * stride);
        Buffer constant = {.arena = builder->arena};
        add_constant_name(&constant, entity->name);
        uint32_t first = map_intern(&constants, 0, buffer_text(&constant), i);
        const Entity *other = (const void *)((const char *)all + first * stride);
        /* Equal names have been reported as declared twice. */
        if (!text_equals_folded(text_of(entity->name), text_of(other->name))) {
            report_error(builder->job, "name-clash", entity->at,
                         "'%s' and '%s' would both be the C constant %s_%s; rename one",
                         entity->name, other->name, kind, constant.bytes);
            report_note(builder->job, other->at, "'%s' is declared here", other->name);
        }
    }
}

/* Only full names can clash, as their dots become underscores. */
void check_constants(const Builder *builder) {
    const Model *model = builder->model;
    check_kind(builder, "GROUP", model->groups, model->group_count, sizeof(Group));
    check_kind(builder, "SHAPE", model->shapes, model->shape_count, sizeof(Shape));
}
