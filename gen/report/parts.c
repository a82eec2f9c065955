/* Writes each shape, body and prefab, and for each pair of joined bodies the joints between them.
 */
#include "report/parts.h"

#include "explain/advice.h"
#include "explain/reasons.h"
#include "report/records.h"

/* The passages for two bodies that ignore each other. */
typedef struct {
    uint32_t reasons, edits;
} Barrier;

typedef struct {
    LIST(Barrier) all; /* number 0 is none */
    Map numbers;       /* by JointMatches */
    uint32_t *row;
} Barriers;

static void write_shape(JsonWriter *record, Pools *pools, void *context, size_t id) {
    const Shape *shape = &pools->model->shapes[id];
    (void)context;
    if (id == 0) {
        return;
    }
    record_entity(record, &shape->entity);
    record_number(record, "layer", shape->layer);
    record_number(record, "group", shape->group);
    record_number(record, "adds", shape->flags);
    record_number(record, "prefab", shape->prefab);
    record_number(record, "body", shape->body);
    tell_shape_layer(&pools->steps, id);
    record_passage(record, "onLayer", pools);
    if (pools->model->group_count > 1) {
        tell_membership(&pools->steps, id);
        record_passage(record, "inGroup", pools);
        tell_team(&pools->steps, id);
        record_passage(record, "inTeam", pools);
    }
}

static uint32_t keep_barrier(Pools *pools, Barriers *barriers, JointMatches joints) {
    Text key = {(const char *)&joints, sizeof joints};
    uint32_t number = map_find(&barriers->numbers, 0, key);
    if (number != NOT_FOUND) {
        return number;
    }
    tell_joint(&pools->steps, joints);
    Barrier barrier = {.reasons = keep_passage(pools)};
    advise_removing_joints(&pools->steps, joints);
    barrier.edits = keep_passage(pools);
    LIST_ADD(pools->arena, barriers->all, barrier);
    key.bytes = arena_copy_text(pools->arena, key.bytes, key.length);
    return map_intern(&barriers->numbers, 0, key, (uint32_t)barriers->all.count - 1);
}

/* Each joined pair of bodies reads the names in all the prefab's joints. */
static uint64_t work_of_joints(const Solution *solution, uint32_t prefab) {
    const Model *model = solution->model;
    BitMatrix joined = solution->joints[prefab];
    if (!joined.cells) {
        return 0;
    }
    Range joints = joints_of_prefab(model, prefab);
    uint64_t names = pairing_mentions(model->joints[joints.end - 1].pairs).end -
                     pairing_mentions(model->joints[joints.first].pairs).first;
    return names *
           bits_count(joined.cells, joined.words * range_size(model->prefabs[prefab].bodies));
}

static uint32_t keep_joints(Pools *pools, Barriers *barriers, uint32_t body, uint32_t prefab) {
    const Model *model = pools->model;
    Range bodies = model->prefabs[prefab].bodies;
    BitMatrix joined = pools->solution->joints[prefab];
    Range joints = joints_of_prefab(model, prefab);
    memset(barriers->row, 0, range_size(bodies) * sizeof *barriers->row);
    FOR_EACH_BIT (other, matrix_row(joined, body - bodies.first), joined.words) {
        if (bodies.first + other != body) {
            JointMatches matches = find_joints(model, joints, body, bodies.first + (uint32_t)other);
            barriers->row[other] = keep_barrier(pools, barriers, matches);
        }
    }
    return keep_row(pools, barriers->row, range_size(bodies));
}

static void write_body(JsonWriter *record, Pools *pools, void *barriers, size_t id) {
    const Model *model = pools->model;
    const Part *part = &model->parts[model->bodies[id]];
    record_text(record, "name", part_name(pools->arena, model, model->bodies[id]));
    if (range_size(part->shapes) > 1) {
        tell_same_body(&pools->steps, (uint32_t)id);
        record_passage(record, "shared", pools);
    }
    if (pools->solution->joints[part->prefab].cells) {
        record_number(record, "joints", keep_joints(pools, barriers, (uint32_t)id, part->prefab));
    }
}

static void write_barrier(JsonWriter *record, Pools *pools, void *context, size_t id) {
    const Barriers *barriers = context;
    (void)pools;
    record_number(record, "reasons", barriers->all.items[id].reasons);
    record_number(record, "edits", barriers->all.items[id].edits);
}

static void write_prefab(JsonWriter *record, Pools *pools, void *context, size_t id) {
    const Model *model = pools->model;
    const Prefab *prefab = &model->prefabs[id];
    (void)context;
    if (id == 0) {
        return;
    }
    record_number(record, "firstPart", prefab->part);
    record_number(record, "endPart", model->parts[prefab->part].end);
    record_number(record, "firstBody", prefab->bodies.first);
    Range joints = joints_of_prefab(model, (uint32_t)id);
    for (uint32_t i = joints.first; i < joints.end; i++) {
        add_step(&pools->steps, model->joints[i].pairs.at, "joint");
    }
    record_passage(record, "joints", pools);
    if (range_size(prefab->bodies) > 1) {
        advise_joining_bodies(&pools->steps, (uint32_t)id);
        record_passage(record, "joining", pools);
    }
}

static void write_part(JsonWriter *record, Pools *pools, void *context, size_t id) {
    const Part *part = &pools->model->parts[id];
    (void)context;
    record_text(record, "kind", part_word(part->kind));
    record_entity(record, &part->entity);
    if (part->group_at.start != 0) {
        json_text(record, "group", span_text(pools->model->sources, part->group_at));
    }
    record_number(record, "up", part->parent == NO_PART ? 0 : id - part->parent);
    record_number(record, "shape", part->kind == PART_SHAPE ? part->shapes.first : 0);
}

void put_report_parts(JsonWriter *root, Pools *pools) {
    const Model *model = pools->model;
    Barriers barriers = {.numbers = {.arena = pools->arena},
                         .row = NEW_ARRAY(pools->arena, uint32_t, model->body_count)};
    LIST_ADD(pools->arena, barriers.all, (Barrier){0, 0});
    expect_growth(pools, "the shapes, and the lines that declare them");
    put_records(root, "shapes", model->shape_count, write_shape, pools, NULL);
    put_records(root, "parts", model->part_count, write_part, pools, NULL);
    put_records(root, "prefabs", model->prefab_count, write_prefab, pools, NULL);
    expect_growth(pools, "the joined pairs of bodies in a prefab, times its 'ignore' lines");
    for (uint32_t prefab = 1; prefab < model->prefab_count; prefab++) {
        pools->work += work_of_joints(pools->solution, prefab);
    }
    put_records(root, "bodies", model->body_count, write_body, pools, &barriers);
    put_records(root, "barriers", barriers.all.count, write_barrier, pools, &barriers);
    advise_parting_shapes(&pools->steps);
    record_passage(root, "parting", pools);
}
