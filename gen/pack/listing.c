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
                      packing->bits_needed ? "" : "; or fix fewer categories with 'bits'");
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
    const char *team; /* or NULL */
    size_t row;
} Entry;

/* The layers, the layers of each team, or the queries. */
typedef struct {
    LIST(Entry) entries;
    Words words;
} Listing;

static Listing list_rows(Arena *arena, const PackResult *result, bool of_teams) {
    const PackRows *rows = &result->rows;
    Listing listing = {.words = result->packing.layers};
    FOR_EACH_BIT (row, rows->used, words_for(rows->count)) {
        if ((rows->teams[row] != 0) == of_teams) {
            const char *team = of_teams ? rows->model->groups[rows->teams[row]].entity.name : NULL;
            LIST_ADD(arena, listing.entries, (Entry){row_layer(rows, row)->entity.name, team, row});
        }
    }
    return listing;
}

static Listing list_queries(Arena *arena, const PackResult *result) {
    const Model *model = result->rows.model;
    Listing listing = {.words = result->packing.queries};
    for (size_t set = 0; set < model->set_count; set++) {
        if (model->sets[set].is_query) {
            LIST_ADD(arena, listing.entries, (Entry){model->sets[set].entity.name, NULL, set});
        }
    }
    return listing;
}

/* What the rules depend on, and the words do not know. */
typedef struct {
    const char *names[4];
    size_t count;
} Undecided;

static Undecided list_undecided(const PackResult *result) {
    const Solution *solution = result->solution;
    static const char *const names[] = {"teams", "owners", "options", "direction"};
    const bool matters[] = {solution->depends_on_teams && !has_team_rows(&result->rows),
                            solution->depends_on_owners, solution->options_that_matter != 0,
                            solution->has_one_way && result->request.rule != RULE_ONE_WAY};
    Undecided undecided = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (matters[i]) {
            undecided.names[undecided.count++] = names[i];
        }
    }
    return undecided;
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
        if (entry.team) {
            json_string(&item, "team", entry.team);
        }
        add_json_word(&item, "category", listing.words.categories, entry.row);
        add_json_word(&item, "mask", listing.words.masks, entry.row);
        json_end(&item);
    }
    json_end(&list);
}

void write_packing_json(Buffer *out, const PackResult *result) {
    JsonWriter root = json_start(out, JSON_LINES);
    json_string(&root, "rule", rule_name(result->request.rule));
    json_number(&root, "bits", result->packing.bits);
    json_number(&root, "lower_bound", result->packing.lower_bound);
    add_json_list(&root, "layers", list_rows(out->arena, result, false));
    if (has_team_rows(&result->rows)) {
        add_json_list(&root, "teams", list_rows(out->arena, result, true));
    }
    add_json_list(&root, "queries", list_queries(out->arena, result));
    Undecided undecided = list_undecided(result);
    if (undecided.count > 0) {
        JsonWriter list = json_array(&root, "adapter_decides", JSON_SPACED);
        for (size_t i = 0; i < undecided.count; i++) {
            json_string(&list, NULL, undecided.names[i]);
        }
        json_end(&list);
    }
    json_end(&root);
    buffer_add_char(out, '\n');
}

static const char *title_of(Arena *arena, Entry entry) {
    return entry.team ? arena_format(arena, "%s/%s", entry.name, entry.team) : entry.name;
}

static size_t longest_title(Arena *arena, const char *heading, Listing listing) {
    size_t longest = 0;
    for (size_t i = 0; i < listing.entries.count; i++) {
        longest = larger(longest, strlen(title_of(arena, listing.entries.items[i])));
    }
    return longest ? larger(longest, strlen(heading)) : 0;
}

static void add_table(Buffer *out, const char *heading, Listing listing, size_t name_columns,
                      size_t bits) {
    size_t digits = (bits + 3) / 4;
    size_t word_columns = larger(digits + 2, strlen("category"));
    buffer_format(out, "\n%-*s  %-*s  mask\n", (int)name_columns, heading, (int)word_columns,
                  "category");
    for (size_t i = 0; i < listing.entries.count && buffer_drain(out); i++) {
        Entry entry = listing.entries.items[i];
        buffer_format(out, "%-*s  ", (int)name_columns, title_of(out->arena, entry));
        add_word(out, listing.words.categories, entry.row, digits);
        buffer_repeat(out, ' ', word_columns - digits);
        add_word(out, listing.words.masks, entry.row, digits);
        buffer_add_char(out, '\n');
    }
}

static void add_heading(Buffer *out, PackRequest request, const Packing *packing) {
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
}

void write_packing_text(Buffer *out, const PackResult *result) {
    add_heading(out, result->request, &result->packing);
    static const char *const headings[] = {"layer", "layer/team", "query"};
    const Listing tables[] = {list_rows(out->arena, result, false),
                              list_rows(out->arena, result, true),
                              list_queries(out->arena, result)};
    size_t name_columns = 0;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        name_columns = larger(name_columns, longest_title(out->arena, headings[i], tables[i]));
    }
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (tables[i].entries.count > 0) {
            add_table(out, headings[i], tables[i], name_columns, result->packing.bits);
        }
    }
    Undecided undecided = list_undecided(result);
    for (size_t i = 0; i < undecided.count; i++) {
        buffer_add(out, i > 0 ? ", "
                              : "\nThese filters pass a pair that interacts in any situation.\n"
                                "An adapter must still decide by: ");
        buffer_add(out, undecided.names[i]);
    }
    buffer_add(out, undecided.count > 0 ? "\n" : "");
}
