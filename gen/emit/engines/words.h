/* Chooses an engine's category and mask words: a bit for each layer if that fits, else packed. */
#ifndef EMIT_ENGINES_WORDS_H
#define EMIT_ENGINES_WORDS_H

#include "emit/engines/table.h"
#include "layerc_engine.h"
#include "solve/solution.h"

typedef struct {
    layerc_impl_engine_layer *layers; /* by layer number */
    layerc_channel *queries;          /* by set number */
    layerc_channel wild;              /* these two are as in layerc_impl_rules */
    uint64_t kept_bit;
    /* For an engine without words: the layers with a pair that only a condition opens. The
     * category of each is its place here, from 1. */
    LIST(size_t) opened;
    bool is_packed;
    bool has_extra_pairs;   /* some layers pass that cannot interact */
    const Set *loose_query; /* the first whose words pass more than its members, or NULL */
    bool serves_plain_sets; /* a `set` works as a query, since that costs no bits */
} EngineWords;

/* Returns false after reporting errors. An engine without words gets only the layers' flags. */
bool choose_engine_words(Job *job, const Solution *solution, const Engine *engine,
                         EngineWords *words);

/* Whether an unedited ray and shape must accept each other, so that masks need a bit for rays. */
static inline bool has_two_way_rays(const Engine *engine) {
    return engine->filters_rays && engine->rule == RULE_AND;
}

#endif
