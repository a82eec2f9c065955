/* `layerc fmt`. */
#include "cli/command.h"

#include "base/unicode.h"
#include "cli/input.h"
#include "format/format.h"
#include "host/outputs.h"

static bool format_operand(Invocation *call, const char *operand) {
    Job *job = call->job;
    Text bytes;
    if (!read_operand(job, operand, &bytes)) {
        return false;
    }
    const char *name = is_standard_input(operand) ? STANDARD_INPUT_NAME : operand;
    Encoding encoding = ENCODING_UTF8;
    SourceFile *file = sources_add(&job->sources, name, decode_text(job->arena, bytes, &encoding));
    Text formatted;
    if (!format_file(job, file, &formatted) || !warnings_pass(call)) {
        return false;
    }
    bool is_formatted = texts_are_equal(formatted, file->text);
    Output output = {
        .path = operand, .contents = encode_text(job->arena, formatted, encoding), .is_edit = true};
    if (has_option(call, "--check")) {
        if (!is_formatted) {
            add_printable(call->out, text_of(name));
            buffer_add(call->out, " is not formatted\n");
        }
        return is_formatted;
    }
    if (is_standard_input(operand)) {
        buffer_add_text(call->out, output.contents);
        return true;
    }
    return is_formatted || write_outputs(job, &output, 1);
}

/* Each file is a job of its own, so that an error in one does not keep the rest from their turn. */
static Status run_fmt(Invocation *call) {
    Status status = STATUS_OK;
    Arena *arena = arena_branch(call->job->arena);
    for (size_t i = 0; i < call->operands.count; i++) {
        Job job = job_start(arena);
        Printer printer = {.out = call->printer->out, .colour = call->printer->colour};
        Invocation one = *call;
        one.job = &job;
        one.printer = &printer;
        status = format_operand(&one, call->operands.items[i]) ? status : STATUS_FAILED;
        finish_diagnostics(&printer, &job);
        arena_free(arena);
    }
    return status;
}

static const Option options[] = {
    {.name = "--check", .help = "change nothing, and fail if a file is not formatted"},
    {0},
};

const Command fmt_command = {
    .name = "fmt",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "rewrite rule files in the standard style",
    .details = "If FILE is '-', it reads standard input and writes standard output.\n"
               "A file with a syntax error is left as it is.\n",
    .options = options,
    .run = run_fmt,
};
