#include "cli/command.h"

static Status run_check(Invocation *call) {
    Compiled compiled;
    return compile_rules(call, call->operands.items[0], &compiled) ? STATUS_OK : STATUS_FAILED;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "report errors and warnings, and write nothing",
    .run = run_check,
};
