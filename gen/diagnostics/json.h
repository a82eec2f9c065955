/* Writes diagnostics as JSON, for `check --json`. gen/manual/editors.md describes the fields. */
#ifndef DIAGNOSTICS_JSON_H
#define DIAGNOSTICS_JSON_H

#include "diagnostics/job.h"

void write_diagnostics_json(Buffer *out, const Job *job);

#endif
