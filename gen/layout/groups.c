/* The tables of groups: their teams, their MRCAs across instances, and a block for each prefab. */
#include "layout/planning.h"

/* Up to here the MRCAs are indexed by the groups' own numbers, which saves two loads. */
enum { MAX_DIRECT_GROUPS = 96 };

/* Across instances only shared ancestors count, so groups that have the same ones are a class. A
 * group that is in `leaves` does not count as its own ancestor. */
static Classes classify_groups(Arena *arena, const Solution *solution, const Word *leaves) {
    const Model *model = solution->model;
    size_t words = solution->ancestors.words;
    Classifier classifier = classifier_new(arena, model->group_count);
    BitMatrix keys = matrix_new(arena, model->group_count, model->group_count);
    for (size_t id = 0; id < model->group_count; id++) {
        Word *key = matrix_row(keys, id);
        Range local = model->prefabs[model->groups[id].prefab].groups;
        bits_copy(key, matrix_row(solution->ancestors, id), words);
        bits_set_range(key, local.first, local.end, false);
        if (leaves && bits_has(leaves, id)) {
            bits_remove(key, id);
        }
        classify(&classifier, 0, (Text){(const char *)key, words * sizeof *key});
    }
    return classifier.classes;
}

static bool fits_square(size_t side) {
    return side * side <= MAX_SQUARE_CELLS;
}

/* A group with nothing below it, as most teams are, is a common ancestor only of itself with
 * itself. With that case in a table of its own, all such groups with the same parents are one
 * class. */
static void merge_leaves(Arena *arena, Tables *tables, unsigned width) {
    const Model *model = tables->solution->model;
    Word *leaves = bits_new(arena, words_for(model->group_count));
    bits_add_range(leaves, 1, model->group_count);
    for (size_t id = 1; id < model->group_count; id++) {
        for (size_t i = 0; i < model->groups[id].parent_count; i++) {
            bits_remove(leaves, model->groups[id].parents[i]);
        }
    }
    Classes merged = classify_groups(arena, tables->solution, leaves);
    if (fits_square(merged.count)) {
        tables->mrca_classes = merged;
        tables->tables[OWN_MRCAS] = (Table){model->numbers[KIND_GROUP].count, width, 0, NULL};
    }
}

static void plan_shared_mrcas(Arena *arena, Tables *tables) {
    size_t numbers = tables->solution->model->numbers[KIND_GROUP].count;
    unsigned width = width_below(numbers);
    size_t side = numbers;
    tables->mrca_classes = tables->groups = classify_groups(arena, tables->solution, NULL);
    if (numbers > MAX_DIRECT_GROUPS) {
        if (!fits_square(tables->groups.count)) {
            merge_leaves(arena, tables, width);
        }
        side = tables->mrca_classes.count;
        tables->tables[GROUP_CLASSES] = (Table){numbers, width_below(side), 0, NULL};
    } else if (tables->solution->depends_on_teams) {
        tables->tables[GROUP_KINSHIPS] = (Table){side * side, 1, side, NULL};
    }
    tables->square_mrcas = fits_square(side);
    tables->tables[SHARED_MRCAS] = tables->square_mrcas
                                       ? (Table){side * side, width, side, NULL}
                                       : (Table){triangle_cells(side), width, 0, NULL};
}

void plan_groups(Arena *arena, Tables *tables) {
    const Model *model = tables->solution->model;
    size_t numbers = model->numbers[KIND_GROUP].count;
    plan_shared_mrcas(arena, tables);
    tables->group_slots = NEW_ARRAY(arena, layerc_impl_slot, model->group_count);
    size_t cells = 1; /* cell 0 is "none", and is the whole block of the shared groups */
    for (size_t prefab = 1; prefab < model->prefab_count; prefab++) {
        Range own = model->prefabs[prefab].groups;
        for (uint32_t id = own.first; id < own.end; id++) {
            tables->group_slots[id] = (layerc_impl_slot){
                (uint32_t)cells, (uint16_t)(id - own.first), (uint16_t)own.first};
        }
        cells += triangle_cells(range_size(own));
    }
    tables->tables[LOCAL_MRCAS] = (Table){cells > 1 ? cells : 0, width_below(numbers), 0, NULL};
    tables->tables[GROUP_TEAMS] =
        (Table){model->team_count > 0 ? numbers : 0, width_below(numbers), 0, NULL};
}

/* A row stands for one group and a column for another, so that a class of leaves meets itself. */
static void fill_shared_mrcas(Tables *tables, const uint32_t *rows, const uint32_t *columns,
                              size_t side) {
    const Model *model = tables->solution->model;
    size_t cell = 0;
    for (size_t a = 0; a < side; a++) {
        for (size_t b = 0; b < (tables->square_mrcas ? side : a + 1); b++, cell++) {
            set_cell(&tables->tables[SHARED_MRCAS], cell,
                     group_number(model, group_mrca(tables->solution, rows[a], columns[b], true)));
            if (has_table(tables, GROUP_KINSHIPS)) {
                set_cell(&tables->tables[GROUP_KINSHIPS], cell,
                         group_kinship(model, rows[a], columns[b]));
            }
        }
    }
}

static void set_if_planned(Tables *tables, TableId id, size_t index, uint32_t value) {
    if (has_table(tables, id)) {
        set_cell(&tables->tables[id], index, value);
    }
}

void fill_groups(Arena *arena, Tables *tables) {
    const Solution *solution = tables->solution;
    const Model *model = solution->model;
    const Classes *classes = &tables->mrca_classes;
    const layerc_impl_slot *slots = tables->group_slots;
    uint32_t *last_members = NEW_ARRAY(arena, uint32_t, classes->count);
    for (uint32_t a = 0; a < model->group_count; a++) {
        uint32_t number = group_number(model, a);
        last_members[classes->of[a]] = a;
        set_if_planned(tables, GROUP_CLASSES, number, classes->of[a]);
        set_if_planned(tables, GROUP_TEAMS, number, group_number(model, model->groups[a].team));
        set_if_planned(tables, OWN_MRCAS, number,
                       group_number(model, group_mrca(solution, a, a, true)));
        Range own = model->prefabs[model->groups[a].prefab].groups;
        for (size_t b = own.first; b < own.end && b <= a; b++) {
            set_cell(&tables->tables[LOCAL_MRCAS],
                     layerc_impl_triangle_cell(&slots[a], 1, &slots[b], 1),
                     group_number(model, group_mrca(solution, a, b, false)));
        }
    }
    const Numbering *numbers = &model->numbers[KIND_GROUP];
    if (has_table(tables, GROUP_CLASSES)) {
        fill_shared_mrcas(tables, classes->sample, last_members, classes->count);
    } else {
        fill_shared_mrcas(tables, numbers->indexes, numbers->indexes, numbers->count);
    }
}
