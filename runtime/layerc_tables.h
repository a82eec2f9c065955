/* layerc: reads the tables that a layerc_rules points at, whatever their layout. Include
 * layerc_rules.h, not this: nothing here is public. The generated header does the same with the
 * layout built in, and so without a branch; gen/layout/README.md describes it. */
#ifndef LAYERC_TABLES_H
#define LAYERC_TABLES_H

#include "layerc.h"

/* The order of layerc_rules.impl_kinds. */
enum {
    LAYERC_IMPL_KIND_LAYER,
    LAYERC_IMPL_KIND_SET,
    LAYERC_IMPL_KIND_GROUP,
    LAYERC_IMPL_KIND_SHAPE,
    LAYERC_IMPL_KIND_EVENT,
    LAYERC_IMPL_KIND_OPTION
};

/* The order of layerc_rules.impl_tables. */
enum {
    LAYERC_IMPL_LAYER_CELLS,
    LAYERC_IMPL_RESPONSE_CELLS,
    LAYERC_IMPL_OUTCOME_VARIANTS,
    LAYERC_IMPL_RESPONSE_VARIANTS,
    LAYERC_IMPL_VARIANT_STARTS,
    LAYERC_IMPL_OPTION_CHOICES,
    LAYERC_IMPL_SITUATED_CELLS,
    LAYERC_IMPL_LAYER_EVENTS,
    LAYERC_IMPL_SET_BYTES,
    LAYERC_IMPL_GROUP_TEAMS,
    LAYERC_IMPL_GROUP_CLASSES,
    LAYERC_IMPL_OWN_MRCAS,
    LAYERC_IMPL_SHARED_MRCAS,
    LAYERC_IMPL_LOCAL_MRCAS,
    LAYERC_IMPL_SHAPE_BLOCKS,
    LAYERC_IMPL_TABLE_COUNT
};

enum {
    LAYERC_IMPL_KIN_NEUTRAL,
    LAYERC_IMPL_KIN_SAME_TEAM,
    LAYERC_IMPL_KIN_OTHER_TEAM,
    LAYERC_IMPL_KIN_SAME_OWNER
};

static inline bool layerc_impl_has_table(const layerc_rules *rules, unsigned id) {
    return rules->impl_tables[id].cells != LAYERC_IMPL_NULL;
}

/* Every cell of a table that the file does not need is 0. */
static inline uint32_t layerc_impl_read(const layerc_rules *rules, unsigned id, uint32_t cell) {
    const layerc_impl_table *table = &rules->impl_tables[id];
    return !table->cells       ? 0
           : table->is_paged   ? layerc_impl_paged(table->cells, cell, table->width)
           : table->width == 1 ? ((const uint8_t *)table->cells)[cell]
           : table->width == 2 ? ((const uint16_t *)table->cells)[cell]
                               : ((const uint32_t *)table->cells)[cell];
}

/* Names. */

static inline unsigned layerc_impl_count(const layerc_rules *rules, unsigned kind) {
    return rules->impl_kinds[kind].count;
}

static inline bool layerc_impl_has_id(const layerc_rules *rules, unsigned kind, unsigned id) {
    return id < layerc_impl_count(rules, kind);
}

static inline const char *layerc_impl_name(const layerc_rules *rules, unsigned kind, unsigned id) {
    return layerc_impl_has_id(rules, kind, id) ? rules->impl_kinds[kind].names[id] : "";
}

static inline const char *layerc_impl_label(const layerc_rules *rules, unsigned kind, unsigned id) {
    const layerc_impl_kind *things = &rules->impl_kinds[kind];
    return id < things->count && things->labels && things->labels[id]
               ? things->labels[id]
               : layerc_impl_name(rules, kind, id);
}

/* For a layer, 1 if it is a fluid + 2 if it is a sensor. For a set, 1 if it is a query. */
static inline unsigned layerc_impl_traits(const layerc_rules *rules, unsigned kind, unsigned id) {
    layerc_impl_check(id, layerc_impl_count(rules, kind));
    return rules->impl_kinds[kind].traits[id];
}

