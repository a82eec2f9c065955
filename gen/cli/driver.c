/* Finds the command, runs it, and prints what it leaves. */
#include "cli/driver.h"

#include "base/terminal.h"
#include "cli/usage.h"

static const Command *const fixed_commands[] = {
    &build_command, &check_command,  &table_command, &explain_command,
    &diff_command,  &report_command, &json_command,  &pack_command,
    &fmt_command,   &pin_command,    &lsp_command,
};

/* Ended by NULL. */
static const Command *const *all_commands(Arena *arena) {
    LIST(const Command *) all = {0};
    for (size_t i = 0; i == 0 || all.items[i - 1]; i++) {
        size_t fixed = COUNT_OF(fixed_commands);
        LIST_ADD(arena, all, i < fixed ? fixed_commands[i] : exchange_command(arena, i - fixed));
    }
    return all.items;
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* Takes the command's name off the front of the words, if it is there. */
static bool take_name(const Command *command, Arguments *words) {
    Arguments rest = *words;
    for (Text name = text_of(command->name); name.length > 0; rest.count--, rest.items++) {
        Text word = text_split(&name, ' ');
        if (rest.count == 0 || strlen(rest.items[0]) != word.length ||
            memcmp(rest.items[0], word.bytes, word.length) != 0) {
            return false;
        }
    }
    *words = rest;
    return true;
}

/* For `import` or `export` with no known format after it. */
static const char *second_words(Arena *arena, const char *first) {
    Buffer words = {.arena = arena};
    size_t length = strlen(first);
    for (const Command *const *command = all_commands(arena); *command; command++) {
        const char *name = (*command)->name;
        if (strncmp(name, first, length) == 0 && name[length] == ' ') {
            buffer_format(&words, "%s'%s'", words.length > 0 ? " or " : "", name);
        }
    }
    return buffer_string(&words);
}

static Status report_unknown_command(Invocation *call, const char *word) {
    const char *choices = second_words(call->job->arena, word);
    if (choices[0]) {
        return usage_error(call, "unknown command '%s'; did you mean %s?", word, choices);
    }
    Suggestion suggestion = {.typed = text_of(word)};
    const char *meant = NULL;
    for (const Command *const *command = all_commands(call->job->arena); *command; command++) {
        Text name = text_of((*command)->name);
        meant = suggestion_consider(&suggestion, text_split(&name, ' ')) ? (*command)->name : meant;
    }
    return meant ? usage_error(call, "unknown command '%s'; did you mean '%s'?", word, meant)
                 : usage_error(call, "unknown command '%s'", word);
}

static Status run_command(Invocation *call, Arguments words, bool wants_help) {
    const Command *const *commands = all_commands(call->job->arena);
    for (const Command *const *command = commands; *command && !call->command; command++) {
        call->command = take_name(*command, &words) ? *command : NULL;
    }
    if (!call->command) {
        return report_unknown_command(call, words.items[0]);
    }
    if (!read_arguments(call, words)) {
        return STATUS_USAGE;
    }
    if (wants_help || has_option(call, "--help")) {
        write_command_help(call->out, call->command);
        return STATUS_OK;
    }
    return check_operands(call) ? call->command->run(call) : STATUS_USAGE;
}

static Status dispatch(Invocation *call, Arguments words) {
    if (words.count == 0) {
        return usage_error(call, "no command is given");
    }
    if (strcmp(words.items[0], "--version") == 0) {
        buffer_add(call->out, "layerc " LAYERC_VERSION "\n");
        return STATUS_OK;
    }
    if (!is_help(words.items[0])) {
        return run_command(call, words, false);
    }
    if (words.count > 1) {
        return run_command(call, (Arguments){words.items + 1, words.count - 1}, true);
    }
    write_overview(call->out, all_commands(call->job->arena));
    return STATUS_OK;
}

typedef struct {
    Arena arena;
    Arguments words;
    Status status;
} Run;

static void run_job(void *context) {
    Run *run = context;
    Job job = job_start(&run->arena);
    Buffer out = {.arena = job.arena, .file = HOST_STDOUT};
    Buffer err = {.arena = job.arena, .file = HOST_STDERR};
    Printer printer = {.out = &err, .colour = wants_colour(job.host, HOST_STDERR)};
    Invocation call = {.job = &job, .out = &out, .printer = &printer};
    run->status = dispatch(&call, run->words);
    show_diagnostics(&call);
    if (!buffer_flush(&out)) {
        report_error(&job, "cannot-write", NOWHERE, "cannot write to standard output: %s",
                     strerror(out.error));
        run->status = STATUS_FAILED;
    }
    finish_diagnostics(&printer, &job);
    buffer_flush(&err);
}

int run_layerc(Host *host, int count, const char *const *arguments) {
    static const char exhausted[] = OUT_OF_MEMORY_MESSAGE;
    Run run = {.arena = {.host = host},
               .words = {arguments + 1, count > 0 ? (size_t)count - 1 : 0}};
    if (!arena_try(&run.arena, run_job, &run)) {
        host->write(host, HOST_STDERR, exhausted, sizeof exhausted - 1);
        run.status = STATUS_FAILED;
    }
    arena_free(&run.arena);
    return (int)run.status;
}
