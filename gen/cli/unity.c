#include "cli/command.h"

static Status run(Invocation *call) {
    return usage_error(call, "this command is not available yet");
}

const Command import_unity_command = {
    .name = "import unity", .operands = "", .summary = "not available yet", .run = run};

const Command export_unity_command = {
    .name = "export unity", .operands = "", .summary = "not available yet", .run = run};
