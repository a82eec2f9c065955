/* Evaluates `LIST within LIST except LIST`, over layers, shapes or bodies. */
#include "model/selection.h"

/* The three lists of a selection. */
typedef struct {
    Range included, within, excluded;
} Lists;

static Lists lists_of(Selection selection) {
    uint32_t second = selection.first + selection.included;
    uint32_t third = second + selection.within;
    return (Lists){{selection.first, second}, {second, third}, {third, third + selection.excluded}};
}

/* For a term that is not one layer. */
static const Word *layers_of(const Model *model, uint32_t term) {
    return is_star(term) ? model->files[term - FIRST_STAR_TERM].layers
                         : model->sets[term - FIRST_SET_TERM].members;
}

static void apply_layers(const Model *model, Range list, bool include, Word *layers) {
    for (uint32_t i = list.first; i < list.end; i++) {
        uint32_t term = model->terms[i];
        if (term < FIRST_SET_TERM) {
            (include ? bits_add : bits_remove)(layers, term);
        } else {
            (include ? bits_union : bits_subtract)(layers, layers_of(model, term),
                                                   model->layer_words);
        }
    }
}

static void narrow_layers(const Model *model, Lists lists, Word *layers) {
    if (range_size(lists.within) > 0) {
        Word within[MAX_LAYER_WORDS] = {0};
        apply_layers(model, lists.within, true, within);
        bits_intersect(layers, within, model->layer_words);
    }
    apply_layers(model, lists.excluded, false, layers);
}

void select_layers(const Model *model, Selection selection, Word *layers) {
    Lists lists = lists_of(selection);
    bits_clear(layers, model->layer_words);
    apply_layers(model, lists.included, true, layers);
    narrow_layers(model, lists, layers);
}

void select_named_layers(const Model *model, Selection selection, Word *layers) {
    Lists lists = lists_of(selection);
    bits_clear(layers, model->layer_words);
    for (uint32_t i = lists.included.first; i < lists.included.end; i++) {
        if (model->terms[i] < FIRST_SET_TERM) {
            bits_add(layers, model->terms[i]);
        }
    }
    narrow_layers(model, lists, layers);
}

static bool list_has_layer(const Model *model, Range list, size_t layer) {
    for (uint32_t i = list.first; i < list.end; i++) {
        uint32_t term = model->terms[i];
        if (term < FIRST_SET_TERM ? term == layer : bits_has(layers_of(model, term), layer)) {
            return true;
        }
    }
    return false;
}

bool selection_has_layer(const Model *model, Selection selection, size_t layer) {
    Lists lists = lists_of(selection);
    return list_has_layer(model, lists.included, layer) &&
           (selection.within == 0 || list_has_layer(model, lists.within, layer)) &&
           !list_has_layer(model, lists.excluded, layer);
}

static bool is_own_starred_set(const Model *model, uint32_t mention) {
    uint32_t term = model->terms[mention];
    return is_set(term) && model->sets[term - FIRST_SET_TERM].has_star &&
           file_at(model, term_entity(model, term)->at) == file_at(model, model->mentions[mention]);
}

bool selection_has_star(const Model *model, Selection selection) {
    for (uint32_t i = selection.first; i < selection.first + selection.included; i++) {
        if (is_star(model->terms[i]) || is_own_starred_set(model, i)) {
            return true;
        }
    }
    return false;
}

/* The shapes of a term or, if a compound is given, its bodies from the first of the prefab. */
static Range run_of(const Model *model, uint32_t term, uint32_t compound) {
    if (compound == NO_PART) {
        return is_star(term) ? model->files[term - FIRST_STAR_TERM].shapes
                             : model->parts[term].shapes;
    }
    uint32_t base = model->prefabs[model->parts[compound].prefab].bodies.first;
    Range bodies = model->parts[is_star(term) ? compound : term].bodies;
    return (Range){bodies.first - base, bodies.end - base};
}

static void apply_runs(const Model *model, Range list, uint32_t compound, bool include, Word *set) {
    for (uint32_t i = list.first; i < list.end; i++) {
        uint32_t term = model->terms[i];
        if (compound == NO_PART && is_star(term) && term != TERM_ALL) {
            (include ? bits_union : bits_subtract)(set,
                                                   model->files[term - FIRST_STAR_TERM].star_shapes,
                                                   words_for(model->shape_count));
        } else {
            Range run = run_of(model, term, compound);
            bits_set_range(set, run.first, run.end, include);
        }
    }
}

static void select_runs(const Model *model, Selection selection, uint32_t compound, Word *set,
                        size_t words) {
    Lists lists = lists_of(selection);
    bits_clear(set, words);
    apply_runs(model, lists.included, compound, true, set);
    if (selection.within > 0) {
        Word within[MAX_SHAPES / 64 + 1];
        bits_clear(within, words);
        apply_runs(model, lists.within, compound, true, within);
        bits_intersect(set, within, words);
    }
    apply_runs(model, lists.excluded, compound, false, set);
}

void select_shapes(const Model *model, Selection selection, Word *shapes) {
    select_runs(model, selection, NO_PART, shapes, words_for(model->shape_count));
}

void select_bodies(const Model *model, Selection selection, uint32_t compound, Word *bodies) {
    Range all = model->prefabs[model->parts[compound].prefab].bodies;
    select_runs(model, selection, compound, bodies, words_for(range_size(all)));
}

static bool list_has_body(const Model *model, Range list, uint32_t compound, uint32_t body) {
    for (uint32_t i = list.first; i < list.end; i++) {
        Range run = run_of(model, model->terms[i], compound);
        if (body >= run.first && body < run.end) {
            return true;
        }
    }
    return false;
}

bool selection_has_body(const Model *model, Selection selection, uint32_t compound, uint32_t body) {
    Lists lists = lists_of(selection);
    body -= model->prefabs[model->parts[compound].prefab].bodies.first;
    return list_has_body(model, lists.included, compound, body) &&
           (selection.within == 0 || list_has_body(model, lists.within, compound, body)) &&
           !list_has_body(model, lists.excluded, compound, body);
}

Span selection_span(const Model *model, Selection selection) {
    Range mentions = selection_mentions(selection);
    return span_between(model->mentions[mentions.first], model->mentions[mentions.end - 1]);
}

void warn_empty_selection(Job *job, const Model *model, Selection selection, const char *thing) {
    report_warning(job, "empty-selection", selection_span(model, selection),
                   "this selection is empty: it holds no %s", thing);
    report_advice(job, "%s, or remove the line",
                  selection.excluded > 0 ? "leave less out after 'except'"
                  : selection.within > 0 ? "write a comma in place of 'within' for both lists"
                                         : "add to what it names");
}
