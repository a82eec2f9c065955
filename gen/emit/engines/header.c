/* Fills in the files of templates/ for one rule file and one engine. */
#include "emit/engines/header.h"

#include "emit/engines/needs.h"
#include "emit/engines/situations.h"

extern const char engine_header_template[], engine_filters_template[], engine_adapter_template[],
    engine_install_template[], engine_contacts_template[], engine_casts_template[],
    engine_reload_template[];

typedef struct {
    const Model *model;
    const Solution *solution;
    const Engine *engine;
    EngineWords words;
    Reasons reasons;
    LIST(Text) adapter_functions;
    Arena *arena;
    Bindings bindings;
} Header;

static const char *word_text(const Header *header, uint64_t word) {
    Buffer text = {.arena = header->arena};
    buffer_add(&text, "0x");
    buffer_add_hex(&text, word, header->engine->width ? header->engine->width / 4 : 1);
    buffer_add_char(&text, 'u');
    return buffer_string(&text);
}

static const char *channel_text(const Header *header, layerc_channel channel) {
    const char *category = word_text(header, channel.category);
    return arena_format(header->arena, "{%s, %s}", category, word_text(header, channel.mask));
}

static void write_layer_row(Buffer *out, const void *context, size_t id) {
    const Header *header = context;
    const layerc_impl_engine_layer *layer = &header->words.layers[id];
    const char *name = header->model->layers[id].entity.name;
    buffer_format(out, "{%s, %u, %u, %u, %u}, /* %s */", channel_text(header, layer->words),
                  layer->flags, layer->covered, layer->options, layer->first_team_row,
                  *name ? name : "(unused)");
}

static void write_team_row(Buffer *out, const void *context, size_t item) {
    const Header *header = context;
    const Model *model = header->model;
    const layerc_impl_team_row *row = &header->words.team_rows.items[item];
    buffer_format(out, "{%s, %u, %u}, /* %s, %s */", channel_text(header, row->words), row->layer,
                  row->team, model->layers[row->layer].entity.name,
                  model->numbers[KIND_GROUP].entities[row->team]->name);
}

static void write_team_place(Buffer *out, const void *places, size_t group) {
    buffer_add_number(out, ((const uint16_t *)places)[group]);
}

static void write_set_row(Buffer *out, const void *context, size_t id) {
    const Header *header = context;
    const Set *set = &header->model->sets[id];
    buffer_format(out, "{%s, %s}, /* %s */", channel_text(header, header->words.queries[id]),
                  set->is_query || header->words.serves_plain_sets ? "true" : "false",
                  set->entity.name);
}

/* Row and column 0 are for the layers that are not listed. */
static void write_opened_row(Buffer *out, const void *context, size_t row) {
    const Header *header = context;
    const size_t *layers = header->words.opened.items;
    buffer_add(out, "0,");
    for (size_t i = 0; i < header->words.opened.count; i++) {
        buffer_add_number(out, row ? opened_cases(header->solution, layers[row - 1], layers[i],
                                                  header->words.knows_teams)
                                   : 0);
        buffer_add_char(out, ',');
    }
}

static void write_reason(Buffer *out, const void *context, size_t item) {
    buffer_add(out, ((const Header *)context)->reasons.items[item]);
}

static void write_function(Buffer *out, const void *context, size_t item) {
    buffer_add_text(out, ((const Header *)context)->adapter_functions.items[item]);
}

/* Binds a template that may use the names before it, without its last line break. */
static const char *bind_part(Header *header, const char *name, const char *part) {
    Buffer text = {.arena = header->arena};
    add_template(&text, &header->bindings, part ? part : "");
    text.length -= text.length > 0 && text.bytes[text.length - 1] == '\n';
    const char *filled = buffer_string(&text);
    bind_text(&header->bindings, name, filled);
    return filled;
}

static void bind_names(Header *header, const Emission *emission, const char *engine_name) {
    Bindings *bindings = &header->bindings;
    const Engine *engine = header->engine;
    Buffer upper_name = {.arena = header->arena};
    add_constant_name(&upper_name, engine_name);
    bind_text(bindings, "game", emission->prefix);
    bind_text(bindings, "GAME", emission->upper_prefix);
    bind_text(bindings, "e", engine_name);
    bind_text(bindings, "E", buffer_string(&upper_name));
    bind_format(bindings, "impl", "%s_impl_%s", emission->prefix, engine_name);
    bind_text(bindings, "title", engine->title);
    bind_number(bindings, "is_c", engine->is_c);
    bind_text(bindings, "inner", engine->is_c ? "&adapter->impl" : "adapter");
    bind_text(bindings, "state", engine->is_c ? "&adapter->impl.state" : "&adapter->state");
    bind_text(bindings, "world", engine->world);
    bind_text(bindings, "shape", engine->shape);
    bind_text(bindings, "handle", engine->handle);
    bind_part(header, "filter", engine->filter);
    bind_part(header, "query_filter", engine->query_filter);
}

