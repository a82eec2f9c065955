/* layerc: finds what decided a pair, and says it in one line. Include layerc_rules.h, not this:
 * nothing here is public. */
#ifndef LAYERC_WHY_H
#define LAYERC_WHY_H

#include "layerc_tables.h"

#include <stddef.h>

/* Text that is cut and counted as by snprintf. */
typedef struct {
    char *bytes;
    size_t size, length;
} layerc_impl_line;

static inline void layerc_impl_say(layerc_impl_line *line, const char *text) {
    for (; *text; text++, line->length++) {
        if (line->length + 1 < line->size) {
            line->bytes[line->length] = *text;
            line->bytes[line->length + 1] = '\0';
        }
    }
}

static inline void layerc_impl_say_number(layerc_impl_line *line, uint32_t number) {
    char digits[11];
    char *first = &digits[10];
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    layerc_impl_say(line, first);
}

static inline void layerc_impl_say_name(layerc_impl_line *line, const char *before,
                                        const char *name, const char *after) {
    layerc_impl_say(line, before);
    layerc_impl_say(line, "'");
    layerc_impl_say(line, name);
    layerc_impl_say(line, "'");
    layerc_impl_say(line, after);
}

static inline const char *layerc_impl_interaction_name(layerc_interaction outcome) {
    return outcome == LAYERC_COLLISION ? "collision"
           : outcome == LAYERC_FLUID   ? "fluid"
           : outcome == LAYERC_SENSOR  ? "sensor"
                                       : "none";
}

/* Starts a line with the outcome and a colon. */
static inline layerc_impl_line layerc_impl_begin_line(char *text, size_t size,
                                                      layerc_interaction outcome) {
    layerc_impl_line line = {text, size, 0};
    if (size > 0) {
        text[0] = '\0';
    }
    layerc_impl_say(&line, layerc_impl_interaction_name(outcome));
    layerc_impl_say(&line, ": ");
    return line;
}

/* layerc_rules.impl_origins is how many origins there are, then the origins in the order in which
 * they win, then sets of bits. An origin is a rule, some cells of a matrix's row, or a joint. */
enum {
    LAYERC_IMPL_ORIGIN_FILE,
    LAYERC_IMPL_ORIGIN_LINE,
    LAYERC_IMPL_ORIGIN_SAYS,
    /* A side is one member, or LAYERC_IMPL_ORIGIN_SET + where its bits start. The members of a rule
     * are layers, and those of a joint are the indexes in its prefab's slots. */
    LAYERC_IMPL_ORIGIN_LEFT,
    LAYERC_IMPL_ORIGIN_RIGHT,
    LAYERC_IMPL_ORIGIN_WORDS,
    LAYERC_IMPL_ORIGIN_SET = 1 << 16
};

/* The bits of LAYERC_IMPL_ORIGIN_SAYS. A joint has its prefab in place of the options. */
enum {
    LAYERC_IMPL_SAYS_COLLIDE = 1,
    LAYERC_IMPL_SAYS_FLOW = 2,
    LAYERC_IMPL_SAYS_SENSE = 4,
    LAYERC_IMPL_SAYS_ALL = 7,
    LAYERC_IMPL_SAYS_HOLDS = 8,
    LAYERC_IMPL_SAYS_ONE_WAY = 16,
    LAYERC_IMPL_SAYS_JOINT = 32,
    LAYERC_IMPL_KINSHIP_SHIFT = 8,
    LAYERC_IMPL_ON_SHIFT = 16,
    LAYERC_IMPL_OFF_SHIFT = 24
};

static inline bool layerc_impl_side_has(const layerc_rules *rules, uint32_t side, unsigned member) {
    return side < LAYERC_IMPL_ORIGIN_SET
               ? side == member
               : (rules->impl_origins[side - LAYERC_IMPL_ORIGIN_SET + member / 32] >> member % 32) &
                     1;
}

static inline bool layerc_impl_leads(const layerc_rules *rules, const uint32_t *origin,
                                     unsigned from, unsigned to) {
    return layerc_impl_side_has(rules, origin[LAYERC_IMPL_ORIGIN_LEFT], from) &&
           layerc_impl_side_has(rules, origin[LAYERC_IMPL_ORIGIN_RIGHT], to);
}

