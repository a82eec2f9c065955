/* `layerc diff`: compiles two files and prints what differs. */
#include "cli/command.h"

#include "base/terminal.h"
#include "diff/diff.h"

/* A failed `expect` is often the very reason for a diff, so it does not stop one. */
static Status run_diff(Invocation *call) {
    Compiled before;
    Compiled after;
    if (!compile_rules_unchecked(call, call->operands.items[0], &before) ||
        !compile_rules_unchecked(call, call->operands.items[1], &after)) {
        return STATUS_FAILED;
    }
    DiffRequest request = {.before = before.solution,
                           .after = after.solution,
                           .lists_all = has_option(call, "--all"),
                           .colour = wants_colour(call->job->host, HOST_STDOUT)};
    return write_diff(call->out, request) ? STATUS_FAILED : STATUS_OK;
}

static const Option options[] = {
    {.name = "--all", .help = "spell out the changes that are otherwise summarised"},
    {0},
};

const Command diff_command = {
    .name = "diff",
    .operands = "OLD NEW",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "print the ids and pairs that changed",
    .details = "Things are matched by name. Pairs are compared in every situation and both\n"
               "directions, for things that both files have and for added layers.\n"
               "The exit status is 1 if anything differs, and 0 if nothing does.\n",
    .options = options,
    .run = run_diff,
};
