/* What a rule file asks of an engine beyond its words. */
#ifndef EMIT_ENGINES_NEEDS_H
#define EMIT_ENGINES_NEEDS_H

#include "emit/engines/words.h"

typedef LIST(const char *) Reasons;

/* Why masks are not enough, each in a few words. There are none if they are. */
Reasons adapter_reasons(Arena *arena, const Solution *solution, const EngineWords *words);

/* Warns of what the engine cannot do as the file says it. */
void warn_of_engine_limits(Job *job, const Model *model, const Engine *engine,
                           const EngineWords *words);

#endif