static inline int layerc_impl_fold(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

static inline int layerc_impl_compare_names(const char *a, const char *b) {
    while (*a && layerc_impl_fold(*a) == layerc_impl_fold(*b)) {
        a++;
        b++;
    }
    return layerc_impl_fold(*a) - layerc_impl_fold(*b);
}

static inline int layerc_impl_find(const layerc_rules *rules, unsigned kind, const char *name) {
    const layerc_impl_kind *things = &rules->impl_kinds[kind];
    for (uint32_t low = 0, high = name ? things->named : 0; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        int order = layerc_impl_compare_names(name, things->names[things->sorted[middle]]);
        if (order == 0) {
            return things->sorted[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return -1;
}

/* Layers. */

static inline uint32_t layerc_impl_layer_index(const layerc_rules *rules, unsigned a, unsigned b) {
    layerc_impl_check(a, layerc_impl_count(rules, LAYERC_IMPL_KIND_LAYER));
    layerc_impl_check(b, layerc_impl_count(rules, LAYERC_IMPL_KIND_LAYER));
    return a * rules->impl_tables[LAYERC_IMPL_LAYER_CELLS].row + b;
}

/* The outcome of two layers in a situation, or the response of a to b: two bits for each choice of
 * the objects' own flags, as layerc_impl_pick takes them. */
static inline uint32_t layerc_impl_layer_cell(const layerc_rules *rules, unsigned a, unsigned b,
                                              unsigned kinship, unsigned options, bool one_way) {
    uint32_t index = layerc_impl_layer_index(rules, a, b);
    one_way = one_way && layerc_impl_has_table(rules, LAYERC_IMPL_RESPONSE_CELLS);
    if (!layerc_impl_has_table(rules, LAYERC_IMPL_SITUATED_CELLS)) {
        unsigned table = one_way ? LAYERC_IMPL_RESPONSE_CELLS : LAYERC_IMPL_LAYER_CELLS;
        return kinship == LAYERC_IMPL_KIN_SAME_OWNER ? 0 : layerc_impl_read(rules, table, index);
    }
    if (layerc_impl_has_table(rules, LAYERC_IMPL_OUTCOME_VARIANTS)) {
        index = layerc_impl_read(
            rules, one_way ? LAYERC_IMPL_RESPONSE_VARIANTS : LAYERC_IMPL_OUTCOME_VARIANTS, index);
    }
    if (layerc_impl_has_table(rules, LAYERC_IMPL_VARIANT_STARTS)) {
        uint32_t start = layerc_impl_read(rules, LAYERC_IMPL_VARIANT_STARTS, index);
        uint32_t row = rules->impl_tables[LAYERC_IMPL_OPTION_CHOICES].row;
        index = (start >> 8) + layerc_impl_read(rules, LAYERC_IMPL_OPTION_CHOICES,
                                                (start & 255) * row + (options & (row - 1)));
    }
    return layerc_impl_read(rules, LAYERC_IMPL_SITUATED_CELLS, index * 4 + kinship);
}

/* Groups. */

static inline unsigned layerc_impl_team(const layerc_rules *rules, unsigned group) {
    layerc_impl_check(group, layerc_impl_count(rules, LAYERC_IMPL_KIND_GROUP));
    return layerc_impl_read(rules, LAYERC_IMPL_GROUP_TEAMS, group);
}

static inline unsigned layerc_impl_mrca_apart(const layerc_rules *rules, unsigned a, unsigned b) {
    uint32_t row = rules->impl_tables[LAYERC_IMPL_SHARED_MRCAS].row;
    if (a == b && layerc_impl_has_table(rules, LAYERC_IMPL_OWN_MRCAS)) {
        return layerc_impl_read(rules, LAYERC_IMPL_OWN_MRCAS, a);
    }
    if (layerc_impl_has_table(rules, LAYERC_IMPL_GROUP_CLASSES)) {
        a = layerc_impl_read(rules, LAYERC_IMPL_GROUP_CLASSES, a);
        b = layerc_impl_read(rules, LAYERC_IMPL_GROUP_CLASSES, b);
    }
    return layerc_impl_read(rules, LAYERC_IMPL_SHARED_MRCAS,
                            row ? a * row + b : layerc_impl_triangle(a, b));
}

/* As game_mrca. */
static inline unsigned layerc_impl_group_mrca(const layerc_rules *rules, unsigned a, unsigned b) {
    const layerc_impl_slot *places = rules->impl_group_slots;
    uint32_t cell = layerc_impl_triangle_cell(&places[a], 1, &places[b], 1);
    return layerc_impl_mrca(layerc_impl_read(rules, LAYERC_IMPL_LOCAL_MRCAS, cell),
                            layerc_impl_mrca_apart(rules, a, b));
}

/* Objects. */

static inline bool layerc_impl_has_ids_of(const layerc_rules *rules, const layerc_object *object) {
    return layerc_impl_has_id(rules, LAYERC_IMPL_KIND_LAYER, object->layer) &&
           layerc_impl_has_id(rules, LAYERC_IMPL_KIND_GROUP, object->group) &&
           layerc_impl_has_id(rules, LAYERC_IMPL_KIND_SHAPE, object->shape);
}

/* What two objects are to each other, before their layers have a say. */
typedef struct {
    bool are_joined; /* one body, or jointed, in one instance */
    unsigned mrca, kinship;
    bool is_ignored; /* by the MRCA's flag */
} layerc_impl_ties;

static inline layerc_impl_ties layerc_impl_find_ties(const layerc_rules *rules,
                                                     const layerc_object *a, const layerc_object *b,
                                                     const bool *flags) {
    layerc_impl_check_objects(a, b, layerc_impl_count(rules, LAYERC_IMPL_KIND_LAYER),
                              layerc_impl_count(rules, LAYERC_IMPL_KIND_SHAPE));
    const layerc_impl_slot *first = &rules->impl_shape_slots[a->shape];
    const layerc_impl_slot *second = &rules->impl_shape_slots[b->shape];
    uint32_t inside =
        layerc_impl_read(rules, LAYERC_IMPL_SHAPE_BLOCKS,
                         rules->impl_has_square_blocks
                             ? layerc_impl_square_cell(first, a->instance, second, b->instance)
                             : layerc_impl_triangle_cell(first, a->instance, second, b->instance));
    layerc_impl_ties ties;
    ties.are_joined = (inside & 1) != 0;
    ties.kinship =
        layerc_impl_kinship(layerc_impl_team(rules, a->group), layerc_impl_team(rules, b->group)) |
        LAYERC_IMPL_KIN_SAME_OWNER * layerc_impl_is_same(a->owner, b->owner, 0);
    ties.mrca = layerc_impl_mrca(inside >> 1, layerc_impl_mrca_apart(rules, a->group, b->group));
    ties.is_ignored =
        ties.mrca != LAYERC_NO_GROUP && (flags ? flags : rules->impl_flags)[ties.mrca];
    return ties;
}

static inline layerc_interaction layerc_impl_look_up(const layerc_rules *rules,
                                                     const layerc_object *a, const layerc_object *b,
                                                     const bool *flags, unsigned options,
                                                     bool one_way) {
    if (!layerc_impl_has_ids_of(rules, a) || !layerc_impl_has_ids_of(rules, b)) {
        return LAYERC_NONE;
    }
    layerc_impl_ties ties = layerc_impl_find_ties(rules, a, b, flags);
    uint32_t cell =
        layerc_impl_layer_cell(rules, a->layer, b->layer, ties.kinship, options, one_way);
    return layerc_impl_pick(a, b, cell, ties.are_joined || ties.is_ignored);
}

#endif
