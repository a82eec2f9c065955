/* Chooses an engine's category and mask words: a bit for each layer if that fits, else packed. */
#ifndef EMIT_ENGINES_WORDS_H
#define EMIT_ENGINES_WORDS_H

#include "emit/engines/engine_words.h"
#include "pack/memo.h"
#include "solve/solution.h"

/* Returns false after reporting errors. An engine without words gets only the layers' flags.
 * `memo` shares work between calls, and may be NULL. */
bool choose_engine_words(Job *job, const Solution *solution, const Engine *engine, PackMemo *memo,
                         EngineWords *words);

/* By group number: the place of the group's team among the teams, from 1; or 0 if it has none. */
uint16_t *team_places(Arena *arena, const Model *model);

#endif
