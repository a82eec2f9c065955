/* layerc: one rule file as an engine sees it: its lookups, and its tables of filters. Include
 * a generated P_E.h, not this; engines.md is the manual. Nothing here is public. */
#ifndef LAYERC_ENGINE_H
#define LAYERC_ENGINE_H

#include "layerc.h"

#include <stddef.h>

/* `call`, if `adapter` points to a `type` or is untyped, and else an error. */
#if defined(__GNUC__) && !defined(__cplusplus)
/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type */
#define LAYERC_IMPL_WITH(type, call, adapter, ...)                                                 \
    ((void)(__extension__ _Generic((adapter), type * : 0, const type * : 0, void * : 0,            \
                                   const void * : 0, int : 0)),                                    \
     call)
/* NOLINTEND(bugprone-macro-parentheses) */
#endif

enum { LAYERC_IMPL_MAX_LAYER_IDS = 4096, LAYERC_IMPL_MAX_GROUP_IDS = 4097 };

enum {
    LAYERC_IMPL_FLUID = 1,
    LAYERC_IMPL_SENSOR = 2,
    LAYERC_IMPL_ISOLATED = 4, /* touches no layer, whatever flags its objects have */
    /* Even between objects with no group or owner, its filter may pass a pair that is none. */
    LAYERC_IMPL_CONDITIONAL = 8
};

typedef struct {
    layerc_channel words;
    uint8_t flags;
    uint8_t covered; /* the flags that an object may add and still get by with these words */
    uint8_t options; /* those that can change one of its pairs */
    uint16_t first_team_row; /* counted from 1; 0 if its filter is the same for every team */
} layerc_impl_engine_layer;

/* The filter of one team's objects on a layer that tells teams apart. */
typedef struct {
    layerc_channel words;
    uint16_t layer, team;
} layerc_impl_team_row;

typedef struct {
    layerc_channel words;
    bool has_words; /* false for a plain set, where its words would cost bits */
} layerc_impl_engine_query;

typedef struct layerc_impl_lookups layerc_impl_lookups;

typedef layerc_interaction layerc_impl_pair_function(const layerc_object *a, const layerc_object *b,
                                                     const bool *flags, unsigned options,
                                                     const layerc_impl_lookups *self);

/* A rule file's answers. The compiled-in functions have the tables inlined, and ignore `self`. */
struct layerc_impl_lookups {
    layerc_impl_pair_function *outcome, *response;
    layerc_event (*event)(unsigned a, unsigned b, const layerc_impl_lookups *self);
    bool (*in_set)(unsigned set, unsigned layer, const layerc_impl_lookups *self);
    bool (*in_group)(const layerc_object *object, unsigned group, const layerc_impl_lookups *self);
    unsigned layer_count, set_count, group_count;
    uint16_t
        teams[2]; /* any two, by which to ask about teams; LAYERC_NO_GROUP if there are fewer */
    bool has_events;
    const void *loaded; /* the layerc_rules of a reload, or null */
};

/* The compiled-in rules. */
typedef struct {
    layerc_impl_lookups lookups;
    const layerc_impl_engine_layer *layers;
    const layerc_impl_engine_query *queries; /* by set number */
    layerc_channel wild; /* added to a layer's words, it makes them pass with every layer */
    uint64_t kept_bit;   /* while unpacked, the bit that every mask accepts, or 0 */
    uint64_t all_bits;   /* 0 if the engine has no words */
    unsigned default_options;
    bool either_accepts; /* the engine passes a pair if one side's mask does */
    bool packed, masks_suffice;
    bool knows_teams; /* rules about teams are all in the filters, or there are none */
    unsigned team_row_count;
    const layerc_impl_team_row *team_rows;
    const uint16_t *team_places; /* by group: the place of its team among the teams, from 1; or 0 */
} layerc_impl_rules;

/* The bit 1 << result for each result that `ask` gives for this object and a plain one on `layer`,
 * whatever the other's team and owner. */
static inline unsigned layerc_impl_results(const layerc_impl_lookups *lookups,
                                           layerc_impl_pair_function *ask, layerc_object object,
                                           unsigned layer, unsigned options) {
    static const bool no_flags[LAYERC_IMPL_MAX_GROUP_IDS] = {false};
    layerc_object other = {LAYERC_NO_SHAPE, (uint16_t)layer, LAYERC_NO_GROUP, false, false, 0, 0};
    unsigned results = 1U << ask(&object, &other, no_flags, options, lookups);
    for (unsigned team = 0; team < 2 && object.group && lookups->teams[team]; team++) {
        object.group = lookups->teams[0];
        other.group = lookups->teams[team];
        results |= 1U << ask(&object, &other, no_flags, options, lookups);
    }
    other.owner = object.owner;
    return results | (object.owner ? 1U << ask(&object, &other, no_flags, options, lookups) : 0);
}

#endif
