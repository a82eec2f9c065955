/* What words.c shares with the two ways of laying out words, unpacked.c and packed.c. */
#ifndef EMIT_ENGINES_CHOOSER_H
#define EMIT_ENGINES_CHOOSER_H

#include "emit/engines/engine_words.h"
#include "pack/request.h"
#include "pack/rows.h"

/* A game may make any object a sensor or a fluid while it runs. So beside the pairs that the file
 * declares, there are those that are possible. Words pass just the first, and have spare bits that
 * make a changed object "wild": it passes with every layer. Only if there is no room for those bits
 * do the words pass every possible pair. */
typedef struct {
    Job *job;
    const Model *model;
    const Engine *engine;
    PackMemo *memo;
    PackRows declared;
    bool needs_wild;
    EngineWords *words;
} Chooser;

/* Where a row's words go. */
static inline layerc_channel *row_words(const Chooser *chooser, size_t row) {
    size_t layers = chooser->model->layer_count;
    return row < layers ? &chooser->words->layers[row].words
                        : &chooser->words->team_rows.items[row - layers].words;
}

/* Each returns whether the declared pairs fit exactly, with bits for wild objects if needed. */
bool try_unpacked(const Chooser *chooser);
bool try_packed(const Chooser *chooser);

/* The last resort, without teams. Returns false after reporting errors. */
bool pack_possible_pairs(const Chooser *chooser, BitMatrix possible);

#endif
