/* The language server. README.md beside this file says how it is put together. */
#ifndef LSP_SERVER_H
#define LSP_SERVER_H

#include "diagnostics/job.h"

/* Speaks the Language Server Protocol on standard input and output until the editor leaves. Returns
 * whether it asked for a shutdown first. The job gets only errors of the server's own. */
bool serve(Job *job, const char *version);

#endif
