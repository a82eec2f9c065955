/* Layers and sets, which share a namespace. */
#include "model/builder.h"

#include "model/lookup.h"
#include "model/selection.h"

static Span term_place(const Model *model, uint32_t term) {
    return term < FIRST_SET_TERM ? model->layers[term].entity.at
                                 : model->sets[term - FIRST_SET_TERM].entity.at;
}

static void declare_term(const Builder *builder, Span name, uint32_t term) {
    uint32_t first = declare(builder, &builder->model->layer_names, 0, name, term);
    if (first != NOT_FOUND) {
        report_duplicate(builder->job, name, term_place(builder->model, first));
    }
}

/* Fills `holders` with the layer that is pinned to each number. */
static void claim_pins(const Builder *builder, const LayerSyntax **holders) {
    for (size_t i = 0; i < builder->syntax->layers.count; i++) {
        const LayerSyntax *layer = &builder->syntax->layers.items[i];
        if (layer->pin_at.start == 0) {
            continue;
        }
        const LayerSyntax *holder = holders[layer->pin];
        if (holder) {
            Text name = job_text(builder->job, holder->head.name);
            report_error(builder->job, "number-taken", layer->pin_at,
                         "layer number %u is taken by '%.*s'", (unsigned)layer->pin,
                         TEXT_ARGS(name));
            report_note(builder->job, holder->pin_at, "'%.*s' is pinned here", TEXT_ARGS(name));
        } else {
            holders[layer->pin] = layer;
        }
    }
}

/* Returns the number of each layer, in declaration order. */
static const uint32_t *number_layers(const Builder *builder) {
    const LayerSyntax **holders = NEW_ARRAY(builder->arena, const LayerSyntax *, MAX_LAYERS);
    uint32_t *numbers = NEW_ARRAY(builder->arena, uint32_t, builder->syntax->layers.count);
    claim_pins(builder, holders);
    uint32_t lowest_free = 0;
    for (size_t i = 0; i < builder->syntax->layers.count; i++) {
        const LayerSyntax *layer = &builder->syntax->layers.items[i];
        if (holders[layer->pin] == layer) {
            numbers[i] = layer->pin;
        } else {
            while (holders[lowest_free]) {
                lowest_free++;
            }
            numbers[i] = lowest_free++;
        }
        if (numbers[i] >= builder->model->layer_count) {
            builder->model->layer_count = numbers[i] + 1;
        }
    }
    return numbers;
}

void build_layers(Builder *builder) {
    Model *model = builder->model;
    const uint32_t *numbers = number_layers(builder);
    model->layers = NEW_ARRAY(builder->arena, Layer, model->layer_count);
    model->layer_words = words_for(model->layer_count);
    model->used_layers = bits_new(builder->arena, model->layer_words);
    for (size_t number = 0; number < model->layer_count; number++) {
        model->layers[number].entity.name = "";
    }
    for (size_t i = 0; i < builder->syntax->layers.count; i++) {
        const LayerSyntax *layer = &builder->syntax->layers.items[i];
        model->layers[numbers[i]] = (Layer){.entity = make_entity(builder, layer->head, NULL),
                                            .flags = layer->flags,
                                            .bits = layer->bits,
                                            .bits_at = layer->bits_at};
        bits_add(model->used_layers, numbers[i]);
        declare_term(builder, layer->head.name, numbers[i]);
    }
}

static uint32_t find_term(const Builder *builder, Span name) {
    Text text = job_text(builder->job, name);
    return text.bytes[0] == '*' ? TERM_ALL : map_find(&builder->model->layer_names, 0, text);
}

uint32_t resolve_layer(const Builder *builder, Span name) {
    uint32_t term = find_term(builder, name);
    if (term == NOT_FOUND) {
        report_unknown_name(builder->job, builder->model, name, job_text(builder->job, name),
                            "layer", AMONG_LAYERS);
    }
    if (term == NOT_FOUND || term < FIRST_SET_TERM) {
        return term;
    }
    const Entity *set = &builder->model->sets[term - FIRST_SET_TERM].entity;
    report_error(builder->job, "wrong-kind", name,
                 "'%s' is a set, and only one layer can stand here", set->name);
    report_note(builder->job, set->at, "it is declared here");
    return NOT_FOUND;
}

