/* Rules that come from standard input, for the commands that take `-` as a file. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "diagnostics/job.h"

/* What messages call it. */
#define STANDARD_INPUT_NAME "<stdin>"

static inline bool is_standard_input(const char *operand) {
    return strcmp(operand, "-") == 0;
}

/* Reads the bytes of a rule file or, for `-`, of standard input. Returns false after an error. */
bool read_operand(Job *job, const char *operand, Text *bytes);

#endif
