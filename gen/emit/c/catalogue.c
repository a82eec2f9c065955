/* Spells the catalogue's lists as C arrays, and each kind as pointers into them. */
#include "emit/c/catalogue.h"

#include "base/escape.h"
#include "layout/catalogue.h"

typedef struct {
    Catalogue catalogue;
    const Model *model;
    const char *prefix;
} Listing;

static const Catalogue *catalogue_of(const void *listing) {
    return &((const Listing *)listing)->catalogue;
}

static void write_text(Buffer *out, const void *listing, size_t item) {
    const char *text = catalogue_of(listing)->texts.items[item];
    if (text) {
        add_c_string(out, text_of(text));
    } else {
        buffer_add(out, "LAYERC_IMPL_NULL");
    }
}

static void add_item(Buffer *out, size_t item, uint32_t value) {
    enum { ITEMS_PER_LINE = 10 };
    buffer_add(out, item % ITEMS_PER_LINE == 0 ? "\n    " : " ");
    buffer_add_number(out, value);
    buffer_add(out, value > INT16_MAX ? "u," : ",");
}

static void write_sorted_ids(Buffer *out, const void *listing, size_t item) {
    for (item = 0; item < catalogue_of(listing)->sorted.count; item++) {
        add_item(out, item, catalogue_of(listing)->sorted.items[item]);
    }
}

static void write_traits(Buffer *out, const void *listing, size_t item) {
    for (item = 0; item < catalogue_of(listing)->traits.count; item++) {
        add_item(out, item, catalogue_of(listing)->traits.items[item]);
    }
}

static void write_origins(Buffer *out, const void *listing, size_t item) {
    for (item = 0; item < catalogue_of(listing)->origins.count; item++) {
        add_item(out, item, catalogue_of(listing)->origins.items[item]);
    }
}

static void add_pointer(Buffer *out, const Listing *listing, const char *array, size_t offset) {
    if (offset == NOT_LISTED) {
        buffer_add(out, "LAYERC_IMPL_NULL");
    } else {
        buffer_format(out, "%s_impl_%s + %zu", listing->prefix, array, offset);
    }
}

static void write_kind_names(Buffer *out, const void *context, size_t kind) {
    const Listing *listing = context;
    if (kind == KIND_LAYER || kind == KIND_GROUP || kind == KIND_SHAPE) {
        buffer_format(out, "%s_impl_%s_names", listing->prefix, kind_word((Kind)kind));
    } else {
        add_pointer(out, listing, "texts", listing->catalogue.kinds[kind].names);
    }
}

static void write_kind_labels(Buffer *out, const void *listing, size_t kind) {
    add_pointer(out, listing, "texts", catalogue_of(listing)->kinds[kind].labels);
}

static void write_kind_sorted(Buffer *out, const void *listing, size_t kind) {
    add_pointer(out, listing, "sorted_ids", catalogue_of(listing)->kinds[kind].sorted);
}

static void write_kind_traits(Buffer *out, const void *listing, size_t kind) {
    add_pointer(out, listing, "traits", catalogue_of(listing)->kinds[kind].traits);
}

static void write_kind_size(Buffer *out, const void *listing, size_t kind) {
    buffer_add_number(out, ((const Listing *)listing)->model->numbers[kind].count);
}

static void write_kind_named(Buffer *out, const void *listing, size_t kind) {
    buffer_add_number(out, catalogue_of(listing)->kinds[kind].named);
}

void bind_catalogue(Bindings *bindings, const Tables *tables, const char *prefix) {
    Arena *arena = bindings->names.arena;
    Listing *listing = NEW(arena, Listing);
    *listing = (Listing){make_catalogue(arena, tables), tables->solution->model, prefix};
    bind_number(bindings, "text.count", listing->catalogue.texts.count);
    bind_number(bindings, "has_origins", listing->catalogue.origins.count > 0);
    bind_text(bindings, "has_square_blocks", tables->square_blocks ? "true" : "false");
    bind_number(bindings, "kind.count", KIND_COUNT);
    bind_writer(bindings, "text", write_text, listing);
    bind_writer(bindings, "sorted_ids", write_sorted_ids, listing);
    bind_writer(bindings, "traits", write_traits, listing);
    bind_writer(bindings, "origins", write_origins, listing);
    bind_writer(bindings, "kind.names", write_kind_names, listing);
    bind_writer(bindings, "kind.labels", write_kind_labels, listing);
    bind_writer(bindings, "kind.sorted", write_kind_sorted, listing);
    bind_writer(bindings, "kind.traits", write_kind_traits, listing);
    bind_writer(bindings, "kind.size", write_kind_size, listing);
    bind_writer(bindings, "kind.named", write_kind_named, listing);
}
