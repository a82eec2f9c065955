/* `layerc table`: reads its options, and prints the table that they ask for. */
#include "cli/command.h"

#include "base/terminal.h"
#include "solve/team_warnings.h"
#include "table/formats.h"

enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_MARKDOWN };

static void print_table(Invocation *call, const Grid *grid, int format) {
    Host *host = call->job->host;
    if (format == FORMAT_TEXT) {
        write_text_table(call->out, grid, host->terminal_columns(host, HOST_STDOUT),
                         wants_colour(host, HOST_STDOUT));
    } else {
        (format == FORMAT_CSV ? write_csv_table : write_markdown_table)(call->out, grid);
    }
}

static Status run_table(Invocation *call) {
    static const char *const formats[] = {
        [FORMAT_TEXT] = "text", [FORMAT_CSV] = "csv", [FORMAT_MARKDOWN] = "markdown", NULL};
    bool shapes = has_option(call, "--shapes");
    bool groups = has_option(call, "--groups");
    const char *condition = option_value(call, "--if", NULL);
    GridRequest request = {.subject = shapes   ? TABLE_OF_SHAPES
                                      : groups ? TABLE_OF_GROUPS
                                               : TABLE_OF_LAYERS,
                           .apart = has_option(call, "--apart"),
                           .responses = has_option(call, "--responses")};
    if (shapes && groups) {
        return usage_error(call, "give --shapes or --groups, not both");
    }
    if (request.apart && !shapes) {
        return usage_error(call, "--apart needs --shapes");
    }
    if (groups && (condition || request.responses)) {
        return usage_error(call,
                           "--groups takes no --if or --responses: an MRCA depends on neither");
    }
    int format = choose(call, "--format", option_value(call, "--format", "text"), formats);
    if (format < 0) {
        return STATUS_USAGE;
    }
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    if (condition &&
        !read_condition(call->job, compiled.model, "--if", condition, &request.condition)) {
        return STATUS_FAILED;
    }
    remark_on_kinship(call->job, compiled.model, request.condition);
    Grid grid = grid_new(call->job->arena, compiled.solution, request);
    print_table(call, &grid, format);
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--if",
     .value = "COND",
     .help = "the situation, such as 'same team and not friendly_fire'"},
    {.name = "--responses", .help = "the response of each row to each column"},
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
