/* layerc: category and mask bits for rules that were loaded while the game runs. Nothing here is
 * public.
 *
 * A compiled-in layer keeps its category, so the game's compiled-in query filters go on working.
 * While each layer has its own bit, new layers take the spare ones, or share once those run out,
 * and the masks are made anew. Packed bits cannot be, so a layer that gains a partner is widened.
 * Teams lose their own filters. Either way the bits pass every pair that can interact, and the
 * adapter refuses the rest. */
#ifndef LAYERC_LIVE_FILTERS_H
#define LAYERC_LIVE_FILTERS_H

#include "layerc_engine_filters.h"

/* More flags of a loaded layer. */
enum { LAYERC_IMPL_UNUSED = 16, LAYERC_IMPL_IN_QUERY = 32 };

/* How far a packed layer is widened. */
enum { LAYERC_IMPL_AS_COMPILED, LAYERC_IMPL_WILD, LAYERC_IMPL_ALL_BITS };

typedef struct {
    uint8_t flags[LAYERC_IMPL_MAX_LAYER_IDS];
    /* Unpacked: the lowest bit of its category, which indexes `masks`. Packed: its widening. */
    uint8_t places[LAYERC_IMPL_MAX_LAYER_IDS];
    uint64_t masks[64];
} layerc_impl_live_filters;

static inline layerc_channel layerc_impl_compiled_words(const layerc_impl_rules *rules,
                                                        unsigned layer) {
    const layerc_channel none = {0, 0};
    return layer < rules->lookups.layer_count ? rules->layers[layer].words : none;
}

/* `is_wild` is for an object with flags of its own. Where no bit is kept for those, the masks
 * allow for any flags. */
static inline layerc_channel layerc_impl_loaded_words(const layerc_impl_rules *rules,
                                                      const layerc_impl_live_filters *live,
                                                      unsigned layer, bool is_wild) {
    layerc_channel words = layerc_impl_compiled_words(rules, layer);
    unsigned place = live->places[layer];
    if (!rules->packed) {
        words.category = words.category ? words.category : (uint64_t)1 << place;
        words.mask = live->masks[place] | rules->kept_bit;
        /* No ray would hit an empty mask. */
        words.mask = words.mask ? words.mask : words.category;
        if (is_wild && rules->kept_bit) {
            words.category |= rules->kept_bit;
            words.mask = rules->all_bits;
        }
        return words;
    }
    /* The counterparts of the wild bits, which a compiled-in layer has already. */
    words.category |= rules->wild.mask;
    words.mask |= rules->wild.category;
    if (place == LAYERC_IMPL_ALL_BITS) {
        words.category = words.mask = rules->all_bits;
    } else if (place == LAYERC_IMPL_WILD || is_wild) {
        words.category |= rules->wild.category;
        words.mask |= rules->wild.mask;
    }
    return words;
}

static inline void layerc_impl_place_bits(const layerc_impl_rules *rules, unsigned layer_count,
                                          layerc_impl_live_filters *live) {
    uint64_t spare = rules->all_bits & ~rules->kept_bit;
    unsigned next = 0;
    for (unsigned layer = 0; layer < rules->lookups.layer_count; layer++) {
        spare &= ~layerc_impl_layer_bits(rules, layer);
    }
    spare = spare ? spare : rules->all_bits & ~rules->kept_bit;
    for (unsigned layer = 0; layer < layer_count; layer++) {
        uint64_t own = layerc_impl_compiled_words(rules, layer).category;
        unsigned bit = own ? 0 : next;
        while (!((own ? own : spare) >> bit & 1)) {
            bit = (bit + 1) % 64;
        }
        live->places[layer] = (uint8_t)bit;
        next = own || (live->flags[layer] & LAYERC_IMPL_UNUSED) ? next : (bit + 1) % 64;
    }
    for (unsigned bit = 0; bit < 64; bit++) {
        live->masks[bit] = 0;
    }
}

/* No ray can hit a layer with an empty category or mask, as a new one may have. */
static inline void layerc_impl_place_packed(const layerc_impl_rules *rules, unsigned layer_count,
                                            layerc_impl_live_filters *live) {
    for (unsigned layer = 0; layer < layer_count; layer++) {
        live->places[layer] = LAYERC_IMPL_AS_COMPILED;
        layerc_channel words = layerc_impl_loaded_words(rules, live, layer, false);
        bool is_hidden =
            (!words.category || !words.mask) && (live->flags[layer] & LAYERC_IMPL_IN_QUERY);
        live->places[layer] = is_hidden ? LAYERC_IMPL_ALL_BITS : LAYERC_IMPL_AS_COMPILED;
    }
}

static inline bool layerc_impl_loaded_pass(const layerc_impl_rules *rules,
                                           const layerc_impl_live_filters *live, unsigned a,
                                           unsigned b) {
    layerc_channel first = layerc_impl_loaded_words(rules, live, a, false);
    layerc_channel second = layerc_impl_loaded_words(rules, live, b, false);
    return rules->either_accepts
               ? ((first.category & second.mask) | (second.category & first.mask)) != 0
               : layerc_impl_passes(&first, &second) != 0;
}

/* `a` is not below `b`, so it is the newer, and is widened first. */
static inline void layerc_impl_open_pair(const layerc_impl_rules *rules,
                                         layerc_impl_live_filters *live, unsigned a, unsigned b) {
    if (!rules->packed) {
        live->masks[live->places[a]] |= layerc_impl_loaded_words(rules, live, b, false).category;
        live->masks[live->places[b]] |= layerc_impl_loaded_words(rules, live, a, false).category;
        return;
    }
    while (!layerc_impl_loaded_pass(rules, live, a, b)) {
        live->places[live->places[a] < LAYERC_IMPL_ALL_BITS ? a : b]++;
    }
}

/* For these options alone: it is done again when they change. `live->flags` must be set. */
static inline void layerc_impl_derive_filters(const layerc_impl_rules *rules,
                                              const layerc_impl_lookups *loaded, unsigned options,
                                              layerc_impl_live_filters *live) {
    bool any_flags = !rules->wild.category;
    layerc_object probe = {LAYERC_NO_SHAPE, 0, loaded->teams[0], any_flags, any_flags, 0, 1};
    if (!rules->all_bits) {
        return;
    }
    if (rules->packed) {
        layerc_impl_place_packed(rules, loaded->layer_count, live);
    } else {
        layerc_impl_place_bits(rules, loaded->layer_count, live);
    }
    for (unsigned a = 0; a < loaded->layer_count; a++) {
        probe.layer = (uint16_t)a;
        for (unsigned b = 0; b <= a && !(live->flags[a] & LAYERC_IMPL_UNUSED); b++) {
            if (layerc_impl_results(loaded, loaded->outcome, probe, b, options) >> 1) {
                layerc_impl_open_pair(rules, live, a, b);
            }
        }
    }
}

#endif
