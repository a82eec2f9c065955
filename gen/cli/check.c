/* `layerc check`. */
#include "cli/command.h"

#include "emit/c/emission.h"

/* It passes what `build` would, so it looks at the C names too. */
static Status run_check(Invocation *call) {
    Compiled compiled;
    return compile_rules(call, call->operands.items[0], &compiled) &&
                   check_c_names(call->job, compiled.model)
               ? STATUS_OK
               : STATUS_FAILED;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "report errors and warnings, and write nothing",
    .run = run_check,
};