static inline bool layerc_impl_touches(const layerc_rules *rules, const uint32_t *origin,
                                       unsigned from, unsigned to) {
    return layerc_impl_leads(rules, origin, from, to) ||
           (!(origin[LAYERC_IMPL_ORIGIN_SAYS] & LAYERC_IMPL_SAYS_ONE_WAY) &&
            layerc_impl_leads(rules, origin, to, from));
}

static inline const uint32_t *layerc_impl_origin(const layerc_rules *rules, uint32_t index) {
    return rules->impl_origins && index < rules->impl_origins[0]
               ? rules->impl_origins + 1 + (size_t)index * LAYERC_IMPL_ORIGIN_WORDS
               : (const uint32_t *)LAYERC_IMPL_NULL;
}

static inline void layerc_impl_say_place(layerc_impl_line *line, const layerc_rules *rules,
                                         const uint32_t *origin) {
    layerc_impl_say(line, rules->impl_files[origin[LAYERC_IMPL_ORIGIN_FILE]]);
    layerc_impl_say(line, ":");
    layerc_impl_say_number(line, origin[LAYERC_IMPL_ORIGIN_LINE]);
    layerc_impl_say(line, ": ");
}

/* Bodies. */

/* Two shapes of one body have the same full name up to the last dot. */
static inline bool layerc_impl_share_a_body(const char *a, const char *b) {
    for (; *a && *a == *b; a++, b++) {
    }
    for (; *a && *a != '.'; a++) {
    }
    for (; *b && *b != '.'; b++) {
    }
    return !*a && !*b;
}

static inline void layerc_impl_say_joined(layerc_impl_line *line, const layerc_rules *rules,
                                          unsigned a, unsigned b) {
    const char *first = layerc_impl_name(rules, LAYERC_IMPL_KIND_SHAPE, a);
    const char *second = layerc_impl_name(rules, LAYERC_IMPL_KIND_SHAPE, b);
    const layerc_impl_slot *places = rules->impl_shape_slots;
    uint32_t says = LAYERC_IMPL_SAYS_JOINT | (uint32_t)places[a].prefab << LAYERC_IMPL_ON_SHIFT;
    bool is_one_body = layerc_impl_share_a_body(first, second);
    const uint32_t *origin = layerc_impl_origin(rules, 0);
    for (uint32_t i = 1; origin && !is_one_body; origin = layerc_impl_origin(rules, i++)) {
        if (origin[LAYERC_IMPL_ORIGIN_SAYS] == says &&
            layerc_impl_touches(rules, origin, places[a].index, places[b].index)) {
            layerc_impl_say_place(line, rules, origin);
            break;
        }
    }
    layerc_impl_say_name(line, "", first, " and ");
    layerc_impl_say_name(line, "", second,
                         is_one_body ? " are on one body"
                                     : " are on bodies that ignore each other");
}

/* Rules. */

typedef struct {
    const layerc_object *a, *b;
    const bool *flags;
    unsigned from, to; /* the layers, with the one whose response is the outcome first */
    unsigned kinship, options;
    unsigned tried; /* the relations that had a say */
    layerc_interaction outcome;
} layerc_impl_case;

/* The options that are not as a rule's condition asks. */
static inline unsigned layerc_impl_unmet_options(uint32_t says, unsigned options) {
    return ((says >> LAYERC_IMPL_ON_SHIFT) & 255 & ~options) |
           ((says >> LAYERC_IMPL_OFF_SHIFT) & options);
}

static inline bool layerc_impl_applies_but_for_options(uint32_t says,
                                                       const layerc_impl_case *asked) {
    unsigned kinship = (says >> LAYERC_IMPL_KINSHIP_SHIFT) & 3;
    return (says & asked->tried) &&
           (kinship ? kinship == asked->kinship : asked->kinship != LAYERC_IMPL_KIN_SAME_OWNER);
}

static inline const char *layerc_impl_verb(uint32_t says, layerc_interaction outcome) {
    if (says & LAYERC_IMPL_SAYS_HOLDS) {
        return outcome == LAYERC_SENSOR  ? " senses "
               : outcome == LAYERC_FLUID ? " flows with "
                                         : " collides with ";
    }
    unsigned relations = says & LAYERC_IMPL_SAYS_ALL;
    return relations == LAYERC_IMPL_SAYS_ALL     ? " ignores "
           : relations == LAYERC_IMPL_SAYS_SENSE ? " does not sense "
           : relations == LAYERC_IMPL_SAYS_FLOW  ? " does not flow with "
                                                 : " does not collide with ";
}

