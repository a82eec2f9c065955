/* Writes each group with its parents and, if it has shapes, its MRCA with every other such group
 * and the path up to each. */
#include "report/groups.h"

#include "explain/advice.h"
#include "explain/reasons.h"
#include "report/records.h"

/* Deep groups have a path for each pair of them. Past this many short paths, or fewer long ones,
 * the page goes without. */
enum { MAX_PATHS = 50000, LINKS_IN_A_SHORT_PATH = 64 };

typedef struct {
    Word *in_use; /* by a shape */
    Word *mrcas;  /* of the current group with those */
    uint32_t *row;
    size_t paths_told;
} Ancestries;

static uint32_t keep_mrcas(Pools *pools, Ancestries *all, size_t id, bool apart) {
    for (size_t other = 0; other < pools->model->group_count; other++) {
        bool matters = bits_has(all->in_use, other);
        all->row[other] = matters ? group_mrca(pools->solution, id, other, apart) : 0;
        bits_add(all->mrcas, all->row[other]);
    }
    return keep_row(pools, all->row, pools->model->group_count);
}

static void put_ancestry(JsonWriter *record, Pools *pools, Ancestries *all, size_t id) {
    size_t words = words_for(pools->model->group_count);
    bits_clear(all->mrcas, words);
    record_number(record, "together", keep_mrcas(pools, all, id, false));
    record_number(record, "apart", keep_mrcas(pools, all, id, true));
    if (all->paths_told > MAX_PATHS) {
        return;
    }
    JsonWriter paths = json_object(record, "paths", JSON_COMPACT);
    FOR_EACH_BIT (mrca, all->mrcas, words) {
        if (mrca != 0 && mrca != id) {
            all->paths_told += 1 + tell_path(&pools->steps, id, mrca) / LINKS_IN_A_SHORT_PATH;
            record_passage(&paths, arena_format(pools->arena, "%zu", mrca), pools);
        }
    }
    json_end(&paths);
}

static void put_indexes(JsonWriter *json, const char *key, const uint16_t *groups, size_t count) {
    JsonWriter indexes = json_array(json, key, JSON_COMPACT);
    for (size_t i = 0; i < count; i++) {
        json_number(&indexes, NULL, groups[i]);
    }
    json_end(&indexes);
}

static void write_group(JsonWriter *record, Pools *pools, void *context, size_t id) {
    Ancestries *all = context;
    const Group *group = &pools->model->groups[id];
    record_entity(record, &group->entity);
    put_indexes(record, "parents", group->parents, group->parent_count);
    record_number(record, "team", group->team);
    tell_ancestor(&pools->steps, id);
    record_passage(record, "asAncestor", pools);
    if (group->ignore) {
        advise_leaving_group(&pools->steps, id);
        record_passage(record, "ignore", pools);
        record_number(record, "regroups", advice_moves_shape(pools->solution, id));
    }
    if (group->prefab != 0) {
        tell_local_group(&pools->steps, id);
        record_passage(record, "local", pools);
    }
    if (id != 0 && bits_has(all->in_use, id)) {
        put_ancestry(record, pools, all, id);
    }
}

void put_report_groups(JsonWriter *root, Pools *pools) {
    const Model *model = pools->model;
    Ancestries all = {.in_use = bits_new(pools->arena, words_for(model->group_count)),
                      .mrcas = bits_new(pools->arena, words_for(model->group_count)),
                      .row = NEW_ARRAY(pools->arena, uint32_t, model->group_count)};
    for (size_t id = 1; id < model->shape_count; id++) {
        bits_add(all.in_use, model->shapes[id].group);
    }
    expect_growth(pools, "the square of the groups that have shapes");
    put_records(root, "groups", model->group_count, write_group, pools, &all);
    put_indexes(root, "parentsFirst", model->parents_first + 1, model->group_count - 1);
    add_step(&pools->steps, NOWHERE,
             "this page has no room for the path up: 'layerc explain' shows it");
    record_passage(root, "noPath", pools);
}
