/* Reads the options and operands of a command line. */
#include "cli/usage.h"

static const Option common_options[] = {
    {.name = "--strict", .help = "fail if there is a warning"},
    {.name = "--werror", .help = "the same, but not for new warnings about old syntax"},
    {.name = "--help", .letter = 'h', .help = "show this help"},
};

const Option *option_at(const Command *command, size_t index) {
    for (const Option *option = command->options; option && option->name; option++) {
        if (index-- == 0) {
            return option;
        }
    }
    return index < COUNT_OF(common_options) ? &common_options[index] : NULL;
}

const char *option_value(const Invocation *call, const char *name, const char *fallback) {
    for (size_t i = 0; i < call->options.count; i++) {
        if (strcmp(call->options.items[i].name, name) == 0) {
            return call->options.items[i].value;
        }
    }
    return fallback;
}

bool has_option(const Invocation *call, const char *name) {
    return option_value(call, name, NULL) != NULL;
}

Status usage_error(Invocation *call, const char *format, ...) {
    Buffer message = {.arena = call->job->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    report_error(call->job, "usage", NOWHERE, "%s", buffer_string(&message));
    report_advice(call->job, "for usage, run 'layerc %s%s--help'",
                  call->command ? call->command->name : "", call->command ? " " : "");
    return STATUS_USAGE;
}

int choose(Invocation *call, const char *option, const char *value, const char *const *choices) {
    Buffer all = {.arena = call->job->arena};
    for (int i = 0; choices[i]; i++) {
        if (strcmp(value, choices[i]) == 0) {
            return i;
        }
        buffer_format(&all, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    usage_error(call, "%s takes %s, not '%s'", option, buffer_string(&all), value);
    return -1;
}

bool read_number(Invocation *call, const char *option, size_t least, size_t most, size_t *number) {
    const char *text = option_value(call, option, NULL);
    if (!text) {
        return true;
    }
    size_t value = 0;
    const char *digit = text;
    for (; is_digit(*digit) && value <= most; digit++) {
        value = value * 10 + (size_t)(*digit - '0');
    }
    if (*digit || value < least || value > most) {
        usage_error(call, "%s takes a whole number from %zu to %zu, not '%s'", option, least, most,
                    text);
        return false;
    }
    *number = value;
    return true;
}

/* `attached` is set to the value in "--name=value" or "-ovalue", or to NULL. */
static const Option *find_option(Invocation *call, const char *word, const char **attached) {
    Text name = {word, strcspn(word, "=")};
    Suggestion suggestion = {.typed = name};
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(call->command, i)) != NULL; i++) {
        if (word[1] == option->letter) {
            *attached = word[2] ? word + 2 : NULL;
            return option;
        }
        if (strlen(option->name) == name.length && strncmp(word, option->name, name.length) == 0) {
            *attached = word[name.length] ? word + name.length + 1 : NULL;
            return option;
        }
        suggestion_consider(&suggestion, text_of(option->name));
    }
    if (suggestion.best.length > 0) {
        usage_error(call, "unknown option '%.*s'; did you mean '%.*s'?", TEXT_ARGS(name),
                    TEXT_ARGS(suggestion.best));
    } else {
        usage_error(call, "unknown option '%.*s'", TEXT_ARGS(name));
    }
    return NULL;
}

static const char *take_word(Arguments *words) {
    words->count--;
    return *words->items++;
}

static bool read_option(Invocation *call, const char *word, Arguments *rest) {
    const char *value = NULL;
    const Option *option = find_option(call, word, &value);
    if (!option) {
        return false;
    }
    if (option->value && !value && rest->count > 0) {
        value = take_word(rest);
    }
    const char *fault = NULL;
    if (!option->value) {
        fault = value ? "takes no value" : NULL;
    } else if (!value || value[0] == '\0') {
        fault = "needs a value";
    } else if (!option->repeats && has_option(call, option->name)) {
        fault = "is given twice";
    }
    if (fault) {
        usage_error(call, "%s %s", option->name, fault);
        return false;
    }
    LIST_ADD(call->job->arena, call->options, (GivenOption){option->name, value ? value : ""});
    return true;
}

bool read_arguments(Invocation *call, Arguments words) {
    bool options_ended = false;
    while (words.count > 0) {
        const char *word = take_word(&words);
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            LIST_ADD(call->job->arena, call->operands, word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!read_option(call, word, &words)) {
            return false;
        }
    }
    return true;
}

bool check_operands(Invocation *call) {
    const Command *command = call->command;
    if (call->operands.count < command->min_operands) {
        usage_error(call, "'%s' needs %s", command->name, command->operands);
        return false;
    }
    if (call->operands.count > command->max_operands) {
        usage_error(call, "unexpected '%s': '%s' takes %s",
                    call->operands.items[command->max_operands], command->name,
                    command->operands[0] ? command->operands : "no operand");
        return false;
    }
    return true;
}
