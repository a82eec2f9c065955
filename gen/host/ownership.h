/* A file that a command wants to write, and whether it may replace what is already there. */
#ifndef HOST_OWNERSHIP_H
#define HOST_OWNERSHIP_H

#include "diagnostics/job.h"

/* Name the fields when you fill one in: most may be left out. */
typedef struct {
    const char *path;
    /* Unless `is_edit` or `recognise` is set, it must open with a signature (signature.h), or the
     * next run will take it for the user's file. */
    Text contents;
    /* It is the user's own file with changes, so it replaces whatever is there: a rule file too. */
    bool is_edit;
    /* For a format with no room for a signature: whether the file that begins with `opening` is an
     * earlier version of `contents`. */
    bool (*recognise)(Text opening, Text contents);
    /* What to do if a file of the user's is in the way: "choose other names with --prefix". */
    const char *advice;
} Output;

/* Reports an error if writing the output would cost the user a file. */
void refuse_users_file(Job *job, Output output);

/* Warns if the outputs would replace those of a rule file with another name. */
void warn_of_other_rule_file(Job *job, const Output *outputs, size_t count);

/* Whether a file is there that layerc did not write. One that cannot be read is reported. */
bool is_users_file(Job *job, Output output);

#endif
