/* What a rule file asks of an engine beyond its words. */
#ifndef EMIT_ENGINES_NEEDS_H
#define EMIT_ENGINES_NEEDS_H

#include "emit/engines/words.h"

/* Adds a line of a C comment for each reason why masks are not enough. Returns whether any was. */
bool add_adapter_reasons(Buffer *out, const Solution *solution, const EngineWords *words);

/* Warns of what the engine cannot do as the file says it. */
void warn_of_engine_limits(Job *job, const Model *model, const Engine *engine,
                           const EngineWords *words);

#endif
