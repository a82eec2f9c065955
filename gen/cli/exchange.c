#include "cli/command.h"

#include "exchange/unity/import.h"
#include "exchange/unity/rewrite.h"
#include "exchange/unity/script.h"

static Status run_import(Invocation *call) {
    Job *job = call->job;
    if (!require_yaml(job)) {
        return STATUS_FAILED;
    }
    const Project *project = read_project(job, call->operands.items[0], has_option(call, "--2d"));
    if (!project || !check_importable(job, project) || !warnings_pass(call)) {
        return STATUS_FAILED;
    }
    note_other_matrix(job, project);
    write_rule_file(call->out, project);
    return STATUS_OK;
}

/* `script` is NULL unless one was asked for and is stale. */
static Status compare(Invocation *call, const Export *plan, const Output *script) {
    size_t count = write_differences(call->out, plan);
    if (script) {
        buffer_format(call->out, "%s: missing or out of date\n", script->path);
        count++;
    }
    if (count == 0) {
        return warnings_pass(call) ? STATUS_OK : STATUS_FAILED;
    }
    buffer_flush(call->out);
    report_error(call->job, "project-differs", NOWHERE,
                 "the project differs from the rules in %zu place%s", count, count == 1 ? "" : "s");
    report_advice(call->job, "if the rules are right, run this again without --check");
    return STATUS_FAILED;
}

static Status write_back(Invocation *call, const Export *plan, const Output *script) {
    Output outputs[ASSET_COUNT + 1];
    size_t count = rewrite_assets(call->job->arena, plan, outputs);
    if (script) {
        outputs[count++] = *script;
    }
    return warnings_pass(call) && write_outputs(call->job, outputs, count) ? STATUS_OK
                                                                           : STATUS_FAILED;
}

/* Unity compiles nothing else, and a slip of the hand must not replace an asset or the rules. */
static bool is_script_path(const char *path) {
    size_t length = strlen(path);
    return length >= 3 && text_equals_folded(text_of(path + length - 3), text_of(".cs"));
}

static Status run_export(Invocation *call) {
    Job *job = call->job;
    const char *script_path = option_value(call, "--script", NULL);
    if (script_path && !is_script_path(script_path)) {
        return usage_error(call, "--script takes a file that ends in .cs, not '%s'", script_path);
    }
    Compiled compiled;
    if (!require_yaml(job) || !compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    const Project *project = read_project(job, call->operands.items[1], has_option(call, "--2d"));
    const Export *plan = project ? plan_export(job, compiled.solution, project) : NULL;
    if (!plan) {
        return STATUS_FAILED;
    }
    note_other_matrix(job, project);
    Output script = script_path ? render_script(job, plan->model, script_path) : (Output){0};
    const Output *stale = script_path && !output_is_current(job, script) ? &script : NULL;
    if (job_failed(job)) {
        return STATUS_FAILED;
    }
    return has_option(call, "--check") ? compare(call, plan, stale) : write_back(call, plan, stale);
}

static const Option import_options[] = {
    {.name = "--2d", .help = "read the 2D matrix, not the 3D one"},
    {0},
};

const Command import_unity_command = {
    .name = "import unity",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print a Unity project's layers as a rule file",
    .details = "DIR is the project or its ProjectSettings folder.\n",
    .options = import_options,
    .run = run_import,
};

static const Option export_options[] = {
    {.name = "--2d", .help = "write the 2D matrix, not the 3D one"},
    {.name = "--check", .help = "write nothing; list what differs, and exit 1 if anything does"},
    {.name = "--script", .value = "FILE.cs", .help = "also write C# constants for layers and sets"},
    {0},
};

const Command export_unity_command = {
    .name = "export unity",
    .operands = "FILE DIR",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "write layer names and the matrix to a Unity project",
    .details = "DIR is the project or its ProjectSettings folder. Slots that FILE does not\n"
               "declare are left alone. Either every file is written, or none is.\n",
    .options = export_options,
    .run = run_export,
};
