/* layerc: what the engine adapters share. Include a generated P_E.h, not this; engines.md is the
 * manual. Nothing here is public. */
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

enum {
    LAYERC_IMPL_FLUID = 1,
    LAYERC_IMPL_SENSOR = 2,
    LAYERC_IMPL_ISOLATED = 4, /* touches no layer, whatever flags its objects have */
    LAYERC_IMPL_MAX_GROUP_IDS = 4097
};

typedef struct {
    layerc_channel words;
    uint8_t flags;
    uint8_t covered; /* the flags that an object may add and still get by with these words */
} layerc_impl_engine_layer;

typedef struct {
    layerc_channel words;
    bool has_words; /* false for a plain set, where its words would cost bits */
} layerc_impl_engine_query;

typedef layerc_interaction layerc_impl_pair_function(const layerc_object *a, const layerc_object *b,
                                                     const bool *flags);

/* One rule file, as one engine sees it. */
typedef struct {
    const layerc_impl_engine_layer *layers;
    const layerc_impl_engine_query *queries; /* by set number */
    unsigned layer_count, set_count, group_count;
    layerc_channel wild; /* added to a layer's words, it makes them pass with every layer */
    uint64_t kept_bit;   /* while unpacked, the bit that every mask accepts, or 0 */
    bool packed, masks_suffice;
    layerc_impl_pair_function *pair;
    bool (*in_set)(unsigned set, unsigned layer);
    bool (*in_group)(const layerc_object *object, unsigned group);
} layerc_impl_rules;

/* Words. */

static inline layerc_channel layerc_impl_layer_words(const layerc_impl_rules *rules,
                                                     unsigned layer) {
    layerc_impl_check(layer, rules->layer_count);
    return rules->layers[layer].words;
}

static inline unsigned layerc_impl_own_flags(const layerc_object *object) {
    return (unsigned)object->fluid * LAYERC_IMPL_FLUID +
           (unsigned)object->sensor * LAYERC_IMPL_SENSOR;
}

/* A flag that the file never gives this layer may open pairs that its words shut. Such an object
 * passes every mask, and the callback decides. */
static inline layerc_channel layerc_impl_object_words(const layerc_impl_rules *rules,
                                                      const layerc_object *object) {
    layerc_channel words = layerc_impl_layer_words(rules, object->layer);
    if (layerc_impl_own_flags(object) & ~(unsigned)rules->layers[object->layer].covered) {
        words.category |= rules->wild.category;
        words.mask |= rules->wild.mask;
    }
    return words;
}

static inline layerc_channel layerc_impl_query_words(const layerc_impl_rules *rules,
                                                     unsigned query) {
    layerc_impl_check(query, rules->set_count);
    LAYERC_ASSERT(rules->queries[query].has_words);
    return rules->queries[query].words;
}

/* Folds three channels into one, and layer numbers into the engine's bits. For unpacked words. */
static inline layerc_channel layerc_impl_filter_words(const layerc_impl_rules *rules,
                                                      const layerc_filter *filter) {
    layerc_mask is = filter->collide.category | filter->sense.category | filter->flow.category;
    layerc_channel words = {0, rules->kept_bit};
    for (unsigned id = 0; id < rules->layer_count; id++) {
        const layerc_impl_engine_layer *layer = &rules->layers[id];
        bool senses = filter->sensor || (layer->flags & LAYERC_IMPL_SENSOR);
        bool flows = filter->fluid || (layer->flags & LAYERC_IMPL_FLUID);
        layerc_mask accepts = filter->collide.mask | (senses ? filter->sense.mask : 0) |
                              (flows ? filter->flow.mask : 0);
        words.category |= layerc_has(is, id) ? layer->words.category : 0;
        words.mask |= layerc_has(accepts, id) ? layer->words.category : 0;
    }
    return words;
}

/* What an adapter keeps for one world. */

typedef struct {
    const layerc_impl_rules *rules;
    /* The masks say all so far, so a callback that comes for every contact in every step may be
     * left out. It ends with the first object or flag that they cannot express. */
    bool is_idle;
    bool flags[LAYERC_IMPL_MAX_GROUP_IDS];
} layerc_impl_state;

static inline void layerc_impl_start(layerc_impl_state *state, const layerc_impl_rules *rules,
                                     const bool *flags) {
    state->rules = rules;
    state->is_idle = rules->masks_suffice;
    for (unsigned group = 0; group < rules->group_count; group++) {
        state->flags[group] = flags[group];
    }
}

static inline bool layerc_impl_is_related(const layerc_object *object) {
    return object->shape || object->group || object->owner;
}

static inline void layerc_impl_note_object(layerc_impl_state *state, const layerc_object *object) {
    if (layerc_impl_is_related(object) || layerc_impl_own_flags(object)) {
        state->is_idle = false;
    }
}

/* Returns whether anything changed. */
static inline bool layerc_impl_set_flag(layerc_impl_state *state, unsigned group, bool ignore) {
    layerc_impl_check(group - 1, state->rules->group_count - 1);
    if (group == LAYERC_NO_GROUP || state->flags[group] == ignore) {
        return false;
    }
    state->flags[group] = ignore;
    state->is_idle = false;
    return true;
}

static inline bool layerc_impl_is_under(const layerc_impl_state *state, const layerc_object *object,
                                        unsigned group) {
    return object && state->rules->in_group(object, group);
}

/* A shape without an object is left to the engine's masks. */
static inline layerc_interaction
layerc_impl_decide(const layerc_impl_state *state, const layerc_object *a, const layerc_object *b) {
    return a && b ? state->rules->pair(a, b, state->flags) : LAYERC_COLLISION;
}

static inline bool layerc_impl_is_sensor_or_fluid(const layerc_impl_rules *rules,
                                                  const layerc_object *object) {
    unsigned flags = layerc_impl_own_flags(object) | rules->layers[object->layer].flags;
    return (flags & (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID)) != 0;
}

/* Whether it is a sensor or a fluid to all that it meets. Another object's flags, groups and owner
 * never make a collision, so the plain layers tell. */
static inline bool layerc_impl_is_never_solid(const layerc_impl_state *state,
                                              const layerc_object *object) {
    layerc_object other = {LAYERC_NO_SHAPE, 0, LAYERC_NO_GROUP, false, false, 0, 0};
    bool never = layerc_impl_is_sensor_or_fluid(state->rules, object);
    for (; never && other.layer < state->rules->layer_count; other.layer++) {
        never = state->rules->pair(object, &other, state->flags) != LAYERC_COLLISION;
    }
    return never;
}

/* Whether the pair is reported and not solved. */
static inline bool layerc_impl_is_overlap(layerc_interaction outcome) {
    return outcome == LAYERC_SENSOR || outcome == LAYERC_FLUID;
}

/* A set without words hits nothing, here as in the engine. */
static inline bool layerc_impl_query_has(const layerc_impl_rules *rules, unsigned query,
                                         const layerc_object *object) {
    return rules->queries[query].has_words && rules->in_set(query, object->layer);
}

/* The object's layer is exact even where the words are loose. Without one, `words` are tested. */
static inline bool layerc_impl_query_accepts(const layerc_impl_rules *rules, unsigned query,
                                             const layerc_object *object, layerc_channel words) {
    layerc_channel ray = layerc_impl_query_words(rules, query);
    return object ? layerc_impl_query_has(rules, query, object)
                  : layerc_impl_passes(&ray, &words) != 0;
}

#endif
