/* Describes the name or the rule under the pointer. */
#include "lsp/request.h"

#include "base/unicode.h"
#include "lsp/rule_hover.h"
#include "model/selection.h"

typedef struct {
    const Request *request;
    const Model *model;
    Buffer out;
} Hover;

/* The user's own words, which must not turn into links, images or HTML. */
static void add_prose(Hover *hover, const char *prose) {
    bool is_markdown = hover->request->client.shows_markdown;
    for (Text rest = text_of(prose); rest.length > 0;) {
        Buffer line = {.arena = hover->out.arena};
        add_printable(&line, text_split(&rest, '\n'));
        for (const char *c = buffer_string(&line); *c; c++) {
            buffer_add(&hover->out, is_markdown && strchr("\\`*_[]<>&#|~=-+!", *c) ? "\\" : "");
            buffer_add_char(&hover->out, *c);
        }
        buffer_add(&hover->out, rest.length > 0 ? "\n" : "");
    }
}

static void add_layers(Hover *hover, const Model *model, const char *lead, const Word *layers) {
    if (!bits_is_empty(layers, model->layer_words)) {
        buffer_format(&hover->out, "\n- %s ", lead);
        add_layer_names(&hover->out, model, layers);
    }
}

static void add_flags(Hover *hover, unsigned flags) {
    buffer_add(&hover->out, flags & FLAG_SENSOR ? ", sensor" : "");
    buffer_add(&hover->out, flags & FLAG_FLUID ? ", fluid" : "");
}

static void add_interactions(Hover *hover, const Solution *solution, size_t layer) {
    static const char *const leads[] = {[LAYERC_COLLISION] = "collides with",
                                        [LAYERC_FLUID] = "flows with",
                                        [LAYERC_SENSOR] = "senses"};
    const Model *model = solution->model;
    Word layers[MAX_LAYER_WORDS];
    size_t length = hover->out.length;
    for (unsigned outcome = LAYERC_COLLISION; outcome <= LAYERC_SENSOR; outcome++) {
        layers_with_outcome(solution, layer, (layerc_interaction)outcome, layers);
        add_layers(hover, model, leads[outcome], layers);
    }
    Word unanswered[MAX_LAYER_WORDS] = {0};
    Word varying[MAX_LAYER_WORDS] = {0};
    Situation usual = default_situation(model);
    FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
        if (layer_response(solution, usual, layer, other, 0) == LAYERC_NONE &&
            layer_outcome(solution, layer, other, 0) != LAYERC_NONE) {
            bits_add(unanswered, other);
        }
        if (behaviour_index(solution, layer, other) >= PLAIN_BEHAVIOURS ||
            behaviour_index(solution, other, layer) >= PLAIN_BEHAVIOURS) {
            bits_add(varying, other);
        }
    }
    add_layers(hover, model, "does not itself respond to", unanswered);
    add_layers(hover, model, "depends on teams, owners or options with", varying);
    buffer_add(&hover->out, hover->out.length == length ? "\n- interacts with nothing" : "");
}

/* While a line is half typed there is no solution, so an earlier one stands in for it. */
static void describe_layer(Hover *hover, uint32_t layer) {
    const Unit *unit = hover->request->unit;
    const Solution *solution = unit->current->compiled.solution;
    if (solution) {
        buffer_add(&hover->out, "\n");
    } else if (unit->last_solved) {
        solution = unit->last_solved->compiled.solution;
        Text name = text_of(hover->model->layers[layer].entity.name);
        layer = map_find(&solution->model->layer_names, 0, name);
        buffer_add(&hover->out, layer < FIRST_SET_TERM ? "\n\nBefore the current errors:\n" : "");
    }
    if (solution && layer < FIRST_SET_TERM) {
        add_interactions(hover, solution, layer);
    }
}

static void describe_set(Hover *hover, const Set *set) {
    size_t count = bits_count(set->members, hover->model->layer_words);
    buffer_format(&hover->out, "\n\n%zu layer%s%s", count, count == 1 ? "" : "s",
                  count > 0 ? ": " : "");
    add_layer_names(&hover->out, hover->model, set->members);
}

static void add_group_details(Hover *hover, uint32_t index) {
    const Model *model = hover->model;
    const Group *group = &model->groups[index];
    buffer_format(&hover->out, ", number %u%s", (unsigned)group->entity.number,
                  group->ignore ? ", ignore" : "");
    for (size_t i = 0; i < group->parent_count; i++) {
        buffer_format(&hover->out, ", %s`%s`", i == 0 ? "in " : "",
                      model->groups[group->parents[i]].entity.name);
    }
}

