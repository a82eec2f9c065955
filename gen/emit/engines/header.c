#include "emit/engines/header.h"

#include "emit/engines/needs.h"
#include "emit/engines/text.h"

typedef struct {
    Buffer *out;
    const Model *model;
    const Engine *engine;
    EngineWords words;
    LIST(Variable) variables; /* ended by a NULL name */
} Header;

/* A value may use the variables before it. NULL is taken as empty. */
static void define(Header *header, const char *name, const char *text) {
    Buffer value = {.arena = header->out->arena};
    add_filled(&value, header->variables.items, text ? text : "");
    header->variables.items[header->variables.count - 1] = (Variable){name, buffer_string(&value)};
    LIST_ADD(value.arena, header->variables, (Variable){NULL, NULL});
}

static void add(const Header *header, const char *text) {
    add_filled(header->out, header->variables.items, text ? text : "");
}

static const char *upper_case(Arena *arena, const char *name) {
    Buffer text = {.arena = arena};
    add_constant_name(&text, name);
    return buffer_string(&text);
}

static const char *word_text(const Header *header, uint64_t word) {
    Buffer text = {.arena = header->out->arena};
    buffer_add(&text, "0x");
    buffer_add_hex(&text, word, header->engine->width ? header->engine->width / 4 : 1);
    buffer_add_char(&text, 'u');
    return buffer_string(&text);
}

static const char *channel_text(const Header *header, layerc_channel channel) {
    const char *category = word_text(header, channel.category);
    return arena_format(header->out->arena, "{%s, %s}", category, word_text(header, channel.mask));
}

static void define_names(Header *header, const Emission *emission, const char *engine_name) {
    Arena *arena = header->out->arena;
    const Engine *engine = header->engine;
    LIST_ADD(arena, header->variables, (Variable){NULL, NULL});
    define(header, "p", emission->prefix);
    define(header, "P", emission->upper_prefix);
    define(header, "e", engine_name);
    define(header, "E", upper_case(arena, engine_name));
    define(header, "impl", "${p}_impl_${e}");
    define(header, "rules", "${impl}_rules");
    define(header, "title", engine->title);
    define(header, "world", engine->world);
    define(header, "shape", engine->shape);
    define(header, "handle", engine->handle);
    define(header, "filter", engine->filter);
    define(header, "query_filter", engine->query_filter);
}

static void define_results(Header *header, const Solution *solution) {
    Arena *arena = header->out->arena;
    const EngineWords *words = &header->words;
    Buffer verdict = {.arena = arena};
    buffer_add(&verdict, "/* Filters alone are NOT enough: call ${p}_${e}_install, as\n");
    bool suffice = !add_adapter_reasons(&verdict, solution, words);
    define(header, "verdict",
           suffice ? "/* Filters alone are enough for what this file says.\n"
                   : buffer_string(&verdict));
    define(header, "suffice", suffice ? "1" : "0");
    define(header, "exact", words->has_extra_pairs || words->loose_query ? "0" : "1");
    define(header, "packed", words->is_packed ? "1" : "0");
    define(header, "wild", channel_text(header, words->wild));
    define(header, "kept_bit", word_text(header, words->kept_bit));
    define(header, "set_count", arena_format(arena, "%u", (unsigned)header->model->set_count));
}

static void add_tables(const Header *header) {
    const Model *model = header->model;
    add(header,
        "\n/* {category, mask}, the layer's flags, and the flags that those words cover. */\n"
        "static const layerc_impl_engine_layer ${impl}_layers[] = {\n");
    for (size_t id = 0; id < model->layer_count; id++) {
        const layerc_impl_engine_layer *layer = &header->words.layers[id];
        const char *name = model->layers[id].entity.name;
        buffer_format(header->out, "    {%s, %u, %u}, /* %s */\n",
                      channel_text(header, layer->words), layer->flags, layer->covered,
                      *name ? name : "(unused)");
    }
    add(header, "};\n\nstatic const layerc_impl_engine_query ${impl}_queries[] = {\n");
    for (size_t id = 0; id < model->set_count; id++) {
        bool has_words = model->sets[id].is_query || header->words.serves_plain_sets;
        buffer_format(header->out, "    {%s, %s}, /* %s */\n",
                      channel_text(header, header->words.queries[id]), has_words ? "true" : "false",
                      model->sets[id].entity.name);
    }
    add(header, model->set_count ? "};\n" : "    {{0, 0}, false}, /* (no sets) */\n};\n");
}

static void add_verbs(const Header *header) {
    const Engine *engine = header->engine;
    if (engine->own_types) {
        add(header, engine->own_types);
        add(header, "\n");
    }
    add(header, engine->width ? engine_word_filters : engine_id_filters);
    if (!header->words.is_packed && has_masks(header->model)) {
        add(header, engine_conversion);
    }
    add(header, engine_adapter_types);
    add(header, engine->install ? engine->install : engine_install);
    add(header, engine_adapter_verbs);
    add(header, engine->own_verbs);
}

bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine) {
    const Solution *solution = emission->solution;
    Header header = {.out = out, .model = solution->model, .engine = &engines[engine]};
    if (!choose_engine_words(job, solution, header.engine, &header.words)) {
        return false;
    }
    warn_of_engine_limits(job, header.model, header.engine, &header.words);
    define_names(&header, emission, engine_names[engine]);
    define_results(&header, solution);

    add(&header, engine_opening);
    if (header.words.kept_bit && has_two_way_rays(header.engine)) {
        add(&header, "/* The category for a ray of your own making: every mask accepts it. */\n"
                     "#define ${P}_${E}_RAY_BIT ${kept_bit}\n");
    }
    add_tables(&header);
    add(&header, engine_rules);
    add_verbs(&header);
    add(&header, "\n#endif\n");
    return true;
}
