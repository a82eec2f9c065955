/* layerc: what every engine's adapter keeps for one world, and the decisions that they share.
 * Include a generated P_E.h, not this; engines.md is the manual. Nothing here is public. */
#ifndef LAYERC_ADAPTER_H
#define LAYERC_ADAPTER_H

#include "layerc_live_filters.h"
#include "layerc_tracker.h"

typedef struct {
    layerc_impl_lookups lookups; /* those in force */
    const layerc_impl_rules *rules;
    unsigned options;
    /* The masks say all so far, so a callback that comes for every contact in every step may be
     * left out. It ends with the first object or flag that they cannot express. */
    bool is_idle;
    /* A group can change an outcome in a way that filters do not know. Once true, it stays so. */
    bool groups_matter;
    layerc_impl_tracker tracker;
    bool flags[LAYERC_IMPL_MAX_GROUP_IDS];
    /* The bits of the options and flags that the game has set, which a reload keeps. */
    unsigned chosen_options;
    uint8_t chosen_flags[LAYERC_IMPL_MAX_GROUP_IDS / 8 + 1];
    layerc_impl_live_filters live; /* only after a reload */
} layerc_impl_state;

static inline void layerc_impl_start(layerc_impl_state *state, const layerc_impl_rules *rules,
                                     const bool *flags) {
    state->lookups = rules->lookups;
    state->rules = rules;
    state->options = rules->default_options;
    state->is_idle = rules->masks_suffice;
    state->groups_matter = !rules->knows_teams;
    state->chosen_options = 0;
    for (size_t i = 0; i < sizeof state->chosen_flags; i++) {
        state->chosen_flags[i] = 0;
    }
    layerc_impl_track(&state->tracker, NULL, 0, NULL, NULL);
    for (unsigned group = 0; group < rules->lookups.group_count; group++) {
        state->flags[group] = flags[group];
        state->groups_matter = state->groups_matter || flags[group];
    }
}

/* Objects. */

static inline unsigned layerc_impl_layer_flags(const layerc_impl_state *state, unsigned layer) {
    layerc_impl_check(layer, state->lookups.layer_count);
    return state->lookups.loaded ? state->live.flags[layer] : state->rules->layers[layer].flags;
}

/* The object's category and mask under the rules in force. */
static inline layerc_channel layerc_impl_live_words(const layerc_impl_state *state,
                                                    const layerc_object *object) {
    layerc_impl_check(object->layer, state->lookups.layer_count);
    return state->lookups.loaded
               ? layerc_impl_loaded_words(state->rules, &state->live, object->layer,
                                          layerc_impl_own_flags(object) != 0)
               : layerc_impl_object_words(state->rules, object);
}

/* Whether a pair of two such objects may be none although their filters pass it. */
static inline bool layerc_impl_is_related(const layerc_impl_state *state,
                                          const layerc_object *object) {
    return object->shape || (object->group && state->groups_matter) || object->owner ||
           (layerc_impl_layer_flags(state, object->layer) & LAYERC_IMPL_CONDITIONAL);
}

static inline void layerc_impl_note_object(layerc_impl_state *state, const layerc_object *object) {
    if (layerc_impl_is_related(state, object) || layerc_impl_own_flags(object)) {
        state->is_idle = false;
    }
}

static inline bool layerc_impl_is_sensor_or_fluid(const layerc_impl_state *state,
                                                  const layerc_object *object) {
    unsigned flags = layerc_impl_own_flags(object) | layerc_impl_layer_flags(state, object->layer);
    return (flags & (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID)) != 0;
}

/* Whether it is a sensor or a fluid to all that it meets, while the options stay as they are.
 * Another object's own flags never make a collision, so plain ones tell. */
