/* The rules with every name resolved and everything numbered. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "base/bitset.h"
#include "base/map.h"
#include "syntax/tree.h"

/* Something that has a constant in the generated header. */
typedef struct {
    const char *name;  /* the full name; "" for group 0, shape 0 and an unused layer number */
    const char *label; /* or NULL */
    const char *doc;   /* lines parted by \n, which may hold any bytes but NUL; or NULL */
    Span at;
} Entity;

typedef struct {
    Entity entity;
    unsigned flags;       /* FLAG_SENSOR and FLAG_FLUID */
    unsigned shape_flags; /* those that any shape on it adds */
    uint64_t bits;        /* its fixed category word, if bits_at is a place */
    Span bits_at;
} Layer;

typedef struct {
    Entity entity;
    bool is_query;
    Word *members;
} Set;

typedef struct {
    Entity entity;
    bool ignore;
    uint32_t prefab; /* 0 if it is shared */
    uint32_t parent_count;
    uint16_t *parents;
} Group;

typedef struct {
    Entity entity;
    uint16_t layer, group;
    unsigned flags; /* its own, without its layer's */
    uint32_t prefab, body;
    uint32_t part;
    uint32_t group_giver; /* the part whose `in` gave it its group, or NO_PART */
} Shape;

typedef struct {
    uint32_t first, end;
} Range;

/* Parallel to Syntax.parts. */
typedef struct {
    uint32_t prefab;
    Range shapes, bodies;
} Part;

/* Its shapes, bodies and local groups are each numbered in one run. */
typedef struct {
    uint32_t part;
    Range shapes, bodies, groups;
} Prefab;

typedef struct PartIndex PartIndex;

typedef struct {
    const Sources *sources;
    const Syntax *syntax;

    /* By number. Each count is the highest number + 1; group, shape and prefab 0 are "none". */
    Layer *layers;
    Set *sets;
    Group *groups;
    Shape *shapes;
    Prefab *prefabs;
    uint32_t *bodies; /* the part of each body that has a shape, from 0 */
    size_t layer_count, set_count, group_count, shape_count, prefab_count, body_count;

    Word *used_layers;
    size_t layer_words;
    uint16_t *parents_first; /* the groups, from 0, each after all its parents */
    Part *parts;

    uint32_t *terms;      /* what each of Syntax.names refers to; see selection.h */
    bool *expects_shapes; /* for each expectation: about shapes, not layers */
    Map layer_names;      /* to terms */
    PartIndex *part_index;
} Model;

/* Returns NULL after reporting errors. */
const Model *build_model(Job *job, const Syntax *syntax);

/* The full name of any part. */
const char *part_name(Arena *arena, const Model *model, uint32_t part);

/* The text of a declaration's ## lines, or NULL. */
const char *doc_text(Arena *arena, const Model *model, Span doc);

/* A name as it appears in a C constant: upper case, with _ for each dot. */
void add_constant_name(Buffer *out, const char *name);

/* The file that was named on the command line. */
static inline const char *root_path(const Model *model) {
    return model->sources->files.items[model->syntax->first_file]->path;
}

static inline bool has_fixed_word(const Layer *layer) {
    return layer->bits_at.start != 0;
}

/* Whether the layers fit in a layerc_mask. */
static inline bool has_masks(const Model *model) {
    return model->layer_count <= 64;
}

static inline size_t range_size(Range range) {
    return range.end - range.first;
}

#endif
