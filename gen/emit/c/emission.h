/* Writes the solution as C. */
#ifndef EMIT_C_EMISSION_H
#define EMIT_C_EMISSION_H

#include "base/template.h"
#include "layout/tables.h"

typedef struct {
    const char *name;
    const char *value;
} Variable;

/* add_template, for `variables` that end with a NULL name. */
void add_filled(Buffer *out, const Variable *variables, const char *text);

typedef struct {
    const Model *model;
    const Solution *solution;
    const Tables *tables;
    const char *prefix;       /* "game" */
    const char *upper_prefix; /* "GAME" */
    const char *file_name;    /* of the rules, without its folder and safe in a comment */
    /* For add_template: ${game}, ${GAME} and ${file}, which are the three above. */
    Variable variables[4];
} Emission;

/* `tables` must have been filled. */
Emission emission_new(Arena *arena, const Tables *tables, const char *prefix, const char *path);

/* The file's stem, made into a C name in the way of CMake's MAKE_C_IDENTIFIER. */
const char *default_prefix(Arena *arena, const char *path);

/* Why a prefix cannot be used, or NULL if it can. */
const char *prefix_fault(const char *prefix);

void emit_header(Buffer *out, const Emission *emission);
void emit_data(Buffer *out, const Emission *emission);

/* Adds GAME_KIND_NAME. */
void emit_constant(Buffer *out, const Emission *emission, const char *kind, const char *name);

/* Parts of the header. */
void emit_constants(Buffer *out, const Emission *emission);
void emit_lookups(Buffer *out, const Emission *emission);

#endif
