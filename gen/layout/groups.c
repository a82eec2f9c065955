/* The MRCA tables: one over classes of groups for two instances, and a block for each prefab. */
#include "layout/planning.h"

/* Across instances only shared ancestors count, so groups that have the same ones are a class. */
static Classes classify_groups(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    size_t words = solution->ancestors.words;
    Classifier classifier = classifier_new(arena, model->group_count);
    BitMatrix keys = matrix_new(arena, model->group_count, model->group_count);
    for (size_t id = 0; id < model->group_count; id++) {
        Word *key = matrix_row(keys, id);
        Range local = model->prefabs[model->groups[id].prefab].groups;
        bits_copy(key, matrix_row(solution->ancestors, id), words);
        bits_set_range(key, local.first, local.end, false);
        classify(&classifier, 0, (Text){(const char *)key, words * sizeof *key});
    }
    return classifier.classes;
}

void plan_groups(Arena *arena, Tables *tables) {
    const Model *model = tables->solution->model;
    tables->groups = classify_groups(arena, tables->solution);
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
    unsigned width = width_below(model->group_count);
    size_t classes = tables->groups.count;
    tables->tables[GROUP_CLASSES] = (Table){model->group_count, width_below(classes), 0, NULL};
    tables->square_mrcas = classes * classes <= MAX_SQUARE_CELLS;
    tables->tables[SHARED_MRCAS] = tables->square_mrcas
                                       ? (Table){classes * classes, width, classes, NULL}
                                       : (Table){triangle_cells(classes), width, 0, NULL};
    tables->tables[LOCAL_MRCAS] = (Table){cells, width, 0, NULL};
}

static void fill_shared_mrcas(Tables *tables) {
    const Classes *classes = &tables->groups;
    size_t cell = 0;
    for (size_t a = 0; a < classes->count; a++) {
        size_t end = tables->square_mrcas ? classes->count : a + 1;
        for (size_t b = 0; b < end; b++) {
            set_cell(&tables->tables[SHARED_MRCAS], cell++,
                     group_mrca(tables->solution, classes->sample[a], classes->sample[b], true));
        }
    }
}

void fill_groups(Tables *tables) {
    const Solution *solution = tables->solution;
    const Model *model = solution->model;
    fill_shared_mrcas(tables);
    const layerc_impl_slot *slots = tables->group_slots;
    for (size_t a = 0; a < model->group_count; a++) {
        set_cell(&tables->tables[GROUP_CLASSES], a, tables->groups.of[a]);
        Range own = model->prefabs[model->groups[a].prefab].groups;
        for (size_t b = own.first; b < own.end && b <= a; b++) {
            set_cell(&tables->tables[LOCAL_MRCAS],
                     layerc_impl_triangle_cell(&slots[a], 1, &slots[b], 1),
                     group_mrca(solution, a, b, false));
        }
    }
}
