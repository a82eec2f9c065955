/* Asks emit/engines for an engine's bits, and lists them with what leads an object to its row. */
#include "emit/backend/filters.h"

#include "emit/common/cells.h"
#include "emit/engines/needs.h"

typedef struct {
    const Model *model;
    unsigned digits;
    EngineWords words;
    Reasons reasons;
} Filters;

static const char *channel_text(Arena *arena, const Filters *filters, layerc_channel channel) {
    Buffer text = {.arena = arena};
    buffer_add(&text, "0x");
    buffer_add_hex(&text, channel.category, filters->digits);
    buffer_add(&text, ", 0x");
    buffer_add_hex(&text, channel.mask, filters->digits);
    return buffer_string(&text);
}

/* NULL for a layer's own row. */
static const layerc_impl_team_row *team_row_at(const Filters *filters, size_t row) {
    size_t layers = filters->model->layer_count;
    return row < layers ? NULL : &filters->words.team_rows.items[row - layers];
}

static void write_filter_bits(Buffer *out, const void *context, size_t row) {
    const Filters *filters = context;
    const layerc_impl_team_row *team = team_row_at(filters, row);
    layerc_channel channel = team ? team->words : filters->words.layers[row].words;
    buffer_add(out, channel_text(out->arena, filters, channel));
}

static void write_filter_name(Buffer *out, const void *context, size_t row) {
    const Model *model = ((const Filters *)context)->model;
    const layerc_impl_team_row *team = team_row_at(context, row);
    const char *layer = model->layers[team ? team->layer : row].entity.name;
    buffer_add(out, *layer ? layer : "(unused)");
    if (team) {
        buffer_format(out, ", %s", model->numbers[KIND_GROUP].entities[team->team]->name);
    }
}

static void write_query_bits(Buffer *out, const void *context, size_t set) {
    const Filters *filters = context;
    if (filters->model->sets[set].is_query || filters->words.serves_plain_sets) {
        buffer_add(out, channel_text(out->arena, filters, filters->words.queries[set]));
    }
}

static void write_query_name(Buffer *out, const void *filters, size_t set) {
    buffer_add(out, ((const Filters *)filters)->model->sets[set].entity.name);
}

static void write_reason(Buffer *out, const void *filters, size_t item) {
    buffer_add(out, ((const Filters *)filters)->reasons.items[item]);
}

static void bind_list(Bindings *bindings, const char *name, const char *margin,
                      const uint16_t *numbers, size_t count) {
    Buffer text = {.arena = bindings->names.arena};
    NumberList list = {.margin = margin};
    for (size_t i = 0; i < count; i++) {
        begin_list_item(&text, &list, i == 0);
        buffer_format(&text, "%d,", numbers[i]);
    }
    bind_text(bindings, name, buffer_string(&text));
}

/* An object's row is team_starts[layer] + team_places[group] - 1 if neither is 0, and else its
 * layer's. It gets the wild bits if it has a flag that is in opening_flags[layer]. */
static void bind_rows(Bindings *bindings, const Filters *filters, const char *margin) {
    Arena *arena = bindings->names.arena;
    const Model *model = filters->model;
    const EngineWords *words = &filters->words;
    uint16_t *starts = NEW_ARRAY(arena, uint16_t, model->layer_count);
    uint16_t *opening = NEW_ARRAY(arena, uint16_t, model->layer_count);
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        size_t first = words->layers[id].first_team_row;
        starts[id] = (uint16_t)(first ? model->layer_count + first - 1 : 0);
        opening[id] = (FLAG_FLUID | FLAG_SENSOR) & ~words->layers[id].covered;
    }
    bind_list(bindings, "team_starts", margin, starts, model->layer_count);
    bind_list(bindings, "opening_flags", margin, opening, model->layer_count);
    bind_list(bindings, "team_places", margin, team_places(arena, model),
              model->numbers[KIND_GROUP].count);
    bind_number(bindings, "has_team_rows", words->team_rows.count > 0);
    bind_number(bindings, "has_wild", (words->wild.category | words->wild.mask) != 0);
    bind_text(bindings, "wild", channel_text(arena, filters, words->wild));
    bind_number(bindings, "filter.count", model->layer_count + words->team_rows.count);
    bind_writer(bindings, "filter.bits", write_filter_bits, filters);
    bind_writer(bindings, "filter.name", write_filter_name, filters);
}

/* The advice for a loose query differs from C's, so that warning is made here. */
static void warn_of_limits(Job *job, const Filters *filters, Engine engine) {
    const Set *loose = filters->words.loose_query;
    if (engine.filters_rays && loose) {
        report_warning(
            job, "loose-query", loose->entity.at,
            "in the %u bits of %s, rays of query '%s' also hit layers that are not in it",
            engine.width, engine.title, loose->entity.name);
        report_advice(job, "test whether each hit's layer is in the query, or have fewer queries");
    }
    engine.filters_rays = false;
    warn_of_engine_limits(job, filters->model, &engine, &filters->words);
}

bool bind_filters(Job *job, Bindings *bindings, const Language *language, const Solution *solution,
                  const Engine *engine) {
    Filters *filters = NEW(bindings->names.arena, Filters);
    *filters = (Filters){.model = solution->model, .digits = (engine->width + 3) / 4};
    if (!choose_engine_words(job, solution, engine, NULL, &filters->words)) {
        return false;
    }
    warn_of_limits(job, filters, *engine);
    filters->reasons = adapter_reasons(job->arena, solution, &filters->words);
    bind_text(bindings, "title", engine->title);
    bind_number(bindings, "width", engine->width);
    bind_text(bindings, "rule", rule_name(engine->rule));
    bind_text(bindings, "rule_operator", engine->rule == RULE_AND ? "&&" : "||");
    bind_text(bindings, "suffice", filters->reasons.count == 0 ? "true" : "false");
    bind_number(bindings, "reason.count", filters->reasons.count);
    bind_writer(bindings, "reason", write_reason, filters);
    bind_number(bindings, "query.count", solution->model->set_count);
    bind_writer(bindings, "query.bits", write_query_bits, filters);
    bind_writer(bindings, "query.name", write_query_name, filters);
    bind_rows(bindings, filters, language->margin);
    return true;
}
