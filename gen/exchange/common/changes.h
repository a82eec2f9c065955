/* What an export would change: the differences in words, and the files that mend them. An exporter
 * only fills this in. Its caller lists the one for --check, or writes all of the other or none. */
#ifndef EXCHANGE_COMMON_CHANGES_H
#define EXCHANGE_COMMON_CHANGES_H

#include "exchange/common/project_file.h"
#include "host/outputs.h"

typedef struct {
    Job *job;
    Buffer differences; /* a line for each */
    size_t difference_count;
    Buffer leftovers; /* a line for each thing that --check lists, and an export leaves alone */
    LIST(Output) outputs;
} Changes;

/* Each adds one line, given without its end. Arguments may hold any bytes. */
void add_difference(Changes *changes, const char *format, ...) PRINTF_LIKE(2, 3);
void add_leftover(Changes *changes, const char *format, ...) PRINTF_LIKE(2, 3);

/* With no replacements, the file is not touched. */
void change_project_file(Changes *changes, const ProjectFile *file,
                         const Replacements *replacements);

/* A file that is wholly layerc's, and so opens with a signature (host/signature.h). It is a
 * difference if it is missing or stale, and an error if a file of the user's is in its place. */
void change_script(Changes *changes, const char *path, Text contents);

#endif
