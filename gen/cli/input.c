/* Reads one rule file as it is, without following its includes. */
#include "cli/input.h"

#include "base/limits.h"
#include "host/files.h"

#include <errno.h>

bool read_operand(Job *job, const char *operand, Text *bytes) {
    bool is_input = is_standard_input(operand);
    const char *name = is_input ? STANDARD_INPUT_NAME : operand;
    int error = is_input ? read_standard_input(job->arena, MAX_SOURCE_BYTES, bytes)
                         : read_file(job->arena, operand, MAX_SOURCE_BYTES, bytes);
    if (error == EFBIG) {
        report_error(job, "limit", NOWHERE, "'%s' takes the source text past the limit of 16 MiB",
                     name);
    } else if (error) {
        report_error(job, "cannot-read", NOWHERE, "cannot read '%s': %s", name, strerror(error));
    }
    return error == 0;
}
