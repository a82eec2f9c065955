/* Writes --help from the commands' own descriptions. */
#include "cli/usage.h"

/* Pads the line that began at `start`, and ends it with a description. */
static void describe(Buffer *out, size_t start, size_t column, const char *description) {
    size_t width = out->length - start;
    buffer_repeat(out, ' ', width + 2 < column ? column - width : 2);
    buffer_format(out, "%s\n", description);
}

static const char *usage_of(Arena *arena, const Command *command) {
    return arena_format(arena, "%s%s%s", command->name, command->operands[0] ? " " : "",
                        command->operands);
}

void write_overview(Buffer *out, const Command *const *commands) {
    buffer_add(out, "layerc compiles collision rules into constant C tables.\n"
                    "\n"
                    "Usage: layerc COMMAND ...\n"
                    "\n");
    for (; *commands; commands++) {
        size_t start = out->length;
        buffer_format(out, "  %s", usage_of(out->arena, *commands));
        describe(out, start, 28, (*commands)->summary);
    }
    buffer_add(out, "\n"
                    "'layerc COMMAND --help' lists a command's options, and 'layerc --version' the "
                    "release.\n"
                    "Exit status: 0 success; 1 bad input, a failed write or a difference; 2 bad "
                    "usage.\n");
}

void write_command_help(Buffer *out, const Command *command) {
    buffer_format(out, "Usage: layerc %s [OPTION]...\n%c%s.\n\n", usage_of(out->arena, command),
                  ascii_upper(command->summary[0]), command->summary + 1);
    if (command->details) {
        buffer_format(out, "%s\n", command->details);
    }
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)) != NULL; i++) {
        size_t start = out->length;
        if (option->letter) {
            buffer_format(out, "  -%c, ", option->letter);
        } else {
            buffer_repeat(out, ' ', 6);
        }
        buffer_format(out, "%s %s", option->name, option->value ? option->value : "");
        describe(out, start, 26, option->help);
    }
}
