/* `layerc pack`: category and mask words, for people or for other programs. */
#include "cli/command.h"

#include "base/escape.h"
#include "pack/pack.h"

enum { MAX_WIDTH = 65535 };

/* Leaves `*number` alone if the option is absent. Returns false after a usage_error. */
static bool read_number(Invocation *call, const char *option, size_t most, size_t *number) {
    const char *text = option_value(call, option, NULL);
    if (!text) {
        return true;
    }
    size_t value = 0;
    const char *digit = text;
    for (; is_digit(*digit) && value <= most; digit++) {
        value = value * 10 + (size_t)(*digit - '0');
    }
    if (*digit || value == 0 || value > most) {
        usage_error(call, "%s takes a whole number from 1 to %zu, not '%s'", option, most, text);
        return false;
    }
    *number = value;
    return true;
}

static bool read_request(Invocation *call, PackRequest *request) {
    static const char *const rules[] = {[RULE_AND] = "and", [RULE_OR] = "or", NULL};
    int rule = choose(call, "--rule", option_value(call, "--rule", "and"), rules);
    size_t effort = 1;
    if (rule < 0 || !read_number(call, "--bits", MAX_WIDTH, &request->width) ||
        !read_number(call, "--effort", MAX_EFFORT, &effort)) {
        return false;
    }
    request->rule = (FilterRule)rule;
    request->effort = (unsigned)effort;
    return true;
}

static const char *bits_phrase(Arena *arena, size_t bits) {
    return arena_format(arena, "%zu bit%s", bits, bits == 1 ? "" : "s");
}

static void report_no_fit(Job *job, PackRequest request, const Packing *packing) {
    const char *rule = rule_name(request.rule);
    const char *within =
        request.width ? arena_format(job->arena, " in %s", bits_phrase(job->arena, request.width))
                      : "";
    if (packing->status == PACK_NONE_EXISTS) {
        report_error(job, NOWHERE, "no packing%s exists under the '%s' rule", within, rule);
    } else {
        report_error(job, NOWHERE,
                     "no packing%s was found under the '%s' rule, though there may be one", within,
                     rule);
    }
    if (packing->bits_needed == packing->lower_bound) {
        report_note(job, NOWHERE, "these rules need %zu bits", packing->bits_needed);
    } else if (packing->bits_needed > 0) {
        report_note(job, NOWHERE, "the best found takes %zu bits, and the lower bound is %zu",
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

static void add_json_list(Buffer *out, const char *key, Listing listing) {
    buffer_format(out, ",\n  \"%s\": [", key);
    for (size_t i = 0; i < listing.entries.count && buffer_drain(out); i++) {
        Entry entry = listing.entries.items[i];
        buffer_add(out, i ? ",\n    {\"name\": " : "\n    {\"name\": ");
        add_json_string(out, text_of(entry.name));
        buffer_add(out, ", \"category\": \"");
        add_word(out, listing.words.categories, entry.row, 1);
        buffer_add(out, "\", \"mask\": \"");
        add_word(out, listing.words.masks, entry.row, 1);
        buffer_add(out, "\"}");
    }
    buffer_add(out, listing.entries.count ? "\n  ]" : "]");
}

static void add_json(Buffer *out, FilterRule rule, const Packing *packing, Listing layers,
                     Listing queries) {
    buffer_format(out, "{\n  \"rule\": \"%s\",\n  \"bits\": %zu,\n  \"lower_bound\": %zu",
                  rule_name(rule), packing->bits, packing->lower_bound);
    add_json_list(out, "layers", layers);
    add_json_list(out, "queries", queries);
    buffer_add(out, "\n}\n");
}

static size_t longest_name(Listing listing, size_t least) {
    for (size_t i = 0; i < listing.entries.count; i++) {
        size_t length = strlen(listing.entries.items[i].name);
        least = length > least ? length : least;
    }
    return least;
}

static void add_table(Buffer *out, const char *heading, Listing listing, size_t name_columns,
                      size_t bits) {
    size_t digits = (bits + 3) / 4;
    size_t word_columns = digits + 2 > strlen("category") ? digits + 2 : strlen("category");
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

static void add_text(Buffer *out, PackRequest request, const Packing *packing, Listing layers,
                     Listing queries) {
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
    size_t name_columns = longest_name(queries, longest_name(layers, strlen("layer")));
    add_table(out, "layer", layers, name_columns, packing->bits);
    if (queries.entries.count > 0) {
        add_table(out, "query", queries, name_columns, packing->bits);
    }
}

static Status run_pack(Invocation *call) {
    PackRequest request = {.with_queries = true};
    if (!read_request(call, &request)) {
        return STATUS_USAGE;
    }
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    Job *job = call->job;
    Packing packing = pack_rules(job, compiled.solution, request);
    if (packing.status != PACK_EXACT) {
        if (!job_failed(job)) {
            report_no_fit(job, request, &packing);
        }
        return STATUS_FAILED;
    }
    Listing layers = list_layers(job->arena, compiled.model, &packing);
    Listing queries = list_queries(job->arena, compiled.model, &packing);
    if (has_option(call, "--json")) {
        add_json(call->out, request.rule, &packing, layers, queries);
    } else {
        add_text(call->out, request, &packing, layers, queries);
    }
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--rule", .value = "and|or", .help = "how the engine tests two masks (default: and)"},
    {.name = "--bits", .value = "N", .help = "stop as soon as it fits N bits; fail if it does not"},
    {.name = "--effort", .value = "N", .help = "search N times as long (default: 1)"},
    {.name = "--json", .help = "write JSON, with words as hex strings"},
    {0},
};

const Command pack_command = {
    .name = "pack",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "find category and mask words in as few bits as possible",
    .details = "Two layers pass the engine's test exactly when they can interact, and a query\n"
               "passes with exactly its members. The rules are:\n"
               "  and   (a.category & b.mask) && (b.category & a.mask)   Box2D, Chipmunk, Bullet\n"
               "  or    (a.category & b.mask) || (b.category & a.mask)   ODE, MuJoCo\n",
    .options = options,
    .run = run_pack,
};
