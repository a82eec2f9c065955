/* What the files of this folder share while the model is built. */
#ifndef MODEL_BUILDER_H
#define MODEL_BUILDER_H

#include "model/model.h"

typedef struct {
    Job *job;
    Arena *arena;
    const Syntax *syntax;
    Model *model;
    Map group_names; /* scoped by prefab, 0 for shared groups */
} Builder;

/* entities.c */
Entity make_entity(const Builder *builder, Head head, const char *name);
/* Enters a name in `names`. If it is taken, returns the value that it has; else NOT_FOUND. */
uint32_t declare(const Builder *builder, Map *names, uint32_t scope, Span name, uint32_t value);
void report_duplicate(Job *job, Span name, Span first);
void check_constants(const Builder *builder);

/* lookup.c */
/* report_unknown_name, for a name in a list, where a `*` could stand. */
void report_unknown_item(const Builder *builder, Span at, const char *what, unsigned among);

/* layers.c */
void build_layers(Builder *builder);
void build_sets(Builder *builder);
void resolve_sets(const Builder *builder);
/* These report a name that is not found, and return NOT_FOUND. */
uint32_t resolve_layer(const Builder *builder, Span name);
bool resolve_layers(const Builder *builder, Selection selection);

/* groups.c */
void build_groups(Builder *builder);
void link_groups(const Builder *builder);
/* 0 after an error. */
uint16_t resolve_group(const Builder *builder, Span name, uint32_t prefab);

/* parts.c */
void number_parts(Builder *builder);
void build_shapes(Builder *builder);

/* part_index.c */
void index_parts(Builder *builder);

/* pairings.c */
void resolve_pairings(const Builder *builder);

/* matrices.c */
void resolve_matrix(const Builder *builder, const Matrix *matrix, uint32_t *scratch);

#endif
