#include "model/selection.h"

static void apply_layer_term(const Model *model, uint32_t term, bool include, Word *layers) {
    if (term < FIRST_SET_TERM) {
        (include ? bits_add : bits_remove)(layers, term);
        return;
    }
    const Word *members =
        term == TERM_ALL ? model->used_layers : model->sets[term - FIRST_SET_TERM].members;
    (include ? bits_union : bits_subtract)(layers, members, model->layer_words);
}

void select_layers(const Model *model, Selection selection, Word *layers) {
    bits_clear(layers, model->layer_words);
    for (uint32_t i = 0; i < selection.included + selection.excluded; i++) {
        apply_layer_term(model, model->terms[selection.first + i], i < selection.included, layers);
    }
}

static bool list_has_layer(const Model *model, uint32_t first, uint32_t count, size_t layer) {
    for (const uint32_t *term = model->terms + first; count > 0; count--, term++) {
        if (*term == TERM_ALL || *term == layer ||
            (*term >= FIRST_SET_TERM &&
             bits_has(model->sets[*term - FIRST_SET_TERM].members, layer))) {
            return true;
        }
    }
    return false;
}

bool selection_has_layer(const Model *model, Selection selection, size_t layer) {
    return list_has_layer(model, selection.first, selection.included, layer) &&
           !list_has_layer(model, selection.first + selection.included, selection.excluded, layer);
}

void select_shapes(const Model *model, Selection selection, Word *shapes) {
    bits_clear(shapes, words_for(model->shape_count));
    for (uint32_t i = 0; i < selection.included + selection.excluded; i++) {
        uint32_t term = model->terms[selection.first + i];
        Range range =
            term == TERM_ALL ? (Range){1, (uint32_t)model->shape_count} : model->parts[term].shapes;
        bits_set_range(shapes, range.first, range.end, i < selection.included);
    }
}

void select_bodies(const Model *model, Selection selection, uint32_t compound, Word *bodies) {
    Range all = model->prefabs[model->parts[compound].prefab].bodies;
    bits_clear(bodies, words_for(range_size(all)));
    for (uint32_t i = 0; i < selection.included + selection.excluded; i++) {
        uint32_t term = model->terms[selection.first + i];
        Range range = model->parts[term == TERM_ALL ? compound : term].bodies;
        bits_set_range(bodies, range.first - all.first, range.end - all.first,
                       i < selection.included);
    }
}

char cell_letter(const Model *model, uint32_t cell) {
    return ascii_lower(span_text(model->sources, cell_span(model, cell)).bytes[0]);
}

void warn_empty_selection(Job *job, const Model *model, Selection selection, const char *thing) {
    report_warning(job, "empty-selection", selection_span(model->syntax, selection),
                   "this selection is empty: it holds no %s", thing);
    report_advice(job, selection.excluded > 0 ? "leave less out after 'except', or remove the line"
                                              : "add to what it names, or remove the line");
}
