/* Compares the matrices of layers, groups and bodies, which are small, so that most of the billions
 * of pairs of shapes need not be looked at. */
#include "diff/shape_inputs.h"

#include "base/sizes.h"
#include "diff/bit_matrices.h"

/* A set that has at least one end of each pair. Taking the fullest rows first keeps it small. */
static Word *ends_of_pairs(Arena *arena, BitMatrix pairs, size_t count) {
    Word *order = bits_new(arena, count);
    for (size_t id = 0; id < count; id++) {
        order[id] = (Word)(count - bits_count(matrix_row(pairs, id), pairs.words)) << 32 | id;
    }
    sort_words(order, count);
    Word *ends = bits_new(arena, pairs.words);
    for (size_t i = 0; i < count; i++) {
        uint32_t id = (uint32_t)order[i];
        if (!bits_within(matrix_row(pairs, id), ends, pairs.words)) {
            bits_add(ends, id);
        }
    }
    return ends;
}

/* Adds the pairs that only one of two matrices has. A matrix without cells has none. */
static void add_differences(Arena *arena, const Reordering *order, BitMatrix before,
                            BitMatrix after, BitMatrix differences) {
    Word *old_row = bits_new(arena, order->words);
    FOR_EACH_BIT (id, order->kept, order->words) {
        if (before.cells) {
            reorder_row(order, matrix_row(before, order->partners[id]), old_row);
        }
        for (size_t i = 0; i < order->words; i++) {
            Word now = after.cells ? matrix_row(after, id)[i] : 0;
            matrix_row(differences, id)[i] |= (old_row[i] ^ now) & order->kept[i];
        }
    }
}

/* For each row, the first that equals it in all these matrices. */
static uint32_t *find_like_rows(Arena *arena, const BitMatrix *matrices, size_t matrix_count,
                                uint32_t *like, size_t count) {
    for (size_t i = 0; i < matrix_count; i++) {
        Map seen = {.arena = arena};
        for (uint32_t id = 0; id < count; id++) {
            Text row = {(const char *)matrix_row(matrices[i], id),
                        matrices[i].words * sizeof(Word)};
            like[id] = map_intern(&seen, like[id], row, id);
        }
    }
    return like;
}

static void read_relations(Arena *arena, const Solution *solution, Kinship kinship,
                           BitMatrix relations[RELATION_COUNT]) {
    if (!solution->pair_behaviours) {
        memcpy(relations, solution->relations, sizeof solution->relations);
        return;
    }
    const Behaviours *behaviours = &solution->behaviours;
    size_t situation =
        situation_index(behaviours, (Situation){kinship, solution->model->default_options});
    size_t count = solution->model->layer_count;
    uint8_t *holding = NEW_ARRAY(arena, uint8_t, behaviours->all.count);
    for (size_t i = 0; i < behaviours->all.count; i++) {
        holding[i] = (uint8_t)relations_in(&behaviours->all.items[i], situation);
    }
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        relations[relation] = matrix_new(arena, count, count);
        for (size_t a = 0; a < count; a++) {
            const uint16_t *row = solution->pair_behaviours + a * count;
            for (size_t first = 0; first < count; first += 64) {
                Word word = 0;
                for (size_t b = smaller(first + 64, count); b-- > first;) {
                    word = word * 2 + ((holding[row[b]] >> relation) & 1);
                }
                matrix_row(relations[relation], a)[first / 64] = word;
            }
        }
        make_symmetric(relations[relation], count);
    }
}

static void read_layers(Arena *arena, ShapeInputs *inputs, size_t kinships) {
    const Model *model = inputs->solution->model;
    uint32_t *like = NEW_ARRAY(arena, uint32_t, model->layer_count);
    for (size_t id = 0; id < model->layer_count; id++) {
        like[id] = model->layers[id].flags;
    }
    for (Kinship kinship = 0; kinship < kinships; kinship++) {
        read_relations(arena, inputs->solution, kinship, inputs->relations[kinship]);
        inputs->layer_like = find_like_rows(arena, inputs->relations[kinship], RELATION_COUNT, like,
                                            model->layer_count);
    }
}

static BitMatrix find_team_mates(Arena *arena, const Model *model) {
    BitMatrix mates = matrix_new(arena, model->group_count, model->group_count);
    for (size_t id = 1; id < model->group_count; id++) {
        if (model->groups[id].team != 0) {
            bits_add(matrix_row(mates, model->groups[id].team), id);
        }
    }
    for (size_t id = 1; id < model->group_count; id++) {
        if (!is_team(model, id)) {
            bits_copy(matrix_row(mates, id), matrix_row(mates, model->groups[id].team),
                      mates.words);
        }
    }
    return mates;
}

static void read_groups(Arena *arena, ShapeInputs *inputs, bool apart) {
    const Model *model = inputs->solution->model;
    size_t count = model->group_count;
    inputs->ignored = matrix_new(arena, count, count);
    Word *in_use = bits_new(arena, words_for(count));
    for (size_t id = 1; id < model->shape_count; id++) {
        bits_add(in_use, model->shapes[id].group);
    }
    FOR_EACH_BIT (a, in_use, words_for(count)) {
        for (size_t b = 1; b <= a; b++) {
            Word ignored = model->groups[group_mrca(inputs->solution, a, b, apart)].ignore;
            matrix_row(inputs->ignored, a)[b / 64] |= ignored << (b % 64);
        }
        bits_intersect(matrix_row(inputs->ignored, a), in_use, words_for(count));
    }
    make_symmetric(inputs->ignored, count);
    uint32_t *like = NEW_ARRAY(arena, uint32_t, count);
    for (size_t id = 0; inputs->team_mates.cells && id < count; id++) {
        like[id] = model->groups[id].team;
    }
    inputs->group_like = find_like_rows(arena, &inputs->ignored, 1, like, count);
}

