/* layerc: what an adapter does with a layerc_rules: switch to it, and ask it why. Include a
 * generated P_E.h, not this; engines.md is the manual. Nothing here is public. */
#ifndef LAYERC_RELOAD_H
#define LAYERC_RELOAD_H

#include "layerc_adapter.h"
#include "layerc_rules.h"

/* The lookups of loaded rules. */

static inline const layerc_rules *layerc_impl_loaded(const layerc_impl_lookups *lookups) {
    return (const layerc_rules *)lookups->loaded;
}

static inline layerc_interaction layerc_impl_loaded_outcome(const layerc_object *a,
                                                            const layerc_object *b,
                                                            const bool *flags, unsigned options,
                                                            const layerc_impl_lookups *self) {
    return layerc_rules_outcome(layerc_impl_loaded(self), a, b, flags, options);
}

static inline layerc_interaction layerc_impl_loaded_response(const layerc_object *a,
                                                             const layerc_object *b,
                                                             const bool *flags, unsigned options,
                                                             const layerc_impl_lookups *self) {
    return layerc_rules_response(layerc_impl_loaded(self), a, b, flags, options);
}

static inline layerc_event layerc_impl_loaded_event(unsigned a, unsigned b,
                                                    const layerc_impl_lookups *self) {
    return layerc_rules_event(layerc_impl_loaded(self), a, b);
}

static inline bool layerc_impl_loaded_in_set(unsigned set, unsigned layer,
                                             const layerc_impl_lookups *self) {
    return layerc_rules_in_set(layerc_impl_loaded(self), set, layer);
}

static inline bool layerc_impl_loaded_in_group(const layerc_object *object, unsigned group,
                                               const layerc_impl_lookups *self) {
    const layerc_rules *rules = layerc_impl_loaded(self);
    unsigned declared = layerc_rules_shape_object(rules, object->shape, 0).group;
    return layerc_impl_group_mrca(rules, object->group, group) == group ||
           layerc_impl_group_mrca(rules, declared, group) == group;
}

static inline layerc_impl_lookups layerc_impl_lookups_of(const layerc_rules *rules) {
    layerc_impl_lookups lookups = {layerc_impl_loaded_outcome,
                                   layerc_impl_loaded_response,
                                   layerc_impl_loaded_event,
                                   layerc_impl_loaded_in_set,
                                   layerc_impl_loaded_in_group,
                                   layerc_impl_count(rules, LAYERC_IMPL_KIND_LAYER),
                                   layerc_impl_count(rules, LAYERC_IMPL_KIND_SET),
                                   layerc_impl_count(rules, LAYERC_IMPL_KIND_GROUP),
                                   {LAYERC_NO_GROUP, LAYERC_NO_GROUP},
                                   layerc_impl_count(rules, LAYERC_IMPL_KIND_EVENT) > 1,
                                   rules};
    for (unsigned group = 1, found = 0; group < lookups.group_count && found < 2; group++) {
        if (layerc_rules_group_team(rules, group) == group) {
            lookups.teams[found++] = (uint16_t)group;
        }
    }
    return lookups;
}

/* Switching. */

/* Every layer is conditional, as its bits may now be loose. */
static inline void layerc_impl_load_layer_flags(layerc_impl_state *state,
                                                const layerc_rules *rules) {
    for (unsigned layer = 0; layer < state->lookups.layer_count; layer++) {
        unsigned flags = layerc_impl_traits(rules, LAYERC_IMPL_KIND_LAYER, layer) |
                         (unsigned)LAYERC_IMPL_CONDITIONAL;
        if (!*layerc_impl_name(rules, LAYERC_IMPL_KIND_LAYER, layer)) {
            flags |= LAYERC_IMPL_UNUSED;
        }
        for (unsigned set = 0; set < state->lookups.set_count; set++) {
            if (layerc_impl_traits(rules, LAYERC_IMPL_KIND_SET, set) &&
                layerc_rules_in_set(rules, set, layer)) {
                flags |= LAYERC_IMPL_IN_QUERY;
            }
        }
        state->live.flags[layer] = (uint8_t)flags;
    }
}

static inline bool layerc_impl_can_replace(const layerc_rules *old, const layerc_rules *rules) {
    for (unsigned kind = LAYERC_IMPL_KIND_LAYER; kind <= LAYERC_IMPL_KIND_SHAPE; kind++) {
        if (layerc_impl_count(rules, kind) < layerc_impl_count(old, kind)) {
            return false;
        }
    }
    return true;
}

/* What a reload changes, so that the rest of the world may sleep on. */

enum { LAYERC_IMPL_DISTURBED = 64 }; /* a flag of a loaded layer */

