/* What an importer has found, in no engine's terms: layers, how each responds to each, and named
 * sets of them. rule_file.h turns it into rules. */
#ifndef EXCHANGE_COMMON_IMPORT_MATRIX_H
#define EXCHANGE_COMMON_IMPORT_MATRIX_H

#include "base/bitset.h"
#include "layerc.h"

typedef struct {
    const char *title; /* any text; a valid name is made of it */
    const char *doc;   /* lines parted by \n, for its ## comment; or NULL */
    bool keeps_title;  /* as its label, if the name differs. It must pass can_be_label */
    bool is_sensor;
    bool is_pinned;
    unsigned number; /* if it is pinned */
} ImportedLayer;

typedef struct {
    const char *title, *doc;
    bool is_query;
    Word *members;
} ImportedSet;

/* `left with right`, or `left -> right`. */
typedef struct {
    Word *left, *right;
    bool is_one_way;
} Patch;

typedef struct {
    Arena *arena;
    const char *heading; /* lines for the comment at the top; or NULL */
    bool is_partial;     /* the project has more layers than these, as the heading should say */
    ImportedLayer *layers;
    size_t layer_count, words;
    LIST(ImportedSet) sets;
    BitMatrix responds; /* row a: those to which a's response is not none */
    BitMatrix collides; /* those of them to which it is a collision */
    /* Optional: a few patches that touch just the pairs of `responds`, as the engine has them. */
    LIST(Patch) known_patches;
} ImportMatrix;

/* There must be from 1 to MAX_LAYERS layers. Every response starts as none. */
ImportMatrix *import_matrix_new(Arena *arena, size_t layer_count);

/* How a responds to b: none, collision or, if either is marked as a sensor, sensor. Unless one of
 * a pair's two responses is none, they must be equal. */
void set_response(ImportMatrix *matrix, size_t a, size_t b, layerc_interaction response);

/* Returns its members, for the caller to fill. Rules use a set where that is shorter, and never a
 * query. One that stays empty becomes a comment. */
Word *add_imported_set(ImportMatrix *matrix, const char *title, const char *doc, bool is_query);

#endif
