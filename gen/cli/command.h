/* How a command describes itself, and what it is given when it runs. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "compile/compile.h"
#include "diagnostics/printer.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

typedef struct {
    const char *name;  /* "--prefix" */
    const char *value; /* "P", or NULL if it takes none */
    const char *help;
    char letter; /* 'o' for -o, or 0 */
    bool repeats;
} Option;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;     /* one or two words */
    const char *operands; /* as shown in the help: "FILE A [B]" */
    size_t min_operands, max_operands;
    const char *summary;   /* a short line */
    const char *details;   /* whole lines, shown by its --help; or NULL */
    const Option *options; /* ended by a NULL name; or NULL. Those that all take are not listed */
    Status (*run)(Invocation *call);
} Command;

typedef struct {
    const char *name;
    const char *value;
} GivenOption;

struct Invocation {
    Job *job;
    Buffer *out;      /* standard output; the driver flushes it and reports a failure */
    Printer *printer; /* to standard error */
    const Command *command;
    LIST(const char *) operands;
    LIST(GivenOption) options;
};

bool has_option(const Invocation *call, const char *name);
const char *option_value(const Invocation *call, const char *name, const char *fallback);

/* Reports a mistake in the command line, and returns STATUS_USAGE. */
Status usage_error(Invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* The index of `value` in `choices`, which ends with NULL; or -1 after a usage_error. */
int choose(Invocation *call, const char *option, const char *value, const char *const *choices);

/* Leaves `*number` alone if the option is absent. Returns false after a usage_error. */
bool read_number(Invocation *call, const char *option, size_t least, size_t most, size_t *number);

/* Takes a rule file through every check. Returns false after reporting errors. */
bool compile_rules(Invocation *call, const char *path, Compiled *compiled);

/* The same, but a failed `expect` is left for the caller to look into. */
bool compile_rules_unchecked(Invocation *call, const char *path, Compiled *compiled);

/* Prints the diagnostics so far. The driver prints any that are left when the command ends. */
void show_diagnostics(Invocation *call);

/* The same, and returns false if --strict or --werror makes an error of a warning. Call it before
 * writing any file: printing takes memory, and running out of that must leave files as they were.
 */
bool warnings_pass(Invocation *call);

extern const Command build_command, check_command, table_command, explain_command, json_command,
    pack_command, diff_command, report_command, fmt_command, pin_command, lsp_command;

/* `import` and `export` for each project format in turn; NULL past the last. */
const Command *exchange_command(Arena *arena, size_t index);

#endif