static inline bool layerc_impl_is_never_solid(const layerc_impl_state *state,
                                              const layerc_object *object) {
    const layerc_impl_lookups *lookups = &state->lookups;
    bool never = layerc_impl_is_sensor_or_fluid(state, object);
    for (unsigned layer = 0; never && layer < lookups->layer_count; layer++) {
        never = !(layerc_impl_results(lookups, lookups->outcome, *object, layer, state->options) &
                  1U << LAYERC_COLLISION);
    }
    return never;
}

/* Pairs. A shape without an object is left to the engine's masks. */

static inline layerc_interaction
layerc_impl_decide(const layerc_impl_state *state, const layerc_object *a, const layerc_object *b) {
    return a && b ? state->lookups.outcome(a, b, state->flags, state->options, &state->lookups)
                  : LAYERC_COLLISION;
}

static inline layerc_interaction layerc_impl_respond(const layerc_impl_state *state,
                                                     const layerc_object *a,
                                                     const layerc_object *b) {
    return a && b ? state->lookups.response(a, b, state->flags, state->options, &state->lookups)
                  : LAYERC_COLLISION;
}

/* Whether the pair is reported and not solved. */
static inline bool layerc_impl_is_overlap(layerc_interaction outcome) {
    return outcome == LAYERC_SENSOR || outcome == LAYERC_FLUID;
}

/* What an engine's layerc_impl_judge returns. A file with events tracks only pairs that have one.
 */
static inline layerc_impl_terms layerc_impl_terms_of(const layerc_impl_state *state,
                                                     const layerc_object *a,
                                                     const layerc_object *b) {
    layerc_impl_terms terms = 0;
    if (state->lookups.has_events && a && b) {
        layerc_event event = state->lookups.event(a->layer, b->layer, &state->lookups);
        terms = (layerc_impl_terms)event.id << LAYERC_IMPL_TERMS_EVENT_SHIFT |
                (event.id && event.swapped ? (unsigned)LAYERC_IMPL_TERMS_SWAPPED : 0);
    }
    if (state->lookups.has_events && !terms) {
        return 0;
    }
    layerc_interaction first = layerc_impl_respond(state, a, b);
    layerc_interaction second = layerc_impl_respond(state, b, a);
    terms |= (layerc_impl_terms)(first > second ? first : second);
    terms |= first ? (unsigned)LAYERC_IMPL_TERMS_A_RESPONDS : 0;
    terms |= second ? (unsigned)LAYERC_IMPL_TERMS_B_RESPONDS : 0;
    return first || second ? terms : 0;
}

/* False if the pair's layers alone show that it is not tracked. */
static inline bool layerc_impl_may_track(const layerc_impl_state *state, const layerc_object *a,
                                         const layerc_object *b) {
    return state->tracker.table &&
           (!state->lookups.has_events ||
            (a && b && state->lookups.event(a->layer, b->layer, &state->lookups).id));
}

/* Queries. */

/* A compiled-in set without words hits nothing, here as in the engine. */
static inline bool layerc_impl_query_has(const layerc_impl_state *state, unsigned query,
                                         const layerc_object *object) {
    layerc_impl_check(query, state->lookups.set_count);
    LAYERC_ASSERT(state->lookups.loaded || state->rules->queries[query].has_words);
    return (state->lookups.loaded || state->rules->queries[query].has_words) &&
           state->lookups.in_set(query, object->layer, &state->lookups);
}

/* The words of a ray that hits a query's layers under the rules in force. After a reload, packed
 * ones hit everything. */
static inline layerc_channel layerc_impl_live_query_words(const layerc_impl_state *state,
                                                          unsigned query) {
    const layerc_impl_rules *rules = state->rules;
    if (!state->lookups.loaded) {
        return layerc_impl_query_words(rules, query);
    }
    layerc_channel ray = {rules->kept_bit ? rules->kept_bit : rules->all_bits,
                          rules->packed ? rules->all_bits : 0};
    layerc_impl_check(query, state->lookups.set_count);
    for (unsigned layer = 0; !rules->packed && layer < state->lookups.layer_count; layer++) {
        if (state->lookups.in_set(query, layer, &state->lookups)) {
            ray.mask |= layerc_impl_loaded_words(rules, &state->live, layer, false).category;
        }
    }
    return ray;
}

