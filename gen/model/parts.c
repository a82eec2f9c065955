/* Shapes, bodies, compounds and prefabs. */
#include "model/builder.h"

#include "base/limits.h"

static size_t full_name_length(const Syntax *syntax, uint32_t part) {
    size_t length = 0;
    for (; part != NO_PART; part = syntax->parts.items[part].parent) {
        length += syntax->parts.items[part].head.name.length + 1;
    }
    return length - 1;
}

const char *part_name(Arena *arena, const Model *model, uint32_t part) {
    size_t end = full_name_length(model->syntax, part);
    char *name = NEW_ARRAY(arena, char, end + 1);
    for (; part != NO_PART; part = model->syntax->parts.items[part].parent) {
        Text step = span_text(model->sources, model->syntax->parts.items[part].head.name);
        end -= step.length;
        memcpy(name + end, step.bytes, step.length);
        if (end > 0) {
            name[--end] = '.';
        }
    }
    return name;
}

/* A top-level shape is a body too. A body without shapes gets no number, as no pair has it. */
static bool is_numbered_body(const Syntax *syntax, uint32_t index) {
    const PartSyntax *part = &syntax->parts.items[index];
    return part->kind == PART_SHAPE ? part->parent == NO_PART
                                    : part->kind == PART_BODY && part->end > index + 1;
}

/* Gives each part the first of its numbers. One more part, after the last, holds the totals. */
static void count_parts(const Builder *builder) {
    const Syntax *syntax = builder->syntax;
    Part next = {.shapes = {1, 1}};
    for (uint32_t i = 0; i < syntax->parts.count; i++) {
        next.prefab += syntax->parts.items[i].parent == NO_PART;
        builder->model->parts[i] = next;
        next.shapes.first += syntax->parts.items[i].kind == PART_SHAPE;
        next.bodies.first += is_numbered_body(syntax, i);
    }
    builder->model->parts[syntax->parts.count] = next;
}

void number_parts(Builder *builder) {
    const Syntax *syntax = builder->syntax;
    Model *model = builder->model;
    model->parts = NEW_ARRAY(builder->arena, Part, syntax->parts.count + 1);
    count_parts(builder);
    Part totals = model->parts[syntax->parts.count];
    model->shape_count = totals.shapes.first;
    model->body_count = totals.bodies.first;
    model->prefab_count = totals.prefab + 1;
    model->bodies = NEW_ARRAY(builder->arena, uint32_t, model->body_count);
    model->prefabs = NEW_ARRAY(builder->arena, Prefab, model->prefab_count);
    for (uint32_t i = 0; i < syntax->parts.count; i++) {
        Part *part = &model->parts[i];
        const Part *after = &model->parts[syntax->parts.items[i].end];
        part->shapes.end = after->shapes.first;
        part->bodies.end = after->bodies.first;
        if (is_numbered_body(syntax, i)) {
            model->bodies[part->bodies.first] = i;
        }
        if (syntax->parts.items[i].parent == NO_PART) {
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
    const PartSyntax *part = &builder->syntax->parts.items[index];
    if (part->group.start != 0) {
        from.group = resolve_group(builder, part->group, builder->model->parts[index].prefab);
        from.group_giver = index;
    }
    if (from.name_length > MAX_FULL_NAME_BYTES) {
        return from;
    }
    size_t length = from.name_length + (size_t)(from.name_length > 0) + part->head.name.length;
    if (length > MAX_FULL_NAME_BYTES) {
        report_error(builder->job, "limit", part->head.name,
                     "the full name of this %s is %zu bytes long, past the limit of %d",
                     part_word(part->kind), length, MAX_FULL_NAME_BYTES);
    }
    from.name_length = (uint16_t)length;
    return from;
}

static void add_shape(const Builder *builder, uint32_t index, Inherited inherited) {
    Model *model = builder->model;
    const PartSyntax *syntax = &builder->syntax->parts.items[index];
    const Part *part = &model->parts[index];
    bool name_fits = inherited.name_length <= MAX_FULL_NAME_BYTES;
    const char *name = name_fits ? part_name(builder->arena, model, index) : "";
    Shape *shape = &model->shapes[part->shapes.first];
    *shape = (Shape){
        .entity = make_entity(builder, syntax->head, name),
        .group = inherited.group,
        .flags = syntax->flags,
        .prefab = part->prefab,
        .body = model->parts[syntax->parent == NO_PART ? index : syntax->parent].bodies.first,
        .part = index,
        .group_giver = inherited.group_giver,
    };
    uint32_t layer = resolve_layer(builder, syntax->layer);
    if (layer != NOT_FOUND) {
        shape->layer = (uint16_t)layer;
        model->layers[layer].shape_flags |= shape->flags;
    }
}

void build_shapes(Builder *builder) {
    const Syntax *syntax = builder->syntax;
    Model *model = builder->model;
    model->shapes = NEW_ARRAY(builder->arena, Shape, model->shape_count);
    model->shapes[0] = (Shape){.entity.name = "", .part = NO_PART, .group_giver = NO_PART};
    Inherited *all = NEW_ARRAY(builder->arena, Inherited, syntax->parts.count);
    for (uint32_t i = 0; i < syntax->parts.count; i++) {
        uint32_t parent = syntax->parts.items[i].parent;
        all[i] = inherit(builder, i, parent == NO_PART ? (Inherited){NO_PART, 0, 0} : all[parent]);
        if (syntax->parts.items[i].kind == PART_SHAPE) {
            add_shape(builder, i, all[i]);
        }
    }
}
