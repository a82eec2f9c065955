/* `import FORMAT` and `export FORMAT`, for each engine's project format. */
#include "cli/command.h"

#include "exchange/common/rule_file.h"
#include "exchange/godot/godot.h"
#include "exchange/unity/unity.h"
#include "exchange/unreal/unreal.h"

static const ProjectFormat *const formats[] = {&unity_format, &godot_format, &unreal_format};

typedef struct {
    Command command; /* first, so that a Command * is an ExchangeCommand * */
    const ProjectFormat *format;
    Option options[5];
} ExchangeCommand;

static const ProjectFormat *format_of(const Invocation *call) {
    return ((const ExchangeCommand *)call->command)->format;
}

static bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    return length >= strlen(suffix) &&
           text_equals_folded(text_of(path + length - strlen(suffix)), text_of(suffix));
}

static Status read_request(Invocation *call, ExchangeRequest *request) {
    const ProjectFormat *format = format_of(call);
    *request = (ExchangeRequest){.job = call->job,
                                 .folder = call->operands.items[call->operands.count - 1],
                                 .dimension = has_option(call, "--2d")   ? DIMENSION_2D
                                              : has_option(call, "--3d") ? DIMENSION_3D
                                                                         : DIMENSION_UNSAID,
                                 .script = option_value(call, "--script", NULL),
                                 .only_checks = has_option(call, "--check")};
    if (has_option(call, "--2d") && has_option(call, "--3d")) {
        return usage_error(call, "give --2d or --3d, not both");
    }
    /* The engine loads nothing else, and a slip of the hand must not replace another file. */
    if (request->script && !has_suffix(request->script, format->script_suffix)) {
        return usage_error(call, "--script takes a file that ends in %s, not '%s'",
                           format->script_suffix, request->script);
    }
    return !format->is_built_in || format->is_built_in(call->job) ? STATUS_OK : STATUS_FAILED;
}

static Status run_import(Invocation *call) {
    ExchangeRequest request;
    Status status = read_request(call, &request);
    if (status != STATUS_OK) {
        return status;
    }
    const ImportMatrix *matrix = format_of(call)->import_project(&request);
    if (!matrix || job_failed(call->job) || !warnings_pass(call)) {
        return STATUS_FAILED;
    }
    write_rule_file(call->out, matrix);
    return STATUS_OK;
}

static Status list_differences(Invocation *call, Changes *changes) {
    size_t count = changes->difference_count;
    buffer_add_text(call->out, buffer_text(&changes->differences));
    buffer_add_text(call->out, buffer_text(&changes->leftovers));
    buffer_flush(call->out);
    if (count == 0) {
        return warnings_pass(call) ? STATUS_OK : STATUS_FAILED;
    }
    report_error(call->job, "project-differs", NOWHERE,
                 "the project differs from the rules in %zu place%s", count, count == 1 ? "" : "s");
    report_advice(call->job, "if the rules are right, run this again without --check");
    return STATUS_FAILED;
}

static Status run_export(Invocation *call) {
    Job *job = call->job;
    ExchangeRequest request;
    Status status = read_request(call, &request);
    if (status != STATUS_OK) {
        return status;
    }
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    Changes changes = {
        .job = job, .differences = {.arena = job->arena}, .leftovers = {.arena = job->arena}};
    format_of(call)->export_project(&request, compiled.solution, &changes);
    if (job_failed(job)) {
        return STATUS_FAILED;
    }
    if (request.only_checks) {
        return list_differences(call, &changes);
    }
    return warnings_pass(call) && write_outputs(job, changes.outputs.items, changes.outputs.count)
               ? STATUS_OK
               : STATUS_FAILED;
}

static void list_options(Arena *arena, const ProjectFormat *format, bool exports, Option *next) {
    if (format->has_dimensions) {
        *next++ = (Option){.name = "--2d", .help = "use the project's 2D physics"};
        *next++ = (Option){.name = "--3d", .help = "use its 3D physics"};
    }
    if (exports) {
        *next++ = (Option){.name = "--check",
                           .help = "write nothing; list what differs, and exit 1 if anything does"};
    }
    if (exports && format->script_suffix) {
        *next = (Option){.name = "--script",
                         .value = arena_format(arena, "FILE%s", format->script_suffix),
                         .help = format->script_help};
    }
}

const Command *exchange_command(Arena *arena, size_t index) {
    if (index >= 2 * COUNT_OF(formats)) {
        return NULL;
    }
    const ProjectFormat *format = formats[index / 2];
    bool exports = index % 2 == 1;
    ExchangeHelp help = exports ? format->export_help : format->import_help;
    ExchangeCommand *made = NEW(arena, ExchangeCommand);
    made->format = format;
    list_options(arena, format, exports, made->options);
    made->command =
        (Command){.name = arena_format(arena, "%s %s", exports ? "export" : "import", format->name),
                  .operands = exports ? "FILE DIR" : "DIR",
                  .min_operands = exports ? 2 : 1,
                  .max_operands = exports ? 2 : 1,
                  .summary = help.summary,
                  .details = help.details,
                  .options = made->options,
                  .run = exports ? run_export : run_import};
    return &made->command;
}
