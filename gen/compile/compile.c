/* The pipeline that every command starts with. */
#include "cli/command.h"

#include "explain/failed_expect.h"

void show_diagnostics(Invocation *call) {
    print_diagnostics(call->printer, call->job);
    buffer_flush(call->printer->out);
}

bool warnings_pass(Invocation *call) {
    const Diagnostics *all = &call->job->diagnostics;
    bool is_strict = has_option(call, "--strict");
    size_t fatal = is_strict                      ? all->warnings
                   : has_option(call, "--werror") ? all->warnings - all->strict_warnings
                                                  : 0;
    if (fatal > 0) {
        report_error(call->job, "warnings-are-errors", NOWHERE, "%s makes each warning an error",
                     is_strict ? "--strict" : "--werror");
    }
    show_diagnostics(call);
    return fatal == 0;
}

static bool run_stages(Job *job, const char *path, Compiled *compiled) {
    *compiled = (Compiled){0};
    const Syntax *syntax = parse_rules(job, path);
    compiled->model = syntax ? build_model(job, syntax) : NULL;
    compiled->solution = compiled->model ? solve(job, compiled->model) : NULL;
    compiled->tables = compiled->solution ? plan_tables(job, compiled->solution) : NULL;
    return compiled->tables != NULL;
}

bool compile_rules_unchecked(Invocation *call, const char *path, Compiled *compiled) {
    return run_stages(call->job, path, compiled) && warnings_pass(call);
}

bool compile_rules(Invocation *call, const char *path, Compiled *compiled) {
    if (!run_stages(call->job, path, compiled)) {
        return false;
    }
    check_expectations(call->job, compiled->solution, report_failed_expect);
    return !job_failed(call->job) && warnings_pass(call);
}
