/* `layerc json`: compiles a file and prints the result. */
#include "cli/command.h"

#include "emit/json/json.h"

static Status run_json(Invocation *call) {
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    write_json(call->out, compiled.solution);
    return STATUS_OK;
}

const Command json_command = {
    .name = "json",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print the whole compiled result as JSON",
    .run = run_json,
};
