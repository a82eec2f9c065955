/* The one way from a rule file to its solution: parse, resolve, solve, lay out, and check `expect`
 * lines. It prints nothing, keeps no state, and reaches the world only through a Host. */
#ifndef COMPILE_COMPILE_H
#define COMPILE_COMPILE_H

#include "layout/tables.h"
#include "model/build.h"

typedef struct {
    const char *path;
    const KeptNumbers *kept; /* or NULL */
    bool skips_expectations; /* for a caller that is there to look into a failed one */
    size_t most_diagnostics; /* how many errors, and warnings, `compile` keeps; 0 for the usual */
} CompileRequest;

/* Each part is NULL if errors stopped it from being made. */
typedef struct {
    const Model *model; /* it may have errors; see build_model */
    const Solution *solution;
    Tables *tables; /* planned, but not filled */
    bool is_sound;  /* there was no error, and every part is here */
} Compiled;

/* A compiled file that owns all its memory. */
typedef struct {
    Arena arena; /* to allocate more in it, use arena_try */
    Job job;     /* with the diagnostics and the source text */
    Compiled result;
} Compilation;

/* NULL only if memory ran out. */
Compilation *compile(Host *host, CompileRequest request);
void compilation_free(Compilation *compilation);

/* The same inside a job of the caller's, who is within arena_try. */
Compiled compile_in_job(Job *job, CompileRequest request);

#endif
