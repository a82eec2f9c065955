/* Writes the solution as C. */
#ifndef EMIT_C_EMISSION_H
#define EMIT_C_EMISSION_H

#include "base/template.h"
#include "layout/tables.h"

typedef struct {
    const Model *model;
    const Solution *solution;
    const Tables *tables;
    const char *prefix;       /* "game" */
    const char *upper_prefix; /* "GAME" */
    const char *file_name;    /* of the rules, without its folder and safe in a comment */
    bool fingerprint_is_data; /* so that a changed rule leaves the header as it was */
} Emission;

/* `tables` must have been filled. */
Emission emission_new(Arena *arena, const Tables *tables, const char *prefix, const char *path);

/* Reports names that would be one C constant, and returns whether there are none. */
bool check_c_names(Job *job, const Model *model);

void emit_header(Buffer *out, const Emission *emission);
void emit_data(Buffer *out, const Emission *emission);

#endif
