/* Puts a rule file into the one style. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "diagnostics/job.h"

/* `file` is among the job's sources, and is parsed alone: its includes and names do not matter.
 * Returns false after syntax errors. The result has the kind of line end that the file's first
 * line has. */
bool format_file(Job *job, const SourceFile *file, Text *formatted);

#endif
