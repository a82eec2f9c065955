/* The pipeline that every command starts with. */
#include "cli/command.h"

#include "views/failed_expect.h"

bool warnings_pass(Invocation *call) {
    if (call->job->diagnostics.warnings == 0 || !has_option(call, "--werror")) {
        return true;
    }
    report_error(call->job, NOWHERE, "--werror makes each warning an error");
    return false;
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
