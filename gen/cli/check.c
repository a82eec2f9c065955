/* `layerc check`. */
#include "cli/command.h"

#include "cli/input.h"
#include "diagnostics/json.h"
#include "emit/c/emission.h"
#include "host/overlay.h"

/* A program that asks for JSON has room for more than a terminal. */
enum { MOST_JSON_DIAGNOSTICS = 200 };

/* Makes the job see standard input as the file at `path`. */
static bool overlay_input(Job *job, const char *path) {
    OverlayFile *input = NEW(job->arena, OverlayFile);
    input->path = path;
    if (!read_operand(job, "-", &input->contents)) {
        return false;
    }
    job->arena = overlay_arena(job->arena, input, 1);
    job->host = job->arena->host;
    return true;
}

/* It passes what `build` would, so it looks at the C names too. */
static bool check_rules(Invocation *call) {
    const char *path = call->operands.items[0];
    if (is_standard_input(path)) {
        path = option_value(call, "--path", STANDARD_INPUT_NAME);
        if (!overlay_input(call->job, path)) {
            return false;
        }
    }
    Compiled compiled;
    return compile_rules(call, path, &compiled) && check_c_names(call->job, compiled.model);
}

static bool check_rules_as_json(const Invocation *call) {
    Job job = job_start(call->job->arena);
    job.diagnostics.most_kept = MOST_JSON_DIAGNOSTICS;
    Invocation quiet = *call;
    quiet.job = &job;
    /* A printer that is past every diagnostic prints none. */
    quiet.printer = &(Printer){.out = &(Buffer){.arena = job.arena}, .done = SIZE_MAX};
    bool passes = check_rules(&quiet);
    write_diagnostics_json(call->out, &job);
    return passes;
}

static Status run_check(Invocation *call) {
    if (has_option(call, "--path") && !is_standard_input(call->operands.items[0])) {
        return usage_error(call, "--path names standard input, so FILE must be '-'");
    }
    bool passes = has_option(call, "--json") ? check_rules_as_json(call) : check_rules(call);
    return passes ? STATUS_OK : STATUS_FAILED;
}

static const Option options[] = {
    {.name = "--json", .help = "print the diagnostics as JSON, with their ranges and fixes"},
    {.name = "--path", .value = "P", .help = "take standard input for the file P"},
    {0},
};

const Command check_command = {
    .name = "check",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "report errors and warnings, and write nothing",
    .details = "If FILE is '-', the rules come from standard input.\n",
    .options = options,
    .run = run_check,
};
