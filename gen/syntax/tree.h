/* What the rule files say, before any name is looked up. Each list is in the order of the text. */
#ifndef SYNTAX_TREE_H
#define SYNTAX_TREE_H

#include "diagnostics/job.h"

#define NO_PART UINT32_MAX

typedef enum { RELATION_COLLIDE, RELATION_FLOW, RELATION_SENSE, RELATION_COUNT } Relation;

/* A layer's or a shape's own flags. Together they are a number below FLAG_CHOICES. */
enum { FLAG_FLUID = 1, FLAG_SENSOR = 2, FLAG_CHOICES = 4 };

/* What every declaration has. A span that is absent is NOWHERE. */
typedef struct {
    Span name;
    Span label; /* with its quotes */
    Span doc;   /* the ## lines above it */
} Head;

/* A run of Syntax.names: those that are listed, then those after `except`. */
typedef struct {
    uint32_t first, included, excluded;
} Selection;

/* `S with S`, and the place of its whole statement. */
typedef struct {
    Span at;
    Selection left, right;
} Pairing;

typedef struct {
    Head head;
    unsigned flags;
    uint32_t pin;
    uint64_t bits;
    Span pin_at, bits_at;
} LayerSyntax;

typedef struct {
    Head head;
    Selection members;
    bool is_query;
} SetSyntax;

typedef struct {
    uint32_t name;              /* in Syntax.names */
    uint32_t first_cell, cells; /* in Syntax.cells */
} MatrixRow;

typedef struct {
    uint32_t first_column, columns; /* in Syntax.names */
    uint32_t first_row, rows;       /* in Syntax.rows */
} Matrix;

enum { ALL_RELATIONS = (1 << RELATION_COUNT) - 1, NO_MATRIX = -1 };

typedef struct {
    Pairing pairs;     /* of a matrix, only the place */
    int32_t matrix;    /* in Syntax.matrices, or NO_MATRIX */
    uint8_t relations; /* a bit for each Relation that it sets */
    bool holds;        /* what it sets them to */
} Rule;

typedef struct {
    Head head;
    bool ignore;
    uint32_t nested_in; /* a group's number, or 0 */
    Selection parents;  /* those after `in` */
    uint32_t prefab;    /* the top-level part that it is declared in, or NO_PART */
} GroupSyntax;

typedef enum { PART_SHAPE, PART_BODY, PART_COMPOUND } PartKind;

/* The parts inside one follow it directly, up to `end`. */
typedef struct {
    Head head;
    Span layer, group;
    uint32_t parent; /* or NO_PART */
    uint32_t end;
    uint8_t kind; /* a PartKind */
    uint8_t flags;
} PartSyntax;

/* An `ignore` inside a compound. */
typedef struct {
    Pairing pairs;
    uint32_t compound;
} Joint;

typedef struct {
    Pairing pairs;
    uint8_t outcome; /* a layerc_interaction */
    Span apart;
} Expectation;

typedef struct {
    LIST(Span) names; /* every reference in a list; a `*` is one too */
    LIST(LayerSyntax) layers;
    LIST(SetSyntax) sets;
    LIST(Rule) rules;
    LIST(Matrix) matrices;
    LIST(MatrixRow) rows;
    LIST(uint32_t) cells; /* where each Y, N or . starts */
    LIST(GroupSyntax) groups;
    LIST(PartSyntax) parts;
    LIST(Joint) joints;
    LIST(Expectation) expectations;
    Span start;        /* of the first file */
    size_t first_file; /* Sources.files, from here on, are the files that were read */
} Syntax;

/* Reads a rule file and all that it includes. After errors it returns NULL, unless they cost no
 * declaration: then the next stage can still look for more. */
const Syntax *parse_rules(Job *job, const char *path);

static inline Span selection_span(const Syntax *syntax, Selection selection) {
    const Span *names = syntax->names.items + selection.first;
    return span_between(names[0], names[selection.included + selection.excluded - 1]);
}

/* The text of a string token, followed by a NUL. */
Text unquote(Arena *arena, Text quoted);

/* "collide", "flow" or "sense". */
const char *relation_word(Relation relation);
/* The word after `expect` for a layerc_interaction. */
const char *expectation_word(unsigned outcome);
/* "shape", "body" or "compound". */
const char *part_word(unsigned kind);

#endif
