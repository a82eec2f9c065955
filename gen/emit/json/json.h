/* The whole compiled result, for programs that are not written in C. json.md lists the fields. */
#ifndef EMIT_JSON_JSON_H
#define EMIT_JSON_JSON_H

#include "solve/solution.h"

void write_json(Buffer *out, const Solution *solution);

#endif
