/* Reads a text file of an engine's project, and changes parts of it with every other byte kept. */
#ifndef EXCHANGE_COMMON_PROJECT_FILE_H
#define EXCHANGE_COMMON_PROJECT_FILE_H

#include "base/encoding.h"
#include "diagnostics/job.h"

/* Why a file cannot be used. It is a value, as some files are read only for a hint. */
typedef struct {
    Span at;
    const char *cause, *cure;
} Fault;

#define RESTORE_IT "restore the file from version control"

/* Fills in `fault`, and returns false. */
static inline bool fail(Fault *fault, Span at, const char *cause, const char *cure) {
    *fault = (Fault){at, cause, cure};
    return false;
}

/* As the error "bad-project". */
void report_fault(Job *job, Fault fault);

/* What an engine's files must be, and the advice for one that is not. */
typedef struct {
    unsigned most_mebibytes;
    bool may_be_utf16;
    const char *if_missing;
    const char *if_binary; /* or NULL, to restore it */
} ProjectFileKind;

typedef struct {
    const SourceFile *source; /* as UTF-8 without a byte order mark, but with its own line ends */
    Encoding encoding;
    const char *line_end; /* the first that it uses, or "\n" */
} ProjectFile;

/* Fails for a file that is missing, too large, binary, a Git LFS pointer or in a merge conflict. */
bool read_project_file(Job *job, const char *path, const ProjectFileKind *kind, ProjectFile *file,
                       Fault *fault);

/* Fails unless `path` is a folder. */
bool require_folder(Job *job, const char *path, const char *cure, Fault *fault);

/* Whether something of this kind is at the path. */
bool path_holds(const Job *job, const char *path, FileKind kind);

typedef struct {
    Span at;          /* empty, to insert */
    const char *text; /* each \n in it becomes the file's own line end */
} Replacement;

/* In any order, but they may not overlap. Insertions at one place keep their order. */
typedef LIST(Replacement) Replacements;

/* The bytes of the file with these parts replaced, in its own encoding. */
Text replace_in_file(Arena *arena, const ProjectFile *file, const Replacements *replacements);

/* Adds `text`, with `line_end` for each \n. */
void add_with_line_ends(Buffer *out, Text text, const char *line_end);

#endif
