/* Runs the stages in order, each only if those before it found no error. */
#include "compile/compile.h"

#include "explain/failed_expect.h"
#include "layout/layout.h"
#include "solve/solve.h"

Compiled compile_in_job(Job *job, CompileRequest request) {
    const size_t *errors = &job->diagnostics.errors;
    size_t errors_before = *errors;
    Compiled compiled = {.model = build_model(job, request.path, request.kept)};
    compiled.solution = *errors == errors_before ? solve(job, compiled.model) : NULL;
    compiled.tables = compiled.solution ? plan_tables(job, compiled.solution) : NULL;
    if (compiled.tables && !request.skips_expectations) {
        check_expectations(job, compiled.solution, report_failed_expect);
    }
    compiled.is_sound = *errors == errors_before;
    return compiled;
}

typedef struct {
    Compilation *compilation;
    CompileRequest request;
} Attempt;

static void run_attempt(void *context) {
    Attempt *attempt = context;
    attempt->compilation->result = compile_in_job(&attempt->compilation->job, attempt->request);
}

Compilation *compile(Host *host, CompileRequest request) {
    Compilation *compilation = host->resize(host, NULL, sizeof *compilation);
    if (!compilation) {
        return NULL;
    }
    *compilation = (Compilation){.arena = {.host = host}};
    compilation->job = job_start(&compilation->arena);
    if (request.most_diagnostics > 0) {
        compilation->job.diagnostics.most_kept = request.most_diagnostics;
    }
    if (!arena_try(&compilation->arena, run_attempt, &(Attempt){compilation, request})) {
        compilation_free(compilation);
        return NULL;
    }
    return compilation;
}

void compilation_free(Compilation *compilation) {
    if (compilation) {
        Host *host = compilation->arena.host;
        arena_free(&compilation->arena);
        host->resize(host, compilation, 0);
    }
}
