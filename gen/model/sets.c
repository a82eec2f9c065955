/* Works out the members of sets and queries: what each lists, and then the layers that join it. */
#include "model/builder.h"

#include "model/selection.h"
#include "model/suggestions.h"

void declare_sets(Builder *builder) {
    const Model *model = builder->model;
    give_numbers(builder, KIND_SET);
    list_numbers(builder, KIND_SET);
    for (uint32_t i = 0; i < model->set_count; i++) {
        model->sets[i].members = bits_new(builder->arena, model->layer_words);
        declare_term(builder, &model->sets[i].entity, FIRST_SET_TERM + i);
    }
}

static void report_unknown_set(const Builder *builder, Span at, bool follows_comma) {
    Job *job = builder->job;
    const Model *model = builder->model;
    Suggestion suggestion = {.typed = job_text(job, at)};
    for (size_t i = 0; i < model->set_count && job_shows_errors(job); i++) {
        suggestion_consider(&suggestion, text_of(model->sets[i].entity.name));
    }
    if (!report_not_found(job, model, at, &suggestion, "set")) {
        return;
    }
    if (map_find(&model->group_names, 0, suggestion.typed) != NOT_FOUND) {
        report_advice(job, "a layer cannot join a group or a team: shapes and objects do, as in "
                           "'shape hero : player in red'");
    } else if (suggestion.best.length == 0 &&
               map_find(&model->layer_names, 0, suggestion.typed) == NOT_FOUND) {
        report_advice(job, "declare it with 'set %.*s'%s", TEXT_ARGS(suggestion.typed),
                      follows_comma ? "; if it is a layer, give it a line of its own" : "");
        fix_by_declaring(job, model, at, "set");
    }
}

static void join_sets(const Builder *builder, const DeclaredLayer *layer) {
    const Model *model = builder->model;
    for (uint32_t i = layer->sets.first; i < layer->sets.end; i++) {
        uint32_t term =
            map_find(&model->layer_names, 0, job_text(builder->job, model->mentions[i]));
        if (is_set(term)) {
            model->terms[i] = term;
            bits_add(model->sets[term - FIRST_SET_TERM].members, layer->layer.entity.number);
        } else {
            report_unknown_set(builder, model->mentions[i], i > layer->sets.first);
        }
    }
}

/* A set's height is how many sets deep it goes, itself included. */
enum { UNVISITED = 0, VISITING = -1, BROKEN = -2 };

typedef struct {
    const Builder *builder;
    int *heights;
    Word *listed;
} Evaluation;

static int evaluate_set(const Evaluation *evaluation, uint32_t set, int depth);

static int follow_mention(const Evaluation *evaluation, uint32_t mention, int depth) {
    Job *job = evaluation->builder->job;
    const Model *model = evaluation->builder->model;
    Span at = model->mentions[mention];
    if (!is_set(model->terms[mention])) {
        return 0;
    }
    uint32_t set = model->terms[mention] - FIRST_SET_TERM;
    const Entity *entity = &model->sets[set].entity;
    if (evaluation->heights[set] == VISITING) {
        report_error(job, "cycle", at, "'%s' contains itself: sets cannot form a cycle",
                     entity->name);
        report_note(job, entity->at, "the cycle starts here");
        return BROKEN;
    }
    bool is_too_deep = depth == MAX_NESTING;
    int height = is_too_deep ? MAX_NESTING : evaluate_set(evaluation, set, depth + 1);
    if (height == MAX_NESTING) {
        report_error(job, "limit", at, "sets nest deeper than the limit of %d", MAX_NESTING);
        return BROKEN;
    }
    return height;
}

static void fill_set(const Evaluation *evaluation, Set *set, DeclaredSet declared) {
    const Builder *builder = evaluation->builder;
    const Model *model = builder->model;
    select_layers(model, declared.members, evaluation->listed);
    bits_union(set->members,
               declared.file == NO_FILE ? evaluation->listed : model->files[declared.file].layers,
               model->layer_words);
    set->has_star = selection_has_star(model, declared.members);
    if (declared.members.included > 0 && !model->has_syntax_errors &&
        bits_is_empty(set->members, model->layer_words)) {
        warn_empty_selection(builder->job, model, declared.members, "layer");
    }
}

static int evaluate_set(const Evaluation *evaluation, uint32_t set, int depth) {
    int *height = &evaluation->heights[set];
    if (*height != UNVISITED) {
        return *height;
    }
    DeclaredSet declared = evaluation->builder->sets[set];
    Range mentions = selection_mentions(declared.members);
    *height = VISITING;
    int below = 0;
    for (uint32_t i = mentions.first; i < mentions.end && below != BROKEN; i++) {
        int own = follow_mention(evaluation, i, depth);
        below = own == BROKEN || own > below ? own : below;
    }
    if (below != BROKEN) {
        fill_set(evaluation, &evaluation->builder->model->sets[set], declared);
    }
    return *height = below == BROKEN ? BROKEN : below + 1;
}

void resolve_sets(const Builder *builder) {
    const Model *model = builder->model;
    Evaluation evaluation = {builder, NEW_ARRAY(builder->arena, int, model->set_count),
                             bits_new(builder->arena, model->layer_words)};
    for (size_t i = 0; i < builder->layers.count; i++) {
        join_sets(builder, &builder->layers.items[i]);
    }
    for (uint32_t i = 0; i < model->set_count; i++) {
        if (!resolve_layers(builder, selection_mentions(builder->sets[i].members))) {
            evaluation.heights[i] = BROKEN;
        }
    }
    for (uint32_t i = 0; i < model->set_count; i++) {
        evaluate_set(&evaluation, i, 1);
    }
}
