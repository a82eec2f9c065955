/* The category and mask words of one rule file in one engine. words.h chooses them. */
#ifndef EMIT_ENGINES_ENGINE_WORDS_H
#define EMIT_ENGINES_ENGINE_WORDS_H

#include "emit/engines/table.h"
#include "layerc_engine.h"
#include "model/model.h"

typedef struct {
    layerc_impl_engine_layer *layers; /* by layer number, for objects with no team */
    /* If `knows_teams`: for each layer that tells teams apart, a row for each team. An object has
     * row `first_team_row - 1 + place - 1` if both are not 0; see team_places. */
    LIST(layerc_impl_team_row) team_rows;
    bool knows_teams;        /* the words pass a pair only if it can interact with those teams */
    layerc_channel *queries; /* by set number */
    layerc_channel wild;     /* these two are as in layerc_impl_rules */
    uint64_t kept_bit;
    /* For an engine without words: the layers with a pair that only a condition opens. The
     * category of each is its place here, from 1. */
    LIST(size_t) opened;
    bool is_packed;
    bool has_extra_pairs;   /* some layers pass that cannot interact */
    const Set *loose_query; /* the first whose words pass more than its members, or NULL */
    bool serves_plain_sets; /* a `set` works as a query, since that costs no bits */
} EngineWords;

/* Whether an unedited ray and shape must accept each other, so that masks need a bit for rays. */
static inline bool has_two_way_rays(const Engine *engine) {
    return engine->filters_rays && engine->rule == RULE_AND;
}

#endif
