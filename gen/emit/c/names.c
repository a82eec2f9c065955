/* Spells names as C constants, and puts documentation and labels into C comments. */
#include "emit/c/names.h"

#include "base/escape.h"
#include "emit/common/docs.h"

static const CommentStyle c_comments = {.first = "/**", .next = " *", .end = " */"};

/* An unused number has an entity with nothing in it. */
static const Entity *entity_at(const void *numbering, size_t number) {
    static const Entity unused = {.name = ""};
    const Entity *entity = ((const Numbering *)numbering)->entities[number];
    return entity ? entity : &unused;
}

static void write_number(Buffer *out, const void *unused, size_t number) {
    (void)unused;
    buffer_add_number(out, number);
}

static void write_name(Buffer *out, const void *numbering, size_t number) {
    buffer_add(out, entity_at(numbering, number)->name);
}

static void write_constant(Buffer *out, const void *numbering, size_t number) {
    add_constant_name(out, entity_at(numbering, number)->name);
}

static void write_doc(Buffer *out, const void *numbering, size_t number) {
    add_doc(out, &c_comments, "    ", entity_at(numbering, number)->doc);
}

static void write_margin_doc(Buffer *out, const void *numbering, size_t number) {
    add_doc(out, &c_comments, "", entity_at(numbering, number)->doc);
}

static void write_label_comment(Buffer *out, const void *numbering, size_t number) {
    const char *label = entity_at(numbering, number)->label;
    if (label) {
        buffer_add(out, " /* \"");
        add_comment_text(out, text_of(label));
        buffer_add(out, "\" */");
    }
}

/* Bodies and compounds have no constant, so their documentation goes above the next shape. */
static void write_container_docs(Buffer *out, const void *context, size_t number) {
    for (const Part *part = first_container(context, number); part->kind != PART_SHAPE; part++) {
        if (part->entity.doc) {
            add_doc(out, &c_comments, "    ",
                    arena_format(out->arena, "%s: %s", part->entity.name, part->entity.doc));
        }
    }
}

/* The kinds that have a _name function in the header. */
static const Kind named_kinds[] = {KIND_LAYER, KIND_GROUP, KIND_SHAPE};

static void write_kind(Buffer *out, const void *unused, size_t item) {
    (void)unused;
    buffer_add(out, kind_word(named_kinds[item]));
}

static void write_upper_kind(Buffer *out, const void *unused, size_t item) {
    (void)unused;
    add_constant_name(out, kind_word(named_kinds[item]));
}

void bind_names(Bindings *bindings, const Model *model) {
    static const struct {
        const char *name;
        ValueWriter *write;
    } fields[] = {{"name", write_name},
                  {"NAME", write_constant},
                  {"doc", write_doc},
                  {"margin_doc", write_margin_doc},
                  {"label_comment", write_label_comment}};
    Arena *arena = bindings->names.arena;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Numbering *numbering = &model->numbers[kind];
        bind_number(bindings, arena_format(arena, "%s.count", kind_word(kind)), numbering->count);
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            bind_writer(bindings, arena_format(arena, "%s.%s", kind_word(kind), fields[i].name),
                        fields[i].write, numbering);
        }
    }
    bind_writer(bindings, "number", write_number, NULL);
    bind_writer(bindings, "shape.container_docs", write_container_docs, model);
    bind_number(bindings, "named_kinds", COUNT_OF(named_kinds));
    bind_writer(bindings, "kind", write_kind, NULL);
    bind_writer(bindings, "KIND", write_upper_kind, NULL);
}
