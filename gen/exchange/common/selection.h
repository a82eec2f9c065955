/* Finds a short way to write some of an importer's layers: a list of layers and sets, or `*` with
 * such a list after `except`. */
#ifndef EXCHANGE_COMMON_SELECTION_H
#define EXCHANGE_COMMON_SELECTION_H

#include "exchange/common/import_matrix.h"

/* A term is a layer's index, or the count of layers plus a set's index. */
typedef struct {
    bool has_star;
    size_t *terms;
    size_t count;
} Spelling;

typedef struct {
    const ImportMatrix *matrix;
    Word *all;
    Word *others, *left;      /* scratch */
    size_t *listed, *omitted; /* scratch, for the terms of the two forms */
} Speller;

Speller speller_new(const ImportMatrix *matrix);

/* The terms are valid until the next call. */
Spelling spell_selection(const Speller *speller, const Word *members, bool may_use_sets);

/* In words. */
size_t spelling_length(Spelling spelling);

#endif
