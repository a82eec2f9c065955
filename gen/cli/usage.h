/* Reading a command line, and describing one. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/command.h"

typedef struct {
    const char *const *items;
    size_t count;
} Arguments;

/* The command's own options and then those that all take; NULL past the last. */
const Option *option_at(const Command *command, size_t index);

/* Each returns false after a usage error. */
bool read_arguments(Invocation *call, Arguments words);
bool check_operands(Invocation *call);

void write_overview(Buffer *out, const Command *const *commands);
void write_command_help(Buffer *out, const Command *command);

#endif
