/* An engine's project format. Each is a row in the table in cli/exchange.c, which makes its
 * `import` and `export` commands. */
#ifndef EXCHANGE_COMMON_FORMAT_H
#define EXCHANGE_COMMON_FORMAT_H

#include "exchange/common/changes.h"
#include "exchange/common/import_matrix.h"
#include "solve/solution.h"

typedef enum { DIMENSION_UNSAID, DIMENSION_2D, DIMENSION_3D } Dimension;

/* What the command line asks for. */
typedef struct {
    Job *job;
    const char *folder;
    Dimension dimension;
    const char *script; /* the value of --script, or NULL */
    bool only_checks;
} ExchangeRequest;

typedef struct {
    const char *summary; /* a short line */
    const char *details; /* whole lines, for its --help */
} ExchangeHelp;

typedef struct {
    const char *name; /* "unity" */
    ExchangeHelp import_help, export_help;
    bool has_dimensions;                     /* so it takes --2d and --3d */
    const char *script_suffix, *script_help; /* if export takes --script: ".cs" */

    /* Returns false after saying what this build lacks. It is NULL if nothing can be lacking. */
    bool (*is_built_in)(Job *job);
    /* Returns NULL after reporting errors. */
    const ImportMatrix *(*import_project)(const ExchangeRequest *request);
    /* Writes no file. Nothing comes of `changes` if it reports an error. */
    void (*export_project)(const ExchangeRequest *request, const Solution *solution,
                           Changes *changes);
} ProjectFormat;

#endif