/* As layerc_impl_solid_words, under the rules and options in force. */
static inline layerc_channel layerc_impl_live_solid_words(const layerc_impl_state *state,
                                                          const layerc_object *object) {
    const layerc_impl_lookups *lookups = &state->lookups;
    layerc_channel words = layerc_impl_live_words(state, object);
    layerc_object other = {LAYERC_NO_SHAPE, 0, LAYERC_NO_GROUP, false, false, 0, 0};
    words.mask = state->rules->packed ? words.mask : 0;
    for (; !state->rules->packed && other.layer < lookups->layer_count; other.layer++) {
        if (layerc_impl_results(lookups, lookups->response, *object, other.layer, state->options) &
            1U << LAYERC_COLLISION) {
            words.mask |= lookups->loaded ? layerc_impl_live_words(state, &other).category
                                          : layerc_impl_layer_bits(state->rules, other.layer);
        }
    }
    return words;
}

/* The object's layer is exact even where the words are loose. Without one, `words` are tested.
 * `state` is null if the game gave no adapter. */
static inline bool layerc_impl_query_accepts(const layerc_impl_rules *rules,
                                             const layerc_impl_state *state, unsigned query,
                                             const layerc_object *object, layerc_channel words) {
    if (state && object) {
        return layerc_impl_query_has(state, query, object);
    }
    layerc_channel ray =
        state ? layerc_impl_live_query_words(state, query) : layerc_impl_query_words(rules, query);
    return layerc_impl_passes(&ray, &words) != 0;
}

/* Changes to a whole world. Each is made here, and then given to the engine's `refresh`. */

/* If it is all zeros, nothing changed. */
typedef struct {
    unsigned group;   /* whose `ignore` changed */
    unsigned options; /* those that changed */
    bool filters;     /* every object is affected, and needs layerc_impl_live_words anew */
} layerc_impl_change;

static inline bool layerc_impl_is_change(layerc_impl_change change) {
    return change.group || change.options || change.filters;
}

/* Both objects of a pair that changed are affected. */
static inline bool layerc_impl_is_affected(const layerc_impl_state *state,
                                           const layerc_object *object, layerc_impl_change change) {
    if (!object || change.filters) {
        return object != NULL;
    }
    return change.group ? state->lookups.in_group(object, change.group, &state->lookups)
                        : (state->rules->layers[object->layer].options & change.options) != 0;
}

static inline bool layerc_impl_get_flag(const layerc_impl_state *state, unsigned group) {
    layerc_impl_check(group, state->lookups.group_count);
    return state->flags[group];
}

static inline layerc_impl_change layerc_impl_set_flag(layerc_impl_state *state, unsigned group,
                                                      bool ignore) {
    layerc_impl_change change = {LAYERC_NO_GROUP, 0, false};
    layerc_impl_check(group - 1, state->lookups.group_count - 1);
    state->chosen_flags[group / 8] |= (uint8_t)(1U << group % 8);
    if (group != LAYERC_NO_GROUP && state->flags[group] != ignore) {
        change.group = group;
        state->flags[group] = ignore;
        state->groups_matter = true;
        state->is_idle = false;
        layerc_impl_rejudge_all(&state->tracker);
    }
    return change;
}

static inline layerc_impl_change layerc_impl_set_options(layerc_impl_state *state,
                                                         unsigned options) {
    layerc_impl_change change = {LAYERC_NO_GROUP, state->options ^ options, false};
    if (change.options) {
        state->options = options;
        state->chosen_options |= change.options;
        change.filters = state->lookups.loaded != NULL;
        if (change.filters) {
            layerc_impl_derive_filters(state->rules, &state->lookups, options, &state->live);
        }
        layerc_impl_rejudge_all(&state->tracker);
    }
    return change;
}

#endif
