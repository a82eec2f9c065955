/* What a resolved selection stands for.
 *
 * A selection is worked out each time that it is needed. As stored sets, the million rules that
 * fit in a file would take a gigabyte. */
#ifndef MODEL_SELECTION_H
#define MODEL_SELECTION_H

#include "base/limits.h"
#include "model/model.h"

/* Among layers, a term is a layer's number or FIRST_SET_TERM + a set's index. Among shapes or
 * bodies it is a part, after a group's `in` a group, and in a condition an option. A `*` is
 * FIRST_STAR_TERM + the index of the file whose layers or shapes it means. */
enum { FIRST_SET_TERM = MAX_LAYERS, FIRST_STAR_TERM = 1 << 30, TERM_ALL = FIRST_STAR_TERM };

/* Enough for the layers of any file. */
enum { MAX_LAYER_WORDS = MAX_LAYERS / 64 };

static inline bool is_star(uint32_t term) {
    return term >= FIRST_STAR_TERM && term != NOT_FOUND;
}

/* For a term among layers. */
static inline bool is_set(uint32_t term) {
    return term >= FIRST_SET_TERM && term < FIRST_STAR_TERM;
}

/* The layer or the set. */
static inline const Entity *term_entity(const Model *model, uint32_t term) {
    return is_set(term) ? &model->sets[term - FIRST_SET_TERM].entity : &model->layers[term].entity;
}

/* `layers` has Model.layer_words words. */
void select_layers(const Model *model, Selection selection, Word *layers);
bool selection_has_layer(const Model *model, Selection selection, size_t layer);
/* Those of them that it lists by their own name. */
void select_named_layers(const Model *model, Selection selection, Word *layers);
/* Whether it lists a `*`, or a set of the same file that does. */
bool selection_has_star(const Model *model, Selection selection);

/* `shapes` has a bit for each shape's index. */
void select_shapes(const Model *model, Selection selection, Word *shapes);

/* `bodies` has a bit for each body of the compound's prefab, from the prefab's first. */
void select_bodies(const Model *model, Selection selection, uint32_t compound, Word *bodies);
bool selection_has_body(const Model *model, Selection selection, uint32_t compound, uint32_t body);

Span selection_span(const Model *model, Selection selection);

/* Warns that a selection holds no `thing`. */
void warn_empty_selection(Job *job, const Model *model, Selection selection, const char *thing);

#endif
