/* The steps that build a model, and what they hand on to each other. build.c gives their order. */
#ifndef MODEL_BUILDER_H
#define MODEL_BUILDER_H

#include "model/kept_numbers.h"
#include "model/model.h"
#include "syntax/includes.h"

/* Something that needs a number. */
typedef struct {
    Entity *entity;
    Pin pin;
    uint32_t run; /* how many, from this one on, need consecutive numbers; 0 inside such a run */
} Applicant;

typedef struct {
    Layer layer;
    Range sets; /* the mentions after its `in` */
    uint32_t file;
} DeclaredLayer;

typedef struct {
    Selection members;
    uint32_t file; /* whose layers it holds, for an `include ... as`; or NO_FILE */
} DeclaredSet;

typedef struct {
    uint32_t nested_in;   /* a group, or 0 */
    uint32_t prefab_part; /* or NO_PART */
    bool is_team;
} DeclaredGroup;

/* A condition whose options have still to be looked up. */
typedef struct {
    Condition *condition;
    uint32_t first_mention;
    ConditionSyntax syntax;
} OpenCondition;

typedef struct {
    uint32_t includer, included;
} Inclusion;

typedef struct {
    Job *job;
    Arena *arena;
    Model *model;
    const KeptNumbers *kept;

    /* What gather_program leaves for the later steps. */
    LIST(Applicant) applicants[KIND_COUNT];
    LIST(ReservedSyntax) reserved;
    LIST(DeclaredLayer) layers;
    DeclaredSet *sets;
    DeclaredGroup *groups;
    unsigned options_on; /* by index */
    LIST(OpenCondition) conditions;
    LIST(Inclusion) inclusions; /* each after all those of the file that it includes */
} Builder;

/* gather.c: copies what the files say into the model, in the order in which they are read. */
void gather_program(Builder *builder, const Program *program);

/* entities.c */
Entity make_entity(const Builder *builder, Head head);
/* Enters a name in `names`. If it is taken, returns the value that it has; else NOT_FOUND. */
uint32_t declare(Map *names, uint32_t scope, const char *name, uint32_t value);
void report_duplicate(const Builder *builder, const Entity *second, const Entity *first);

/* numbers.c: gives each applicant its number, and then fills in Model.numbers. */
void give_numbers(Builder *builder, Kind kind);
void list_numbers(const Builder *builder, Kind kind);

/* layers.c */
void build_layers(Builder *builder);
void declare_term(const Builder *builder, const Entity *entity, uint32_t term);
/* These report a name that is not found, and return NOT_FOUND or false. */
uint32_t resolve_layer(const Builder *builder, Span name);
bool resolve_layers(const Builder *builder, Range mentions);

/* sets.c */
void declare_sets(Builder *builder);
void resolve_sets(const Builder *builder);

/* groups.c */
void declare_groups(Builder *builder);
void link_groups(const Builder *builder);
/* 0 after an error. */
uint16_t resolve_group(const Builder *builder, Span name, uint32_t prefab);

/* parts.c */
void number_parts(const Builder *builder);
void build_shapes(Builder *builder);

/* options.c */
void declare_options(Builder *builder);
void resolve_conditions(const Builder *builder);

/* pairings.c */
void resolve_pairings(Builder *builder);

/* matrices.c */
void resolve_matrix(const Builder *builder, const Matrix *matrix, uint32_t *scratch);

#endif
