/* layerc: rules as a value, from game_layer_rules() or layerc_compile(). With one, a running game
 * can turn names into ids, look pairs up, and ask why.
 *
 * Header only, C99 and C++11, freestanding. Nothing here allocates. */
#ifndef LAYERC_RULES_H
#define LAYERC_RULES_H

#include "layerc_why.h"

/* For each of layer, set, group, shape and event, shown here for layers:
 *
 *   layerc_find_layer(rules, name)   the id, ignoring letter case, or -1. It is a binary search
 *   layerc_layer_name(rules, id)     the full name, or "" if nothing has that id
 *   layerc_layer_label(rules, id)    the label, or the name if it has none
 *   layerc_layer_count(rules)        the highest id + 1 */
#define LAYERC_IMPL_NAME_FUNCTIONS(thing, kind)                                                    \
    static inline int layerc_find_##thing(const layerc_rules *rules, const char *name) {           \
        return layerc_impl_find(rules, kind, name);                                                \
    }                                                                                              \
    static inline const char *layerc_##thing##_name(const layerc_rules *rules, int id) {           \
        return layerc_impl_name(rules, kind, (unsigned)id);                                        \
    }                                                                                              \
    static inline const char *layerc_##thing##_label(const layerc_rules *rules, int id) {          \
        return layerc_impl_label(rules, kind, (unsigned)id);                                       \
    }                                                                                              \
    static inline int layerc_##thing##_count(const layerc_rules *rules) {                          \
        return (int)layerc_impl_count(rules, kind);                                                \
    }

LAYERC_IMPL_NAME_FUNCTIONS(layer, LAYERC_IMPL_KIND_LAYER)
LAYERC_IMPL_NAME_FUNCTIONS(set, LAYERC_IMPL_KIND_SET)
LAYERC_IMPL_NAME_FUNCTIONS(group, LAYERC_IMPL_KIND_GROUP)
LAYERC_IMPL_NAME_FUNCTIONS(shape, LAYERC_IMPL_KIND_SHAPE)
LAYERC_IMPL_NAME_FUNCTIONS(event, LAYERC_IMPL_KIND_EVENT)

/* An option's id is its bit, as in its GAME_OPTION_ constant. */

static inline int layerc_find_option(const layerc_rules *rules, const char *name) {
    int number = layerc_impl_find(rules, LAYERC_IMPL_KIND_OPTION, name);
    return number < 0 ? -1 : 1 << number;
}

static inline unsigned layerc_impl_option_number(int id) {
    unsigned number = 0;
    while (number < 8 && id != 1 << number) {
        number++;
    }
    return number;
}

static inline const char *layerc_option_name(const layerc_rules *rules, int id) {
    return layerc_impl_name(rules, LAYERC_IMPL_KIND_OPTION, layerc_impl_option_number(id));
}

static inline const char *layerc_option_label(const layerc_rules *rules, int id) {
    return layerc_impl_label(rules, LAYERC_IMPL_KIND_OPTION, layerc_impl_option_number(id));
}

/* "none", "collision", "fluid" or "sensor". */
static inline const char *layerc_interaction_name(layerc_interaction outcome) {
    return layerc_impl_interaction_name(outcome);
}

/* Each of these is the generated function or constant of a like name. `flags` has an item for each
 * group of these rules; null means the flags as declared. Ids often come from data here, so one
 * that is out of range, such as the -1 of a failed search, is safe: it meets nothing, and is in
 * nothing. */

static inline layerc_interaction layerc_rules_outcome(const layerc_rules *rules,
                                                      const layerc_object *a,
                                                      const layerc_object *b, const bool *flags,
                                                      unsigned options) {
    return layerc_impl_look_up(rules, a, b, flags, options, false);
}

static inline layerc_interaction layerc_rules_response(const layerc_rules *rules,
                                                       const layerc_object *a,
                                                       const layerc_object *b, const bool *flags,
                                                       unsigned options) {
    return layerc_impl_look_up(rules, a, b, flags, options, true);
}

static inline layerc_event layerc_rules_event(const layerc_rules *rules, unsigned layer_a,
                                              unsigned layer_b) {
    if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_LAYER, layer_a) ||
        !layerc_impl_has_id(rules, LAYERC_IMPL_KIND_LAYER, layer_b)) {
        return layerc_impl_event(0);
    }
    return layerc_impl_event(layerc_impl_read(rules, LAYERC_IMPL_LAYER_EVENTS,
                                              layerc_impl_layer_index(rules, layer_a, layer_b)));
}

static inline bool layerc_rules_in_set(const layerc_rules *rules, unsigned set, unsigned layer) {
    if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_SET, set) ||
        !layerc_impl_has_id(rules, LAYERC_IMPL_KIND_LAYER, layer)) {
        return false;
    }
    uint32_t cell = set * rules->impl_tables[LAYERC_IMPL_SET_BYTES].row + layer / 8;
    return ((layerc_impl_read(rules, LAYERC_IMPL_SET_BYTES, cell) >> layer % 8) & 1) != 0;
}

static inline unsigned layerc_rules_group_team(const layerc_rules *rules, unsigned group) {
    return layerc_impl_has_id(rules, LAYERC_IMPL_KIND_GROUP, group) ? layerc_impl_team(rules, group)
                                                                    : (unsigned)LAYERC_NO_GROUP;
}

static inline layerc_object layerc_rules_shape_object(const layerc_rules *rules, unsigned shape,
                                                      uint32_t instance) {
    if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_SHAPE, shape)) {
        layerc_object unknown = {(uint16_t)shape, UINT16_MAX, 0, false, false, instance, 0};
        return unknown;
    }
    return layerc_impl_shape_object(rules->impl_shapes, shape, instance);
}

static inline const bool *layerc_rules_ignore_flags(const layerc_rules *rules) {
    return rules->impl_flags;
}

static inline unsigned layerc_rules_default_options(const layerc_rules *rules) {
    return rules->impl_default_options;
}

static inline uint64_t layerc_rules_fingerprint(const layerc_rules *rules) {
    return rules->impl_fingerprint;
}

/* One line for a log or an overlay: the outcome, a colon, and what decided it, with `file:line` if
 * that was a rule. It is cut to `size` bytes, and the whole length is returned, as by snprintf. */
static inline int layerc_why(const layerc_rules *rules, const layerc_object *a,
                             const layerc_object *b, const bool *flags, unsigned options,
                             char *text, size_t size) {
    return (int)layerc_impl_why(rules, a, b, flags, options, text, size).length;
}

#endif
