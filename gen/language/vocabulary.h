/* The notions of the rule language that the syntax tree and the model share, and their words. */
#ifndef LANGUAGE_VOCABULARY_H
#define LANGUAGE_VOCABULARY_H

#include "diagnostics/source.h"

#define NO_PART UINT32_MAX

/* Fingerprints go through these in order, so none may be added. */
typedef enum { RELATION_COLLIDE, RELATION_FLOW, RELATION_SENSE, RELATION_COUNT } Relation;
enum { ALL_RELATIONS = (1 << RELATION_COUNT) - 1 };

/* A layer's or a shape's own flags. Together they are a number below FLAG_CHOICES. */
enum { FLAG_FLUID = 1, FLAG_SENSOR = 2, FLAG_CHOICES = 4 };

/* What two objects are to each other. Generated tables use these numbers. */
typedef enum { KIN_NEUTRAL, KIN_SAME_TEAM, KIN_OTHER_TEAM, KIN_SAME_OWNER, KINSHIPS } Kinship;

/* The things that have a number and a constant in generated code. */
typedef enum {
    KIND_LAYER,
    KIND_SET,
    KIND_GROUP,
    KIND_SHAPE,
    KIND_EVENT,
    KIND_OPTION,
    KIND_COUNT
} Kind;

typedef enum { PART_SHAPE, PART_BODY, PART_COMPOUND } PartKind;

typedef struct {
    uint32_t first, end;
} Range;

/* A number that the file gives, if `at` is a place. */
typedef struct {
    Span at;
    uint32_t number;
} Pin;

/* Names in lists are kept in one array, of "mentions". A selection is a run of it: those that are
 * listed, then those after `within`, then those after `except`. */
typedef struct {
    uint32_t first, included, within, excluded;
} Selection;

/* `S with S` or `S -> S`, and the place of its whole statement. The sides are next to each other
 * among the mentions. */
typedef struct {
    Span at;
    Selection left, right;
} Pairing;

typedef enum { CELL_DOT, CELL_YES, CELL_NO } CellMark;

/* A matrix can have eight million cells, so each takes four bytes. */
typedef struct {
    unsigned start : 30; /* of its one character */
    unsigned mark : 2;   /* a CellMark */
} Cell;

typedef struct {
    uint32_t name;              /* among the mentions */
    uint32_t first_cell, cells; /* among the cells */
} MatrixRow;

typedef struct {
    uint32_t first_column, columns; /* among the mentions */
    uint32_t first_row, rows;       /* among the rows */
} Matrix;

enum { NO_MATRIX = -1 };

static inline size_t range_size(Range range) {
    return range.end - range.first;
}

static inline Range selection_mentions(Selection selection) {
    return (Range){selection.first,
                   selection.first + selection.included + selection.within + selection.excluded};
}

static inline Range pairing_mentions(Pairing pairs) {
    return (Range){pairs.left.first, selection_mentions(pairs.right).end};
}

static inline Span cell_span(Cell cell) {
    return (Span){cell.start, 1};
}

/* The numbers that things of a kind can have. */
Range number_range(Kind kind);

/* "collide", "flow" or "sense". */
const char *relation_word(Relation relation);
/* The word after `expect` for a layerc_interaction. */
const char *expectation_word(unsigned outcome);
/* "shape", "body" or "compound". */
const char *part_word(unsigned kind);
/* "layer", "set", "group", "shape", "event" or "option". */
const char *kind_word(Kind kind);
/* "neutral", "same team", "other team" or "same owner". */
const char *kinship_words(unsigned kinship);

#endif
