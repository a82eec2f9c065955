/* What a resolved selection stands for.
 *
 * A selection is worked out each time that it is needed. As stored sets, the million rules that
 * fit in a file would take a gigabyte. */
#ifndef MODEL_SELECTION_H
#define MODEL_SELECTION_H

#include "base/limits.h"
#include "model/model.h"

/* A term is TERM_ALL for `*`. Otherwise, among layers, it is a layer's number or FIRST_SET_TERM +
 * a set's; among shapes or bodies it is a part. */
#define TERM_ALL (NOT_FOUND - 1)
enum { FIRST_SET_TERM = MAX_LAYERS };

/* `layers` has Model.layer_words words. */
void select_layers(const Model *model, Selection selection, Word *layers);
bool selection_has_layer(const Model *model, Selection selection, size_t layer);

/* `shapes` has a bit for each shape number. */
void select_shapes(const Model *model, Selection selection, Word *shapes);

/* `bodies` has a bit for each body of the compound's prefab, from the prefab's first. */
void select_bodies(const Model *model, Selection selection, uint32_t compound, Word *bodies);

/* 'y', 'n' or '.', for an index in Syntax.cells. */
char cell_letter(const Model *model, uint32_t cell);

static inline Span cell_span(const Model *model, uint32_t cell) {
    return (Span){model->syntax->cells.items[cell], 1};
}

/* Warns that a selection holds no `thing`. */
void warn_empty_selection(Job *job, const Model *model, Selection selection, const char *thing);

#endif