static void compare_layers(ShapeDiff *shapes) {
    const Diff *diff = shapes->diff;
    const Roster *layers = &diff->layers.after;
    ShapeInputs *before = &shapes->versions[BEFORE];
    ShapeInputs *after = &shapes->versions[AFTER];
    read_layers(diff->arena, before, shapes->kinships);
    read_layers(diff->arena, after, shapes->kinships);
    Reordering order = reordering_new(diff->arena, layers->partners, layers->count);
    BitMatrix changed = matrix_new(diff->arena, layers->count, layers->count);
    for (size_t kinship = 0; kinship < shapes->kinships; kinship++) {
        for (size_t i = 0; i < RELATION_COUNT; i++) {
            add_differences(diff->arena, &order, before->relations[kinship][i],
                            after->relations[kinship][i], changed);
        }
    }
    shapes->layers = ends_of_pairs(diff->arena, changed, layers->count);
    FOR_EACH_BIT (id, order.kept, order.words) {
        if (diff->before->model->layers[layers->partners[id]].flags !=
            diff->after->model->layers[id].flags) {
            bits_add(shapes->layers, id);
        }
    }
}

static void compare_groups(ShapeDiff *shapes) {
    const Diff *diff = shapes->diff;
    const Roster *groups = &diff->groups.after;
    Reordering order = reordering_new(diff->arena, groups->partners, groups->count);
    BitMatrix changed = matrix_new(diff->arena, groups->count, groups->count);
    add_differences(diff->arena, &order, shapes->versions[BEFORE].ignored,
                    shapes->versions[AFTER].ignored, changed);
    shapes->groups = ends_of_pairs(diff->arena, changed, groups->count);
    FOR_EACH_BIT (id, order.kept, order.words) {
        size_t old_team = diff->before->model->groups[groups->partners[id]].team;
        if (shapes->kinships > 1 &&
            !is_same(&diff->groups, old_team, diff->after->model->groups[id].team)) {
            bits_add(shapes->groups, id);
        }
    }
}

ShapeDiff start_shape_diff(Diff *diff) {
    bool has_teams = diff->before->depends_on_teams || diff->after->depends_on_teams;
    ShapeDiff shapes = {.diff = diff,
                        .kinships = has_teams ? SHAPE_KINSHIPS : 1,
                        .versions = {{.solution = diff->before}, {.solution = diff->after}}};
    for (size_t version = 0; version < VERSIONS; version++) {
        ShapeInputs *inputs = &shapes.versions[version];
        if (has_teams) {
            inputs->team_mates = find_team_mates(diff->arena, inputs->solution->model);
        }
        read_groups(diff->arena, inputs, false);
    }
    compare_layers(&shapes);
    compare_groups(&shapes);
    return shapes;
}

static bool has_local_groups(const Model *model) {
    bool found = false;
    for (size_t id = 1; id < model->group_count; id++) {
        found = found || model->groups[id].prefab != 0;
    }
    return found;
}

void move_shapes_apart(ShapeDiff *shapes) {
    const Diff *diff = shapes->diff;
    shapes->apart = true;
    if (has_local_groups(diff->before->model) || has_local_groups(diff->after->model)) {
        read_groups(diff->arena, &shapes->versions[BEFORE], true);
        read_groups(diff->arena, &shapes->versions[AFTER], true);
        compare_groups(shapes);
    }
}

/* A shape's full name holds those of its prefab and its body, so these match as their shapes do. */
const Word *affected_bodies(const ShapeDiff *shapes, size_t prefab) {
    const Diff *diff = shapes->diff;
    const Model *old_model = diff->before->model;
    const Prefab *parts = &diff->after->model->prefabs[prefab];
    size_t count = range_size(parts->bodies);
    uint32_t *partners = NEW_ARRAY(diff->arena, uint32_t, count);
    memset(partners, 0xff, count * sizeof *partners);
    BitMatrix old_joints = {0};
    for (size_t id = parts->shapes.first; id < parts->shapes.end; id++) {
        if (diff->shapes.after.partners[id] != NOT_FOUND) {
            const Shape *old = &old_model->shapes[diff->shapes.after.partners[id]];
            partners[diff->after->model->shapes[id].body - parts->bodies.first] =
                old->body - old_model->prefabs[old->prefab].bodies.first;
            old_joints = diff->before->joints[old->prefab];
        }
    }
    if (!old_joints.cells && !diff->after->joints[prefab].cells) {
        return bits_new(diff->arena, words_for(count));
    }
    Reordering order = reordering_new(diff->arena, partners, count);
    BitMatrix changed = matrix_new(diff->arena, count, count);
    add_differences(diff->arena, &order, old_joints, diff->after->joints[prefab], changed);
    return ends_of_pairs(diff->arena, changed, count);
}

Effect effect_on_shape(const ShapeDiff *shapes, size_t shape) {
    const Diff *diff = shapes->diff;
    const Shape *before = &diff->before->model->shapes[diff->shapes.after.partners[shape]];
    const Shape *after = &diff->after->model->shapes[shape];
    if (bits_has(shapes->layers, after->layer)) {
        return AFFECTED_BY_LAYER;
    }
    bool is_unchanged = before->flags == after->flags &&
                        is_same(&diff->layers, before->layer, after->layer) &&
                        is_same(&diff->groups, before->group, after->group);
    return is_unchanged && !bits_has(shapes->groups, after->group) ? UNAFFECTED
                                                                   : AFFECTED_OTHERWISE;
}
