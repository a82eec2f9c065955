#include "cli/command.h"

static Status run(Invocation *call) {
    return usage_error(call, "this command is not available yet");
}

const Command report_command = {
    .name = "report", .operands = "", .summary = "not available yet", .run = run};