static void bind_tables(Header *header) {
    Bindings *bindings = &header->bindings;
    const EngineWords *words = &header->words;
    bind_number(bindings, "reasons", header->reasons.count);
    bind_writer(bindings, "reason", write_reason, header);
    bind_number(bindings, "suffice", header->reasons.count == 0);
    bind_number(bindings, "exact", !words->has_extra_pairs && !words->loose_query);
    bind_number(bindings, "packed", words->is_packed);
    bind_number(bindings, "converts", !words->is_packed && has_masks(header->model));
    bind_number(bindings, "has_ray_bit", words->kept_bit && has_two_way_rays(header->engine));
    bind_text(bindings, "kept_bit", word_text(header, words->kept_bit));
    bind_text(bindings, "all_bits", word_text(header, low_bits(header->engine->width)));
    bind_text(bindings, "either_accepts", header->engine->rule == RULE_OR ? "true" : "false");
    bind_text(bindings, "wild", channel_text(header, words->wild));
    bind_number(bindings, "layers", header->model->layer_count);
    bind_writer(bindings, "layer_row", write_layer_row, header);
    bind_number(bindings, "sets", header->model->set_count);
    bind_writer(bindings, "set_row", write_set_row, header);
}

static void bind_situations(Header *header) {
    Bindings *bindings = &header->bindings;
    const Model *model = header->model;
    size_t opened = header->words.opened.count;
    unsigned teams[2] = {LAYERC_NO_GROUP, LAYERC_NO_GROUP};
    for (size_t group = 1, found = 0; group < model->group_count && found < 2; group++) {
        if (is_team(model, group)) {
            teams[found++] = model->groups[group].entity.number;
        }
    }
    bool knows_teams = header->words.knows_teams || !header->solution->depends_on_teams;
    bind_text(bindings, "knows_teams", knows_teams ? "true" : "false");
    bind_number(bindings, "has_teams", model->team_count);
    bind_number(bindings, "has_team_rows", header->words.team_rows.count > 0);
    bind_number(bindings, "team_rows", header->words.team_rows.count);
    bind_writer(bindings, "team_row", write_team_row, header);
    bind_number(bindings, "groups", model->numbers[KIND_GROUP].count);
    bind_writer(bindings, "team_place", write_team_place, team_places(header->arena, model));
    bind_format(bindings, "two_teams", "%u, %u", teams[0], teams[1]);
    bind_text(bindings, "has_events", model->event_count > 1 ? "true" : "false");
    bind_text(bindings, "has_one_way", header->solution->has_one_way ? "true" : "false");
    bind_number(bindings, "opened_rows", opened ? opened + 1 : 0);
    bind_writer(bindings, "opened_row", write_opened_row, header);
}

/* Lists the functions of `code` whose first parameter is the adapter, so that none is missed. */
static void bind_adapter_functions(Header *header, const char *code) {
    const char *parameter = fill_template(&header->bindings, "${game}_${e}_adapter *");
    for (const char *open = strchr(code, '('); open; open = strchr(open + 1, '(')) {
        const char *type = open + (strncmp(open, "(const ", 7) == 0 ? 7 : 1);
        if (strncmp(type, parameter, strlen(parameter)) == 0) {
            const char *name = open;
            while (name[-1] != ' ' && name[-1] != '*') {
                name--;
            }
            LIST_ADD(header->arena, header->adapter_functions, (Text){name, (size_t)(open - name)});
        }
    }
    bind_number(&header->bindings, "adapter_functions", header->adapter_functions.count);
    bind_writer(&header->bindings, "function", write_function, header);
}

bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine,
                        PackMemo *memo) {
    Header header = {.model = emission->model,
                     .solution = emission->solution,
                     .engine = &engines[engine],
                     .arena = job->arena,
                     .bindings = bindings_new(job->arena)};
    if (!choose_engine_words(job, emission->solution, header.engine, memo, &header.words)) {
        return false;
    }
    warn_of_engine_limits(job, header.model, header.engine, &header.words);
    header.reasons = adapter_reasons(job->arena, emission->solution, &header.words);
    if (header.engine->solves_one_way && emission->solution->has_one_way) {
        LIST_ADD(job->arena, header.reasons, "a one-way collision must push one side only");
    }
    bind_names(&header, emission, engine_names[engine]);
    bind_tables(&header);
    bind_situations(&header);
    bind_part(&header, "filters", engine_filters_template);
    bind_part(&header, "adapter", engine_adapter_template);
    bind_part(&header, "install", engine_install_template);
    bind_part(&header, "contacts", engine_contacts_template);
    bind_part(&header, "casts", engine_casts_template);
    bind_part(&header, "reload", engine_reload_template);
    bind_adapter_functions(&header, bind_part(&header, "own_part", header.engine->own_part));
    add_template(out, &header.bindings, engine_header_template);
    return true;
}
