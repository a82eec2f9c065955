/* Shapes, bodies, compounds and prefabs: the runs of indexes that each holds, and what a shape
 * inherits from the parts around it. */
#include "model/builder.h"

#include "base/limits.h"

/* A top-level shape is a body too. A body without shapes gets no number, as no pair has it. */
static bool is_numbered_body(const Model *model, uint32_t index) {
    const Part *part = &model->parts[index];
    return part->kind == PART_SHAPE ? part->parent == NO_PART
                                    : part->kind == PART_BODY && part->end > index + 1;
}

/* Gives each part the first of its indexes. One more part, after the last, holds the totals. */
static void count_parts(const Model *model) {
    Part next = {.shapes = {1, 1}};
    for (uint32_t i = 0; i < model->part_count; i++) {
        Part *part = &model->parts[i];
        next.prefab += part->parent == NO_PART;
        part->prefab = next.prefab;
        part->shapes = next.shapes;
        part->bodies = next.bodies;
        next.shapes.first += part->kind == PART_SHAPE;
        next.bodies.first += is_numbered_body(model, i);
    }
    model->parts[model->part_count] = next;
}

void number_parts(const Builder *builder) {
    Model *model = builder->model;
    count_parts(model);
    const Part *totals = &model->parts[model->part_count];
    model->body_count = totals->bodies.first;
    model->prefab_count = totals->prefab + 1;
    model->bodies = NEW_ARRAY(builder->arena, uint32_t, model->body_count);
    model->prefabs = NEW_ARRAY(builder->arena, Prefab, model->prefab_count);
    for (uint32_t i = 0; i < model->part_count; i++) {
        Part *part = &model->parts[i];
        part->shapes.end = model->parts[part->end].shapes.first;
        part->bodies.end = model->parts[part->end].bodies.first;
        if (is_numbered_body(model, i)) {
            model->bodies[part->bodies.first] = i;
        }
        if (part->parent == NO_PART) {
            model->prefabs[part->prefab] = (Prefab){i, part->shapes, part->bodies, {0, 0}};
        }
    }
}

/* What a part takes from those around it. */
typedef struct {
    uint32_t group_giver;
    uint16_t group;
    uint16_t name_length; /* at most one past the limit */
} Inherited;

static Inherited inherit(const Builder *builder, uint32_t index, Inherited from) {
    const Part *part = &builder->model->parts[index];
    if (part->group_at.start != 0) {
        from.group = resolve_group(builder, part->group_at, part->prefab);
        from.group_giver = index;
    }
    if (from.name_length > MAX_FULL_NAME_BYTES) {
        return from;
    }
    size_t length = from.name_length + (size_t)(from.name_length > 0) + part->entity.at.length;
    if (length > MAX_FULL_NAME_BYTES) {
        report_error(builder->job, "limit", part->entity.at,
                     "the full name of this %s is %zu bytes long, past the limit of %d",
                     part_word(part->kind), length, MAX_FULL_NAME_BYTES);
    }
    from.name_length = (uint16_t)length;
    return from;
}

static void finish_shape(const Builder *builder, uint32_t index, Inherited inherited) {
    Model *model = builder->model;
    const Part *part = &model->parts[index];
    Shape *shape = &model->shapes[part->shapes.first];
    if (part->parent != NO_PART && inherited.name_length <= MAX_FULL_NAME_BYTES) {
        shape->entity.name = part_name(builder->arena, model, index);
    }
    shape->group = inherited.group;
    shape->prefab = part->prefab;
    shape->body = model->parts[part->parent == NO_PART ? index : part->parent].bodies.first;
    shape->part = index;
    shape->group_giver = inherited.group_giver;
    uint32_t layer = resolve_layer(builder, model->shape_layers[part->shapes.first]);
    if (layer != NOT_FOUND) {
        shape->layer = (uint16_t)layer;
        model->layers[layer].shape_flags |= shape->flags;
    }
}

/* Generated code has a record for every number up to the highest. */
static void warn_of_high_pin(const Builder *builder) {
    enum { LEAST_NUMBERS = 4096, LEAST_RATIO = 4 };
    const Numbering *numbering = &builder->model->numbers[KIND_SHAPE];
    size_t highest = numbering->count - 1;
    size_t count = builder->applicants[KIND_SHAPE].count;
    if (highest <= LEAST_NUMBERS || highest < LEAST_RATIO * count || builder->kept) {
        return;
    }
    Span pin = builder->applicants[KIND_SHAPE].items[numbering->indexes[highest] - 1].pin.at;
    if (pin.start != 0) {
        report_strict_warning(builder->job, "high-pin", pin,
                              "this number gives the tables %zu rows, for only %zu shape%s",
                              highest, count, count == 1 ? "" : "s");
        report_advice(builder->job, "pin shapes at %d or below", LEAST_NUMBERS);
    }
}

void build_shapes(Builder *builder) {
    const Model *model = builder->model;
    Inherited *all = NEW_ARRAY(builder->arena, Inherited, model->part_count);
    for (uint32_t i = 0; i < model->part_count; i++) {
        uint32_t parent = model->parts[i].parent;
        all[i] = inherit(builder, i, parent == NO_PART ? (Inherited){NO_PART, 0, 0} : all[parent]);
        if (model->parts[i].kind == PART_SHAPE) {
            finish_shape(builder, i, all[i]);
        }
    }
    give_numbers(builder, KIND_SHAPE);
    list_numbers(builder, KIND_SHAPE);
    warn_of_high_pin(builder);
}
