/* How a command gets its rules, and what --strict and --werror make of warnings. */
#include "cli/command.h"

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

bool compile_rules_unchecked(Invocation *call, const char *path, Compiled *compiled) {
    *compiled = compile_in_job(call->job, (CompileRequest){path, .skips_expectations = true});
    return compiled->is_sound && warnings_pass(call);
}

bool compile_rules(Invocation *call, const char *path, Compiled *compiled) {
    *compiled = compile_in_job(call->job, (CompileRequest){.path = path});
    return compiled->is_sound && warnings_pass(call);
}