static inline void layerc_impl_say_condition(layerc_impl_line *line, const layerc_rules *rules,
                                             uint32_t says) {
    unsigned kinship = (says >> LAYERC_IMPL_KINSHIP_SHIFT) & 3;
    const char *joiner = kinship ? " and " : " if ";
    layerc_impl_say(line, kinship == LAYERC_IMPL_KIN_SAME_TEAM    ? " if same team"
                          : kinship == LAYERC_IMPL_KIN_OTHER_TEAM ? " if other team"
                          : kinship == LAYERC_IMPL_KIN_SAME_OWNER ? " if same owner"
                                                                  : "");
    for (unsigned option = 0; option < 8; option++) {
        bool is_off = (says >> (LAYERC_IMPL_OFF_SHIFT + option)) & 1;
        if (is_off || ((says >> (LAYERC_IMPL_ON_SHIFT + option)) & 1)) {
            layerc_impl_say(line, joiner);
            layerc_impl_say(line, is_off ? "not " : "");
            layerc_impl_say(line, layerc_impl_name(rules, LAYERC_IMPL_KIND_OPTION, option));
            joiner = " and ";
        }
    }
}

/* The latest rule to touch a relation that had a say is the one that decided it. For none, both
 * directions had a say. Returns whether there is such a rule. */
static inline bool layerc_impl_say_rule(layerc_impl_line *line, const layerc_rules *rules,
                                        const layerc_impl_case *asked) {
    const uint32_t *origin = layerc_impl_origin(rules, 0);
    for (uint32_t i = 1; origin; origin = layerc_impl_origin(rules, i++)) {
        uint32_t says = origin[LAYERC_IMPL_ORIGIN_SAYS];
        if (!layerc_impl_applies_but_for_options(says, asked) ||
            layerc_impl_unmet_options(says, asked->options)) {
            continue;
        }
        bool is_forwards = layerc_impl_touches(rules, origin, asked->from, asked->to);
        if (is_forwards || (asked->outcome == LAYERC_NONE &&
                            rules->impl_tables[LAYERC_IMPL_RESPONSE_CELLS].cells &&
                            layerc_impl_touches(rules, origin, asked->to, asked->from))) {
            const char *const *names = rules->impl_kinds[LAYERC_IMPL_KIND_LAYER].names;
            layerc_impl_say_place(line, rules, origin);
            layerc_impl_say_name(line, "", names[is_forwards ? asked->from : asked->to],
                                 layerc_impl_verb(says, asked->outcome));
            layerc_impl_say_name(line, "", names[is_forwards ? asked->to : asked->from], "");
            layerc_impl_say_condition(line, rules, says);
            return true;
        }
    }
    return false;
}

/* The options that switch off the latest rule against the pair. */
static inline unsigned layerc_impl_sparing_options(const layerc_rules *rules,
                                                   const layerc_impl_case *asked) {
    const uint32_t *origin = layerc_impl_origin(rules, 0);
    for (uint32_t i = 1; origin; origin = layerc_impl_origin(rules, i++)) {
        uint32_t says = origin[LAYERC_IMPL_ORIGIN_SAYS];
        if (!(says & LAYERC_IMPL_SAYS_HOLDS) && layerc_impl_applies_but_for_options(says, asked) &&
            layerc_impl_touches(rules, origin, asked->from, asked->to)) {
            return layerc_impl_unmet_options(says, asked->options);
        }
    }
    return 0;
}

/* For a pair that no rule decided: names those options, if the outcome hangs on them. */
static inline void layerc_impl_say_options(layerc_impl_line *line, const layerc_rules *rules,
                                           const layerc_impl_case *asked) {
    unsigned sparing = layerc_impl_sparing_options(rules, asked);
    if (layerc_impl_look_up(rules, asked->a, asked->b, asked->flags, asked->options ^ sparing,
                            false) == asked->outcome) {
        return;
    }
    const char *joiner = " while ";
    for (unsigned option = 0; option < 8; option++) {
        if ((sparing >> option) & 1) {
            layerc_impl_say(line, joiner);
            layerc_impl_say(line, layerc_impl_name(rules, LAYERC_IMPL_KIND_OPTION, option));
            layerc_impl_say(line, (asked->options >> option) & 1 ? " is on" : " is off");
            joiner = " and ";
        }
    }
}

