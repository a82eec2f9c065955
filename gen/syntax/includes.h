/* Reads a rule file and every file that it includes. */
#ifndef SYNTAX_INCLUDES_H
#define SYNTAX_INCLUDES_H

#include "syntax/tree.h"

#define NO_FILE UINT32_MAX

typedef struct {
    const Syntax *syntax;
    uint32_t
        *targets; /* for each of its includes, an index in Program.files; NO_FILE after errors */
} ParsedFile;

/* The files are in the order in which a reader who follows each include would first meet them. */
typedef struct {
    LIST(ParsedFile) files; /* none if the first cannot be read */
    Tally tally;
    bool is_cut_short; /* some file, or part of one, could not be read */
} Program;

/* The trees go in `arena`, and the text in the job's sources. */
const Program *read_program(Job *job, Arena *arena, const char *path);

#endif
