/* The pairs of shapes that changed. Shapes that agree in all that decides an outcome, in both
 * versions, form a class, and only one of each class is compared. */
#include "diff/comparison.h"

/* What decides a shape's outcomes in one version. */
typedef struct {
    uint32_t layer, flags, group, body;
} Traits;

typedef struct {
    Traits before, after;
} ClassKey;

typedef struct {
    uint32_t before, after; /* the numbers of one shape in it */
    uint32_t size;
    bool follows; /* it is in a pair that merely follows its layers */
} ShapeClass;

typedef struct {
    Diff *diff;
    bool apart;
    const uint32_t *old_group_keys, *new_group_keys;
    Map classes_by_key;
    ClassKey *keys;      /* by shape */
    uint32_t *class_of;  /* by shape */
    ShapeClass *classes; /* of the shapes being compared */
    Followers followers;
} Comparison;

/* Between instances, groups with the same shared ancestors are alike. */
static const uint32_t *make_group_keys(Arena *arena, const Solution *solution, bool apart) {
    const Model *model = solution->model;
    uint32_t *keys = NEW_ARRAY(arena, uint32_t, model->group_count);
    BitMatrix reach = matrix_new(arena, model->group_count, model->group_count);
    Word *visible = bits_new(arena, reach.words);
    for (size_t id = 1; id < model->group_count; id++) {
        bits_set_range(visible, id, id + 1, !apart || model->groups[id].prefab == 0);
    }
    Map seen = {.arena = arena};
    for (size_t id = 0; id < model->group_count; id++) {
        Word *row = matrix_row(reach, id);
        bits_copy(row, matrix_row(solution->ancestors, id), reach.words);
        bits_intersect(row, visible, reach.words);
        keys[id] = map_classify(&seen, 0, (Text){(const char *)row, reach.words * sizeof *row});
    }
    return keys;
}

static Traits traits_of(const Shape *shape, const uint32_t *group_keys, bool apart) {
    return (Traits){shape->layer, shape->flags, group_keys[shape->group], apart ? 0 : shape->body};
}

/* Returns how many classes there are. A new shape is in none. */
static size_t classify_shapes(Comparison *comparison, Range shapes) {
    const Diff *diff = comparison->diff;
    uint32_t count = 0;
    for (uint32_t id = shapes.first; id < shapes.end; id++) {
        uint32_t old_id = diff->shapes.after.partners[id];
        comparison->class_of[id] = NOT_FOUND;
        if (old_id == NOT_FOUND) {
            continue;
        }
        ClassKey *key = &comparison->keys[id];
        key->before = traits_of(&diff->before->model->shapes[old_id], comparison->old_group_keys,
                                comparison->apart);
        key->after = traits_of(&diff->after->model->shapes[id], comparison->new_group_keys,
                               comparison->apart);
        uint32_t found = map_intern(&comparison->classes_by_key, shapes.first,
                                    (Text){(const char *)key, sizeof *key}, count);
        if (found == count) {
            comparison->classes[count++] = (ShapeClass){.before = old_id, .after = id};
        }
        comparison->classes[found].size++;
        comparison->class_of[id] = found;
    }
    return count;
}

/* Whether both shapes kept their layers, and those changed in just this way. */
static bool follows_layers(const Diff *diff, const ShapeClass *a, const ShapeClass *b,
                           unsigned kind) {
    const Shape *before = diff->before->model->shapes;
    const Shape *after = diff->after->model->shapes;
    size_t old_a = before[a->before].layer;
    size_t old_b = before[b->before].layer;
    size_t new_a = after[a->after].layer;
    size_t new_b = after[b->after].layer;
    return is_same(&diff->layers, old_a, new_a) && is_same(&diff->layers, old_b, new_b) &&
           kind == outcome_change(layer_outcome(diff->before, old_a, old_b, 0),
                                  layer_outcome(diff->after, new_a, new_b, 0));
}

static void compare_classes(Comparison *comparison, size_t row, size_t column,
                            PairChanges *changes) {
    const Diff *diff = comparison->diff;
    ShapeClass *a = &comparison->classes[row];
    ShapeClass *b = &comparison->classes[column];
    layerc_interaction before =
        shape_outcome(diff->before, a->before, b->before, comparison->apart);
    layerc_interaction after = shape_outcome(diff->after, a->after, b->after, comparison->apart);
    unsigned kind = outcome_change(before, after);
    if (before == after) {
        /* A joint that makes no difference now will once an object changes its layer. */
        if (after == LAYERC_NONE && !comparison->apart) {
            bool joined = shapes_joined(diff->after, a->after, b->after);
            if (joined != shapes_joined(diff->before, a->before, b->before)) {
                record_change(changes, joined ? KIND_JOINTED : KIND_UNJOINTED, row, column);
            }
        }
    } else if (!diff->listing.lists_all && follows_layers(diff, a, b, kind)) {
        comparison->followers.pairs +=
            a == b ? triangle_cells(a->size) : (uint64_t)a->size * b->size;
        a->follows = b->follows = true;
    } else {
        record_change(changes, kind, row, column);
    }
}

static void compare_shapes(Comparison *comparison, Range shapes) {
    Diff *diff = comparison->diff;
    PairChanges changes = {.arena = diff->arena,
                           .roster = &diff->shapes.after,
                           .first_thing = shapes.first,
                           .thing_count = range_size(shapes),
                           .class_count = classify_shapes(comparison, shapes),
                           .class_of = comparison->class_of + shapes.first};
    for (size_t row = 0; row < changes.class_count; row++) {
        for (size_t column = 0; column <= row; column++) {
            compare_classes(comparison, row, column, &changes);
        }
    }
    for (size_t id = shapes.first; id < shapes.end; id++) {
        uint32_t found = comparison->class_of[id];
        if (found != NOT_FOUND && comparison->classes[found].follows) {
            bits_add(comparison->followers.members, id);
        }
    }
    list_changes(&diff->listing, &changes, describe_outcome_change);
}

/* A full name begins with its prefab's, so shapes that share a prefab do so in both versions. */
void diff_shape_pairs(Diff *diff, bool apart) {
    Arena *arena = diff->arena;
    const Model *model = diff->after->model;
    Comparison comparison = {.diff = diff,
                             .apart = apart,
                             .old_group_keys = make_group_keys(arena, diff->before, apart),
                             .new_group_keys = make_group_keys(arena, diff->after, apart),
                             .classes_by_key = {.arena = arena},
                             .keys = NEW_ARRAY(arena, ClassKey, model->shape_count),
                             .class_of = NEW_ARRAY(arena, uint32_t, model->shape_count),
                             .classes = NEW_ARRAY(arena, ShapeClass, model->shape_count),
                             .followers.members = bits_new(arena, words_for(model->shape_count))};
    start_section(&diff->listing,
                  apart ? "Shape pairs, in two instances" : "Shape pairs, in one instance", true);
    if (apart) {
        compare_shapes(&comparison, (Range){1, (uint32_t)model->shape_count});
    }
    for (size_t i = 1; !apart && i < model->prefab_count; i++) {
        compare_shapes(&comparison, model->prefabs[i].shapes);
    }
    end_section(&diff->listing);
    list_followers(&diff->listing, "their layers", &diff->shapes.after, comparison.followers);
}
