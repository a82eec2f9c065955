/* `layerc lsp`. */
#include "cli/command.h"

#include "lsp/server.h"

static Status run_lsp(Invocation *call) {
    return serve(call->job, LAYERC_VERSION) ? STATUS_OK : STATUS_FAILED;
}

static const Option options[] = {
    {.name = "--stdio", .help = "changes nothing; some editors pass it to every server"},
    {0},
};

const Command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary = "serve an editor, by the Language Server Protocol",
    .details = "It speaks on standard input and output. An editor starts it.\n",
    .options = options,
    .run = run_lsp,
};
