/* Gives templates each id's name, constant and documentation. */
#include "emit/backend/kinds.h"

#include "emit/backend/spelling.h"
#include "emit/common/clashes.h"

/* Set, Event and Option are taken in some language's standard library. */
static const struct {
    const char *type, *comment;
} kinds[KIND_COUNT] = {
    [KIND_LAYER] = {"Layer", "The layers."},
    [KIND_SET] = {"LayerSet", "The sets and queries."},
    [KIND_GROUP] = {"Group", "The groups and teams. 0 is no group."},
    [KIND_SHAPE] = {"Shape", "The shapes of prefabs. 0 is no shape."},
    [KIND_EVENT] = {"LayerEvent", "The events. 0 is no event."},
    [KIND_OPTION] = {"Options", "A bit for each option."},
};

typedef struct {
    const Language *language;
    const Model *model;
    Kind kind;
} Listing;

static size_t id_count(const Model *model, Kind kind) {
    size_t count = model->numbers[kind].count;
    return kind == KIND_OPTION && count > 0 ? ((size_t)1 << (count - 1)) + 1 : count;
}

/* An unused id has an entity with nothing in it. */
static const Entity *entity_with_id(const Listing *listing, size_t id) {
    static const Entity unused = {.name = ""};
    if (listing->kind == KIND_OPTION && word_count_bits(id) != 1) {
        return &unused;
    }
    size_t number = listing->kind == KIND_OPTION ? word_count_bits(id - 1) : id;
    const Entity *entity = listing->model->numbers[listing->kind].entities[number];
    return entity ? entity : &unused;
}

static void write_id(Buffer *out, const void *unused, size_t id) {
    (void)unused;
    buffer_add_number(out, id);
}

static void write_name(Buffer *out, const void *listing, size_t id) {
    buffer_add(out, entity_with_id(listing, id)->name);
}

static void write_constant(Buffer *out, const void *listing, size_t id) {
    add_constant(out, ((const Listing *)listing)->language, entity_with_id(listing, id)->name);
}

/* One comment holds the label, the documentation of the bodies and compounds that a shape is the
 * first of, and its own. */
static void write_doc(Buffer *out, const void *context, size_t id) {
    const Listing *listing = context;
    const Entity *entity = entity_with_id(listing, id);
    Buffer doc = {.arena = out->arena};
    if (entity->label) {
        buffer_format(&doc, "\"%s\"\n", entity->label);
    }
    if (listing->kind == KIND_SHAPE) {
        for (const Part *part = first_container(listing->model, id); part->kind != PART_SHAPE;
             part++) {
            if (part->entity.doc) {
                buffer_format(&doc, "%s: %s\n", part->entity.name, part->entity.doc);
            }
        }
    }
    if (entity->doc) {
        buffer_add(&doc, entity->doc);
    }
    if (doc.length > 0) {
        add_doc(out, &listing->language->comments, listing->language->margin, buffer_string(&doc));
    }
}

void bind_kind(Bindings *bindings, const Language *language, const Model *model, Kind kind) {
    Listing *listing = NEW(bindings->names.arena, Listing);
    *listing = (Listing){language, model, kind};
    bind_in_each_case(bindings, "kind", kind_word(kind));
    bind_text(bindings, "Type", kinds[kind].type);
    bind_text(bindings, "kind.comment", kinds[kind].comment);
    bind_number(bindings, "is_option", kind == KIND_OPTION);
    bind_number(bindings, "id.count", id_count(model, kind));
    bind_writer(bindings, "id", write_id, NULL);
    bind_writer(bindings, "id.name", write_name, listing);
    bind_writer(bindings, "id.constant", write_constant, listing);
    bind_writer(bindings, "id.doc", write_doc, listing);
}

static const char *spell(Arena *arena, const void *language, Kind kind, const char *name) {
    Buffer constant = {.arena = arena};
    (void)kind;
    add_constant(&constant, language, name);
    return *name ? buffer_string(&constant) : "";
}

bool check_constants(Job *job, const Language *language, const Model *model) {
    size_t errors = job->diagnostics.errors;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        report_clashes(job, model, kind, (Speller){language->title, spell, language});
    }
    return job->diagnostics.errors == errors;
}
