/* layerc: one rule file as an engine sees it: its lookups, and its category and mask bits. Include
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
} layerc_impl_engine_layer;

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

/* Words. */

static inline layerc_channel layerc_impl_layer_words(const layerc_impl_rules *rules,
                                                     unsigned layer) {
    layerc_impl_check(layer, rules->lookups.layer_count);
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
    layerc_impl_check(query, rules->lookups.set_count);
    LAYERC_ASSERT(rules->queries[query].has_words);
    return rules->queries[query].words;
}

/* Folds three channels into one, and layer numbers into the engine's bits. For unpacked words. */
static inline layerc_channel layerc_impl_filter_words(const layerc_impl_rules *rules,
                                                      const layerc_filter *filter) {
    layerc_mask is = filter->collide.category | filter->sense.category | filter->flow.category;
    layerc_channel words = {0, rules->kept_bit};
    for (unsigned id = 0; id < rules->lookups.layer_count; id++) {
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

/* For a query that hits what may stop the object, under any options. Packed words cannot be
 * combined, so with those it hits all that the object meets. */
static inline layerc_channel layerc_impl_solid_words(const layerc_impl_rules *rules,
                                                     const layerc_object *object) {
    const layerc_impl_lookups *lookups = &rules->lookups;
    layerc_channel words = layerc_impl_object_words(rules, object);
    unsigned relevant = rules->layers[object->layer].options;
    words.mask = rules->packed ? words.mask : 0;
    for (unsigned id = 0; !rules->packed && id < lookups->layer_count; id++) {
        unsigned results = 0;
        unsigned options = 0;
        do { /* each subset of the relevant options */
            results |= layerc_impl_results(lookups, lookups->response, *object, id, options);
            options = (options - relevant) & relevant;
        } while (options);
        words.mask |= results & 1U << LAYERC_COLLISION ? rules->layers[id].words.category : 0;
    }
    return words;
}

#endif
