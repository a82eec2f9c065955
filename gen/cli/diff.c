#include "cli/command.h"

static Status run(Invocation *call) {
    return usage_error(call, "this command is not available yet");
}

const Command diff_command = {
    .name = "diff", .operands = "", .summary = "not available yet", .run = run};