bool resolve_layers(const Builder *builder, Selection selection) {
    bool all_found = true;
    for (uint32_t i = 0; i < selection.included + selection.excluded; i++) {
        uint32_t index = selection.first + i;
        Span name = builder->syntax->names.items[index];
        builder->model->terms[index] = find_term(builder, name);
        if (builder->model->terms[index] == NOT_FOUND) {
            report_unknown_item(builder, name, "layer or set", AMONG_LAYERS);
            all_found = false;
        }
    }
    return all_found;
}

/* A set's height is how many sets deep it goes, itself included. */
enum { UNVISITED = 0, VISITING = -1, BROKEN = -2 };

static int evaluate_set(const Builder *builder, int *heights, uint32_t set, int depth);

static int follow_name(const Builder *builder, int *heights, uint32_t name, int depth) {
    Span at = builder->syntax->names.items[name];
    uint32_t term = builder->model->terms[name];
    if (term < FIRST_SET_TERM || term == TERM_ALL) {
        return 0;
    }
    uint32_t set = term - FIRST_SET_TERM;
    const Entity *entity = &builder->model->sets[set].entity;
    if (heights[set] == VISITING) {
        report_error(builder->job, "cycle", at, "'%s' contains itself: sets cannot form a cycle",
                     entity->name);
        report_note(builder->job, entity->at, "the cycle starts here");
        return BROKEN;
    }
    bool is_too_deep = depth == MAX_NESTING;
    int height = is_too_deep ? MAX_NESTING : evaluate_set(builder, heights, set, depth + 1);
    if (height == MAX_NESTING) {
        report_error(builder->job, "limit", at, "sets nest deeper than the limit of %d",
                     MAX_NESTING);
        return BROKEN;
    }
    return height;
}

static int evaluate_set(const Builder *builder, int *heights, uint32_t set, int depth) {
    if (heights[set] != UNVISITED) {
        return heights[set];
    }
    const Model *model = builder->model;
    Selection members = builder->syntax->sets.items[set].members;
    heights[set] = VISITING;
    int below = 0;
    for (uint32_t i = 0; i < members.included + members.excluded && below != BROKEN; i++) {
        int height = follow_name(builder, heights, members.first + i, depth);
        below = height == BROKEN || height > below ? height : below;
    }
    if (below != BROKEN) {
        select_layers(model, members, model->sets[set].members);
        if (bits_is_empty(model->sets[set].members, model->layer_words)) {
            warn_empty_selection(builder->job, model, members, "layer");
        }
    }
    return heights[set] = below == BROKEN ? BROKEN : below + 1;
}

void build_sets(Builder *builder) {
    Model *model = builder->model;
    const SetSyntax *sets = builder->syntax->sets.items;
    model->set_count = builder->syntax->sets.count;
    model->sets = NEW_ARRAY(builder->arena, Set, model->set_count);
    for (uint32_t i = 0; i < model->set_count; i++) {
        model->sets[i].entity = make_entity(builder, sets[i].head, NULL);
        model->sets[i].is_query = sets[i].is_query;
        model->sets[i].members = bits_new(builder->arena, model->layer_words);
        declare_term(builder, sets[i].head.name, FIRST_SET_TERM + i);
    }
}

void resolve_sets(const Builder *builder) {
    int *heights = NEW_ARRAY(builder->arena, int, builder->model->set_count);
    for (uint32_t i = 0; i < builder->model->set_count; i++) {
        if (!resolve_layers(builder, builder->syntax->sets.items[i].members)) {
            heights[i] = BROKEN;
        }
    }
    for (uint32_t i = 0; i < builder->model->set_count; i++) {
        evaluate_set(builder, heights, i, 1);
    }
}
