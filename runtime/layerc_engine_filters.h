/* layerc: the category and mask bits of layers, objects and queries under the compiled-in rules.
 * Include a generated P_E.h, not this; engines.md is the manual. Nothing here is public. */
#ifndef LAYERC_ENGINE_FILTERS_H
#define LAYERC_ENGINE_FILTERS_H

#include "layerc_engine.h"

static inline layerc_channel layerc_impl_layer_words(const layerc_impl_rules *rules,
                                                     unsigned layer) {
    layerc_impl_check(layer, rules->lookups.layer_count);
    return rules->layers[layer].words;
}

/* The object's place among the team rows, from 1; or 0 if its layer's own filter is for it. */
static inline unsigned layerc_impl_team_row_of(const layerc_impl_rules *rules,
                                               const layerc_object *object) {
    layerc_impl_check(object->layer, rules->lookups.layer_count);
    unsigned first = rules->layers[object->layer].first_team_row;
    bool is_known = object->group < rules->lookups.group_count; /* or it came with a reload */
    unsigned place =
        first && is_known && rules->team_places ? rules->team_places[object->group] : 0;
    return place ? first + place - 1 : 0;
}

/* The bits that mean this layer, whatever the team. For unpacked words. */
static inline uint64_t layerc_impl_layer_bits(const layerc_impl_rules *rules, unsigned layer) {
    uint64_t bits = rules->layers[layer].words.category;
    unsigned row = rules->layers[layer].first_team_row;
    for (; row && row <= rules->team_row_count && rules->team_rows[row - 1].layer == layer; row++) {
        bits |= rules->team_rows[row - 1].words.category;
    }
    return bits;
}

static inline unsigned layerc_impl_own_flags(const layerc_object *object) {
    return (unsigned)object->fluid * LAYERC_IMPL_FLUID +
           (unsigned)object->sensor * LAYERC_IMPL_SENSOR;
}

/* A flag that the file never gives this layer may open pairs that its words shut. Such an object
 * passes every mask, and the callback decides. */
static inline layerc_channel layerc_impl_object_words(const layerc_impl_rules *rules,
                                                      const layerc_object *object) {
    unsigned row = layerc_impl_team_row_of(rules, object);
    layerc_channel words =
        row ? rules->team_rows[row - 1].words : rules->layers[object->layer].words;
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
        words.mask |= layerc_has(accepts, id) ? layerc_impl_layer_bits(rules, id) : 0;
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
        words.mask |= results & 1U << LAYERC_COLLISION ? layerc_impl_layer_bits(rules, id) : 0;
    }
    return words;
}

#endif
