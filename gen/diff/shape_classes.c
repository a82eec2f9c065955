/* Sorts the shapes that both versions have into classes. */
#include "diff/shape_classes.h"

#include "diff/bit_matrices.h"

typedef struct {
    uint16_t layer, flags, group, body;
} Traits;

typedef struct {
    Traits traits[VERSIONS];
    uint16_t kept_layer;
} ClassKey;

/* A class, before they are put in order. */
typedef struct {
    const ClassKey *key;
    Effect effect;
    uint32_t size, first_member;
} FoundClass;

static Traits traits_of(const ShapeInputs *inputs, const Shape *shape, bool apart) {
    const Model *model = inputs->solution->model;
    uint32_t body = apart ? 0 : shape->body - model->prefabs[shape->prefab].bodies.first;
    return (Traits){(uint16_t)inputs->layer_like[shape->layer], (uint16_t)shape->flags,
                    (uint16_t)inputs->group_like[shape->group], (uint16_t)body};
}

static ClassKey key_of(const ShapeDiff *shapes, size_t id) {
    const Diff *diff = shapes->diff;
    const Shape *before = &diff->before->model->shapes[diff->shapes.after.partners[id]];
    const Shape *after = &diff->after->model->shapes[id];
    return (ClassKey){{traits_of(&shapes->versions[BEFORE], before, shapes->apart),
                       traits_of(&shapes->versions[AFTER], after, shapes->apart)},
                      is_same(&diff->layers, before->layer, after->layer)};
}

/* Returns NULL if no shape is affected. */
static uint8_t *find_effects(const ShapeDiff *shapes, size_t prefab, Range range) {
    const Diff *diff = shapes->diff;
    const Model *model = diff->after->model;
    const Word *bodies = shapes->apart ? NULL : affected_bodies(shapes, prefab);
    uint8_t *effects = NEW_ARRAY(diff->arena, uint8_t, range_size(range));
    bool any = false;
    for (size_t id = range.first; id < range.end; id++) {
        if (diff->shapes.after.partners[id] == NOT_FOUND) {
            continue;
        }
        Effect effect = effect_on_shape(shapes, id);
        if (effect == UNAFFECTED && bodies &&
            bits_has(bodies, model->shapes[id].body - model->prefabs[prefab].bodies.first)) {
            effect = AFFECTED_OTHERWISE;
        }
        effects[id - range.first] = (uint8_t)effect;
        any = any || effect != UNAFFECTED;
    }
    return any ? effects : NULL;
}

static ShapeClasses allocate_classes(Arena *arena, size_t count) {
    ShapeClasses classes = {.count = count,
                            .kept_layer = bits_new(arena, words_for(count)),
                            .sizes = NEW_ARRAY(arena, uint32_t, count),
                            .first_member = NEW_ARRAY(arena, uint32_t, count)};
    for (size_t version = 0; version < VERSIONS; version++) {
        classes.traits[version] = (ClassTraits){.layers = NEW_ARRAY(arena, uint32_t, count),
                                                .flags = NEW_ARRAY(arena, uint32_t, count),
                                                .groups = NEW_ARRAY(arena, uint32_t, count),
                                                .bodies = NEW_ARRAY(arena, uint32_t, count)};
    }
    return classes;
}

static ShapeClasses put_in_order(Arena *arena, const FoundClass *found, size_t count) {
    Word *order = bits_new(arena, count);
    for (size_t i = 0; i < count; i++) {
        const Traits *traits = found[i].key->traits;
        order[i] = (Word)found[i].effect << 56 | (Word)traits[AFTER].layer << 40 |
                   (Word)traits[BEFORE].layer << 24 | (Word)traits[AFTER].flags << 20 |
                   (Word)traits[BEFORE].flags << 16 | i;
    }
    sort_words(order, count);
    ShapeClasses classes = allocate_classes(arena, count);
    for (size_t i = 0; i < count; i++) {
        const FoundClass *next = &found[(uint16_t)order[i]];
        classes.affected_by_layer += next->effect == AFFECTED_BY_LAYER;
        classes.affected += next->effect != UNAFFECTED;
        classes.sizes[i] = next->size;
        classes.first_member[i] = next->first_member;
        classes.kept_layer[i / 64] |= (Word)next->key->kept_layer << (i % 64);
        for (size_t version = 0; version < VERSIONS; version++) {
            Traits traits = next->key->traits[version];
            classes.traits[version].layers[i] = traits.layer;
            classes.traits[version].flags[i] = traits.flags;
            classes.traits[version].groups[i] = traits.group;
            classes.traits[version].bodies[i] = traits.body;
        }
    }
    return classes;
}

ShapeClasses classify_kept_shapes(const ShapeDiff *shapes, size_t prefab, uint32_t *next_member) {
    const Diff *diff = shapes->diff;
    const uint32_t *partners = diff->shapes.after.partners;
    Range range = shapes->apart ? whole_roster(&diff->shapes.after)
                                : diff->after->model->prefabs[prefab].shapes;
    const uint8_t *effects = find_effects(shapes, prefab, range);
    if (!effects) {
        return (ShapeClasses){0};
    }
    ClassKey *keys = NEW_ARRAY(diff->arena, ClassKey, range_size(range));
    FoundClass *found = NEW_ARRAY(diff->arena, FoundClass, range_size(range));
    Map seen = {.arena = diff->arena};
    for (uint32_t id = range.first; id < range.end; id++) {
        if (partners[id] == NOT_FOUND) {
            continue;
        }
        ClassKey *key = &keys[id - range.first];
        *key = key_of(shapes, id);
        FoundClass *own = &found[map_classify(&seen, 0, (Text){(const char *)key, sizeof *key})];
        if (own->size++ == 0) {
            *own = (FoundClass){key, UNAFFECTED, 1, NOT_FOUND};
        }
        Effect effect = (Effect)effects[id - range.first];
        own->effect = effect < own->effect ? effect : own->effect;
        next_member[id] = own->first_member;
        own->first_member = id;
    }
    ShapeClasses classes = put_in_order(diff->arena, found, seen.entries.count);
    classes.traits[BEFORE].prefab =
        diff->before->model->shapes[partners[found[0].first_member]].prefab;
    classes.traits[AFTER].prefab = (uint32_t)prefab;
    return classes;
}
