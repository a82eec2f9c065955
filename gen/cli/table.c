#include "cli/command.h"

#include "base/terminal.h"
#include "table/table.h"

static Status run_table(Invocation *call) {
    static const char *const formats[] = {
        [FORMAT_TEXT] = "text", [FORMAT_CSV] = "csv", [FORMAT_MARKDOWN] = "markdown", NULL};
    bool shapes = has_option(call, "--shapes");
    bool groups = has_option(call, "--groups");
    bool apart = has_option(call, "--apart");
    if (shapes && groups) {
        return usage_error(call, "give --shapes or --groups, not both");
    }
    if (apart && !shapes) {
        return usage_error(call, "--apart needs --shapes");
    }
    int format = choose(call, "--format", option_value(call, "--format", "text"), formats);
    if (format < 0) {
        return STATUS_USAGE;
    }
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    Host *host = call->job->host;
    TableRequest request = {.subject = shapes   ? TABLE_OF_SHAPES
                                       : groups ? TABLE_OF_GROUPS
                                                : TABLE_OF_LAYERS,
                            .format = (TableFormat)format,
                            .apart = apart,
                            .columns = host->terminal_columns(host, HOST_STDOUT),
                            .colour = wants_colour(host, HOST_STDOUT)};
    write_table(call->out, compiled.solution, request);
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--shapes", .help = "shapes in place of layers"},
    {.name = "--apart", .help = "with --shapes: those of one prefab are in two instances"},
    {.name = "--groups", .help = "the most recent common ancestor of each pair of groups"},
    {.name = "--format", .value = "F", .help = "text (the default), csv or markdown"},
    {0},
};

const Command table_command = {
    .name = "table",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print the outcome of every pair",
    .options = options,
    .run = run_table,
};
