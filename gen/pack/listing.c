/* Writes a packing as a table or as JSON, and explains why there is none. */
#include "pack/listing.h"

#include "base/json_writer.h"
#include "base/sizes.h"

static const char *bits_phrase(Arena *arena, size_t bits) {
    return arena_format(arena, "%zu bit%s", bits, bits == 1 ? "" : "s");
}

void report_no_fit(Job *job, PackRequest request, const Packing *packing) {
    const char *rule = rule_name(request.rule);
    const char *within =
        request.width ? arena_format(job->arena, " in %s", bits_phrase(job->arena, request.width))
                      : "";
    if (packing->status == PACK_NONE_EXISTS) {
        report_error(job, "no-packing", NOWHERE, "no packing%s exists under the '%s' rule", within,
                     rule);
    } else {
        report_error(job, "no-packing", NOWHERE,
                     "no packing%s was found under the '%s' rule, though there may be one", within,
                     rule);
    }
    if (packing->bits_needed == packing->lower_bound) {
        report_advice(job, "these rules need %zu bits", packing->bits_needed);
    } else if (packing->bits_needed > 0) {
        report_advice(job, "the best found takes %zu bits, and the lower bound is %zu",
                      packing->bits_needed, packing->lower_bound);
    }
    if (packing->status == PACK_NONE_FOUND) {
        report_advice(job, "a higher --effort searches for longer%s",
                      packing->bits_needed ? "" : "; or fix fewer words with 'bits'");
    }
}

/* One row of a matrix as a number in hex, with at least `digits` digits. */
static void add_word(Buffer *out, BitMatrix words, size_t row, size_t digits) {
    const Word *parts = matrix_row(words, row);
    size_t top = words.words - 1;
    while (top > 0 && parts[top] == 0 && digits <= top * 16) {
        top--;
    }
    buffer_add(out, "0x");
    buffer_add_hex(out, parts[top], digits > top * 16 ? (unsigned)(digits - top * 16) : 1);
    while (top-- > 0) {
        buffer_add_hex(out, parts[top], 16);
    }
}

typedef struct {
    const char *name;
    size_t row;
} Entry;

/* The layers, or the queries. */
typedef struct {
    LIST(Entry) entries;
    Words words;
} Listing;

static Listing list_layers(Arena *arena, const Model *model, const Packing *packing) {
    Listing listing = {.words = packing->layers};
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        LIST_ADD(arena, listing.entries, (Entry){model->layers[layer].entity.name, layer});
    }
    return listing;
}

static Listing list_queries(Arena *arena, const Model *model, const Packing *packing) {
    Listing listing = {.words = packing->queries};
    for (size_t set = 0; set < model->set_count; set++) {
        if (model->sets[set].is_query) {
            LIST_ADD(arena, listing.entries, (Entry){model->sets[set].entity.name, set});
        }
    }
    return listing;
}

static void add_json_word(JsonWriter *json, const char *key, BitMatrix words, size_t row) {
    Buffer *out = json_raw(json, key);
    buffer_add_char(out, '"');
    add_word(out, words, row, 1);
    buffer_add_char(out, '"');
}

static void add_json_list(JsonWriter *root, const char *key, Listing listing) {
    JsonWriter list = json_array(root, key, JSON_LINES);
    for (size_t i = 0; i < listing.entries.count && buffer_drain(list.out); i++) {
        Entry entry = listing.entries.items[i];
        JsonWriter item = json_object(&list, NULL, JSON_SPACED);
        json_string(&item, "name", entry.name);
        add_json_word(&item, "category", listing.words.categories, entry.row);
        add_json_word(&item, "mask", listing.words.masks, entry.row);
        json_end(&item);
    }
    json_end(&list);
}

void write_packing_json(Buffer *out, const Model *model, PackRequest request,
                        const Packing *packing) {
    JsonWriter root = json_start(out, JSON_LINES);
    json_string(&root, "rule", rule_name(request.rule));
    json_number(&root, "bits", packing->bits);
    json_number(&root, "lower_bound", packing->lower_bound);
    add_json_list(&root, "layers", list_layers(out->arena, model, packing));
    add_json_list(&root, "queries", list_queries(out->arena, model, packing));
    json_end(&root);
    buffer_add_char(out, '\n');
}

static size_t longest_name(Listing listing, size_t least) {
    for (size_t i = 0; i < listing.entries.count; i++) {
        least = larger(least, strlen(listing.entries.items[i].name));
    }
    return least;
}

static void add_table(Buffer *out, const char *heading, Listing listing, size_t name_columns,
                      size_t bits) {
    size_t digits = (bits + 3) / 4;
    size_t word_columns = larger(digits + 2, strlen("category"));
    buffer_format(out, "\n%-*s  %-*s  mask\n", (int)name_columns, heading, (int)word_columns,
                  "category");
    for (size_t i = 0; i < listing.entries.count && buffer_drain(out); i++) {
        Entry entry = listing.entries.items[i];
        buffer_format(out, "%-*s  ", (int)name_columns, entry.name);
        add_word(out, listing.words.categories, entry.row, digits);
        buffer_repeat(out, ' ', word_columns - digits);
        add_word(out, listing.words.masks, entry.row, digits);
        buffer_add_char(out, '\n');
    }
}

void write_packing_text(Buffer *out, const Model *model, PackRequest request,
                        const Packing *packing) {
    buffer_format(out, "%s under the '%s' rule ", bits_phrase(out->arena, packing->bits),
                  rule_name(request.rule));
    if (packing->bits == packing->lower_bound) {
        buffer_add(out, "(optimal)\n");
    } else if (request.width) {
        buffer_format(out, "(stopped as soon as it fitted %zu; lower bound %zu)\n", request.width,
                      packing->lower_bound);
    } else {
        buffer_format(out, "(lower bound %zu)\n", packing->lower_bound);
    }
    Listing layers = list_layers(out->arena, model, packing);
    Listing queries = list_queries(out->arena, model, packing);
    size_t name_columns = longest_name(queries, longest_name(layers, strlen("layer")));
    add_table(out, "layer", layers, name_columns, packing->bits);
    if (queries.entries.count > 0) {
        add_table(out, "query", queries, name_columns, packing->bits);
    }
}