/* Many groups are not worth comparing pair by pair. */
static inline bool layerc_impl_groups_differ(const layerc_impl_state *state,
                                             const layerc_rules *old, const layerc_rules *rules) {
    unsigned count = layerc_impl_count(old, LAYERC_IMPL_KIND_GROUP);
    bool differ = count > 512;
    for (unsigned a = 0; a < count && !differ; a++) {
        bool is_chosen = (state->chosen_flags[a / 8] >> a % 8 & 1) != 0;
        differ = layerc_impl_team(old, a) != layerc_impl_team(rules, a) ||
                 (!is_chosen && state->flags[a] != layerc_rules_ignore_flags(rules)[a]);
        for (unsigned b = 0; b <= a && !differ; b++) {
            differ = layerc_impl_group_mrca(old, a, b) != layerc_impl_group_mrca(rules, a, b);
        }
    }
    return differ;
}

static inline bool layerc_impl_responses_differ(const layerc_rules *old, unsigned old_options,
                                                const layerc_rules *rules, unsigned options,
                                                unsigned a, unsigned b) {
    layerc_event before = layerc_rules_event(old, a, b);
    layerc_event after = layerc_rules_event(rules, a, b);
    bool differ = before.id != after.id || before.swapped != after.swapped;
    for (unsigned kinship = 0; kinship < 4 && !differ; kinship++) {
        differ = layerc_impl_layer_cell(old, a, b, kinship, old_options, true) !=
                 layerc_impl_layer_cell(rules, a, b, kinship, options, true);
    }
    return differ;
}

static inline void layerc_impl_mark_disturbed(layerc_impl_state *state, const layerc_rules *old,
                                              unsigned old_options, bool are_all) {
    unsigned count = layerc_impl_count(old, LAYERC_IMPL_KIND_LAYER);
    for (unsigned a = 0; a < count; a++) {
        for (unsigned b = 0; b < count; b++) {
            if (are_all ||
                layerc_impl_responses_differ(old, old_options, layerc_impl_loaded(&state->lookups),
                                             state->options, a, b)) {
                state->live.flags[a] |= LAYERC_IMPL_DISTURBED;
                state->live.flags[b] |= LAYERC_IMPL_DISTURBED;
            }
        }
    }
}

/* As layerc_impl_is_affected, but a reload spares an object whose pairs all stay as they were. It
 * may still need a new filter. One that is a prefab's shape is never spared. */
static inline bool layerc_impl_is_disturbed(const layerc_impl_state *state,
                                            const layerc_object *object,
                                            layerc_impl_change change) {
    if (object && change.filters && !change.options) {
        return object->shape || (state->live.flags[object->layer] & LAYERC_IMPL_DISTURBED);
    }
    return layerc_impl_is_affected(state, object, change);
}

/* Null rules, and rules that lack a number which a live object may have, change nothing. */
static inline layerc_impl_change
layerc_impl_reload(layerc_impl_state *state, const layerc_rules *old, const layerc_rules *rules) {
    layerc_impl_change change = {LAYERC_NO_GROUP, 0, false};
    if (!rules || !layerc_impl_can_replace(old, rules)) {
        return change;
    }
    unsigned old_options = state->options;
    bool disturbs_all =
        state->lookups.has_events != (layerc_impl_count(rules, LAYERC_IMPL_KIND_EVENT) > 1) ||
        layerc_impl_groups_differ(state, old, rules);
    for (unsigned group = 0; group < layerc_impl_count(rules, LAYERC_IMPL_KIND_GROUP); group++) {
        if (!(state->chosen_flags[group / 8] >> group % 8 & 1)) {
            state->flags[group] = layerc_rules_ignore_flags(rules)[group];
        }
    }
    state->options = (state->options & state->chosen_options) |
                     (layerc_rules_default_options(rules) & ~state->chosen_options);
    state->lookups = layerc_impl_lookups_of(rules);
    state->is_idle = false;
    state->groups_matter = true;
    layerc_impl_load_layer_flags(state, rules);
    layerc_impl_mark_disturbed(state, old, old_options, disturbs_all);
    layerc_impl_derive_filters(state->rules, &state->lookups, state->options, &state->live);
    layerc_impl_rejudge_all(&state->tracker);
    change.filters = true;
    return change;
}

/* Why. */

/* Adds to a line of `length` bytes, which is cut and counted as by snprintf. */
static inline size_t layerc_impl_add_to_line(char *text, size_t size, size_t length,
                                             const char *more) {
    for (; *more; more++, length++) {
        if (length + 1 < size) {
            text[length] = *more;
            text[length + 1] = '\0';
        }
    }
    return length;
}

/* `obstacle` is why the engine would not do what the rules say, or null. */
static inline size_t layerc_impl_explain_pair(const layerc_impl_state *state,
                                              const layerc_rules *rules, const layerc_object *a,
                                              const layerc_object *b, const char *obstacle,
                                              char *text, size_t size) {
    if (size) {
        text[0] = '\0';
    }
    size_t length =
        a && b ? (size_t)layerc_why(rules, a, b, state->flags, state->options, text, size)
               : layerc_impl_add_to_line(text, size, 0,
                                         "collision: a shape has no object, so its filter decides");
    if (obstacle && layerc_impl_decide(state, a, b) != LAYERC_NONE) {
        length = layerc_impl_add_to_line(text, size, length, "; but ");
        length = layerc_impl_add_to_line(text, size, length, obstacle);
    }
    return length;
}

#endif