static void add_part_details(Hover *hover, const Part *part) {
    const Model *model = hover->model;
    if (part->kind != PART_SHAPE) {
        size_t count = range_size(part->shapes);
        buffer_format(&hover->out, ", %zu shape%s", count, count == 1 ? "" : "s");
        return;
    }
    const Shape *shape = &model->shapes[part->shapes.first];
    Text layer = span_text(model->sources, model->shape_layers[part->shapes.first]);
    buffer_format(&hover->out, ", number %u, on `%.*s`", (unsigned)shape->entity.number,
                  TEXT_ARGS(layer));
    add_flags(hover, shape->flags);
    if (shape->group != 0) {
        buffer_format(&hover->out, ", in `%s`", model->groups[shape->group].entity.name);
    }
}

static void add_heading(Hover *hover, Symbol symbol) {
    const Model *model = hover->model;
    const Entity *entity = symbol_entity(model, symbol);
    bool is_part = symbol.kind == SYMBOL_PART;
    buffer_format(&hover->out, "%s `%s`", symbol_keyword(model, symbol),
                  is_part ? part_name(hover->out.arena, model, symbol.index) : entity->name);
    if (entity->label) {
        buffer_add(&hover->out, " \"");
        add_prose(hover, entity->label);
        buffer_add(&hover->out, "\"");
    }
    if (symbol.kind == SYMBOL_LAYER || symbol.kind == SYMBOL_EVENT) {
        buffer_format(&hover->out, ", number %u", (unsigned)entity->number);
        add_flags(hover, symbol.kind == SYMBOL_LAYER ? model->layers[symbol.index].flags : 0);
    } else if (symbol.kind == SYMBOL_OPTION) {
        bool is_on = (model->default_options >> entity->number) & 1;
        buffer_format(&hover->out, ", %s by default", is_on ? "on" : "off");
    } else if (symbol.kind == SYMBOL_GROUP) {
        add_group_details(hover, symbol.index);
    } else if (is_part) {
        add_part_details(hover, &model->parts[symbol.index]);
    }
}

static void describe_symbol(Hover *hover, Symbol symbol) {
    const char *doc = symbol_entity(hover->model, symbol)->doc;
    add_heading(hover, symbol);
    if (doc) {
        buffer_add(&hover->out, "\n\n");
        add_prose(hover, doc);
    }
    if (symbol.kind == SYMBOL_LAYER) {
        describe_layer(hover, symbol.index);
    } else if (symbol.kind == SYMBOL_SET) {
        describe_set(hover, &hover->model->sets[symbol.index]);
    }
}

/* Returns the rule's place, or NOWHERE. */
static Span describe_rule_at(Hover *hover, Span cursor) {
    const Model *model = hover->model;
    for (const Rule *rule = model->rules; rule < model->rules + model->rule_count; rule++) {
        if (cursor.start - rule->pairs.at.start >= rule->pairs.at.length) {
            continue;
        }
        if (hover->request->unit->current->compiled.solution) {
            describe_rule(&hover->out, model, rule);
        } else {
            buffer_add(&hover->out, "What this rule decides is known once the errors are mended.");
        }
        return rule->pairs.at;
    }
    return NOWHERE;
}

void answer_hover(Request *request) {
    const Analysis *analysis = request->unit->current;
    Hover hover = {request, analysis->compiled.model, {.arena = request->arena}};
    const Reference *reference = reference_at_cursor(request);
    Span at = NOWHERE;
    /* Unlike a caret, a pointer just past a name is not on it. */
    if (reference && request->cursor.start < span_end(reference->at).start) {
        describe_symbol(&hover, reference->symbol);
        at = reference->at;
    } else if (hover.model) {
        at = describe_rule_at(&hover, request->cursor);
    }
    if (at.start == 0) {
        return;
    }
    JsonWriter result = json_object(&request->response, "result", JSON_COMPACT);
    JsonWriter contents = json_object(&result, "contents", JSON_COMPACT);
    json_string(&contents, "kind", request->client.shows_markdown ? "markdown" : "plaintext");
    json_text(&contents, "value", buffer_text(&hover.out));
    json_end(&contents);
    write_range(&result, "range", request->client.units, &analysis->job.sources, at);
    json_end(&result);
}