static inline unsigned layerc_impl_tried(const layerc_rules *rules, const layerc_object *a,
                                         const layerc_object *b, layerc_interaction outcome) {
    unsigned traits = layerc_impl_traits(rules, LAYERC_IMPL_KIND_LAYER, a->layer) |
                      layerc_impl_traits(rules, LAYERC_IMPL_KIND_LAYER, b->layer);
    bool tries_sense = a->sensor || b->sensor || (traits & 2);
    bool tries_flow = (a->fluid || b->fluid || (traits & 1)) && outcome != LAYERC_SENSOR;
    return (unsigned)tries_sense * LAYERC_IMPL_SAYS_SENSE +
           (unsigned)tries_flow * LAYERC_IMPL_SAYS_FLOW +
           (unsigned)(outcome <= LAYERC_COLLISION) * LAYERC_IMPL_SAYS_COLLIDE;
}

static inline void layerc_impl_say_missing(layerc_impl_line *line, const char *kind, unsigned id) {
    layerc_impl_say(line, "the rules have no ");
    layerc_impl_say(line, kind);
    layerc_impl_say_number(line, id);
}

static inline void layerc_impl_say_layers(layerc_impl_line *line, const layerc_rules *rules,
                                          const layerc_impl_case *asked) {
    const char *from = layerc_impl_name(rules, LAYERC_IMPL_KIND_LAYER, asked->from);
    const char *to = layerc_impl_name(rules, LAYERC_IMPL_KIND_LAYER, asked->to);
    if (!*from || !*to) {
        layerc_impl_say_missing(line, "layer ", *from ? asked->to : asked->from);
    } else if (layerc_impl_say_rule(line, rules, asked)) {
        return;
    } else if (asked->kinship == LAYERC_IMPL_KIN_SAME_OWNER && asked->outcome == LAYERC_NONE) {
        layerc_impl_say(line, "both have owner ");
        layerc_impl_say_number(line, asked->a->owner);
    } else {
        bool has_origins = rules->impl_origins != LAYERC_IMPL_NULL;
        layerc_impl_say_name(line, has_origins ? "no rule keeps " : "by the rules for ", from,
                             has_origins ? " from " : " with ");
        layerc_impl_say_name(line, "", to, "");
        layerc_impl_say_options(line, rules, asked);
    }
}

/* Returns whether one of the object's ids is out of range. */
static inline bool layerc_impl_say_bad_id(layerc_impl_line *line, const layerc_rules *rules,
                                          const layerc_object *object) {
    if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_SHAPE, object->shape)) {
        layerc_impl_say_missing(line, "shape ", object->shape);
    } else if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_LAYER, object->layer)) {
        layerc_impl_say_missing(line, "layer ", object->layer);
    } else if (!layerc_impl_has_id(rules, LAYERC_IMPL_KIND_GROUP, object->group)) {
        layerc_impl_say_missing(line, "group ", object->group);
    }
    return !layerc_impl_has_ids_of(rules, object);
}

static inline layerc_impl_line layerc_impl_why(const layerc_rules *rules, const layerc_object *a,
                                               const layerc_object *b, const bool *flags,
                                               unsigned options, char *text, size_t size) {
    layerc_interaction outcome = layerc_impl_look_up(rules, a, b, flags, options, false);
    layerc_impl_line line = layerc_impl_begin_line(text, size, outcome);
    if (layerc_impl_say_bad_id(&line, rules, a) || layerc_impl_say_bad_id(&line, rules, b)) {
        return line;
    }
    layerc_impl_ties ties = layerc_impl_find_ties(rules, a, b, flags);
    if (ties.are_joined) {
        layerc_impl_say_joined(&line, rules, a->shape, b->shape);
    } else if (ties.is_ignored) {
        layerc_impl_say_name(&line, "both are under ",
                             layerc_impl_name(rules, LAYERC_IMPL_KIND_GROUP, ties.mrca),
                             ", which has 'ignore'");
    } else {
        bool is_a_first = layerc_impl_look_up(rules, a, b, flags, options, true) == outcome;
        layerc_impl_case asked = {a,
                                  b,
                                  flags,
                                  is_a_first ? a->layer : b->layer,
                                  is_a_first ? b->layer : a->layer,
                                  ties.kinship,
                                  options,
                                  layerc_impl_tried(rules, a, b, outcome),
                                  outcome};
        layerc_impl_say_layers(&line, rules, &asked);
    }
    return line;
}

#endif
