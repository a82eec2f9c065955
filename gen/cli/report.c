/* `layerc report`: writes the page to the file that was named. */
#include "cli/command.h"

#include "host/outputs.h"
#include "report/page.h"

static Status run_report(Invocation *call) {
    const char *path = option_value(call, "--output", NULL);
    if (!path) {
        return usage_error(call, "'report' needs -o PAGE.html");
    }
    Compiled compiled;
    Buffer page = {.arena = call->job->arena};
    if (!compile_rules_unchecked(call, call->operands.items[0], &compiled) ||
        !write_report(call->job, &page, compiled.solution)) {
        return STATUS_FAILED;
    }
    Output output = {.path = path, .contents = buffer_text(&page)};
    return write_outputs(call->job, &output, 1) ? STATUS_OK : STATUS_FAILED;
}

static const Option options[] = {
    {.name = "--output", .letter = 'o', .value = "PAGE.html", .help = "the file to write"},
    {0},
};

const Command report_command = {
    .name = "report",
    .operands = "FILE -o PAGE.html",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "write one HTML page that explains every pair",
    .details = "The page works offline. A failed 'expect' does not stop it from being written.\n",
    .options = options,
    .run = run_report,
};
