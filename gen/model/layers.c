/* Layers, and the namespace that they share with sets. */
#include "model/builder.h"

#include "model/selection.h"
#include "model/suggestions.h"

void declare_term(const Builder *builder, const Entity *entity, uint32_t term) {
    uint32_t first = declare(&builder->model->layer_names, 0, entity->name, term);
    if (first != NOT_FOUND) {
        report_duplicate(builder, entity, term_entity(builder->model, first));
    }
}

static void find_layers_of_files(const Builder *builder) {
    const Model *model = builder->model;
    for (size_t i = 0; i < model->file_count; i++) {
        model->files[i].layers = bits_new(builder->arena, model->layer_words);
    }
    for (size_t i = 0; i < builder->layers.count; i++) {
        const DeclaredLayer *declared = &builder->layers.items[i];
        bits_add(model->files[declared->file].layers, declared->layer.entity.number);
    }
    for (size_t i = 0; i < builder->inclusions.count; i++) {
        Inclusion inclusion = builder->inclusions.items[i];
        bits_union(model->files[inclusion.includer].layers, model->files[inclusion.included].layers,
                   model->layer_words);
    }
}

/* A few high pins, often masks that were meant as `bits`, can take megabytes. */
static void warn_of_high_pin(const Builder *builder) {
    enum { LEAST_NUMBERS = 256, LEAST_RATIO = 4 };
    const Model *model = builder->model;
    if (model->layer_count <= LEAST_NUMBERS || builder->kept ||
        model->layer_count < LEAST_RATIO * builder->layers.count) {
        return;
    }
    for (size_t i = 0; i < builder->layers.count; i++) {
        const Applicant *layer = &builder->applicants[KIND_LAYER].items[i];
        if (layer->entity->is_pinned && layer->entity->number == model->layer_count - 1) {
            report_strict_warning(builder->job, "high-pin", layer->pin.at,
                                  "this number makes the tables at least %zu KiB, for only %zu "
                                  "layer%s: they grow with the square of the highest",
                                  model->layer_count * model->layer_count / 1024,
                                  builder->layers.count, builder->layers.count == 1 ? "" : "s");
            report_advice(builder->job,
                          "pin layers below %d; if this is a category for an "
                          "engine, write 'bits' in place of '='",
                          LEAST_NUMBERS);
        }
    }
}

void build_layers(Builder *builder) {
    Model *model = builder->model;
    give_numbers(builder, KIND_LAYER);
    model->layer_count = model->numbers[KIND_LAYER].count;
    model->layers = NEW_ARRAY(builder->arena, Layer, model->layer_count);
    model->layer_words = words_for(model->layer_count);
    for (uint32_t number = 0; number < model->layer_count; number++) {
        model->layers[number].entity = (Entity){.name = "", .number = number};
    }
    for (size_t i = 0; i < builder->layers.count; i++) {
        const Layer *layer = &builder->layers.items[i].layer;
        model->layers[layer->entity.number] = *layer;
        builder->applicants[KIND_LAYER].items[i].entity =
            &model->layers[layer->entity.number].entity;
        declare_term(builder, &layer->entity, layer->entity.number);
    }
    list_numbers(builder, KIND_LAYER);
    find_layers_of_files(builder);
    model->used_layers = model->files[0].layers;
    warn_of_high_pin(builder);
}

uint32_t resolve_layer(const Builder *builder, Span name) {
    const Model *model = builder->model;
    Text text = job_text(builder->job, name);
    uint32_t term = map_find(&model->layer_names, 0, text);
    if (term == NOT_FOUND) {
        report_unknown_name(builder->job, model, name, text, "layer", AMONG_LAYERS);
    }
    if (term == NOT_FOUND || term < FIRST_SET_TERM) {
        return term;
    }
    const Entity *set = term_entity(model, term);
    report_error(builder->job, "wrong-kind", name,
                 "'%s' is a set, and only one layer can stand here", set->name);
    report_note(builder->job, set->at, "it is declared here");
    return NOT_FOUND;
}

bool resolve_layers(const Builder *builder, Range mentions) {
    const Model *model = builder->model;
    bool all_found = true;
    for (uint32_t i = mentions.first; i < mentions.end; i++) {
        if (is_star(model->terms[i])) {
            continue;
        }
        model->terms[i] =
            map_find(&model->layer_names, 0, job_text(builder->job, model->mentions[i]));
        if (model->terms[i] == NOT_FOUND) {
            report_unknown_item(builder->job, model, model->mentions[i], "layer or set",
                                AMONG_LAYERS);
            all_found = false;
        }
    }
    return all_found;
}
