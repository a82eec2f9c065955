#include "emit/json/json.h"

#include "base/escape.h"

/* Fields may be added under one number, but none may go or change its meaning. */
enum { JSON_FORMAT = 1 };

typedef void RecordWriter(Buffer *out, const Solution *solution, size_t id);

static void add_key(Buffer *out, const char *key) {
    buffer_format(out, ", \"%s\": ", key);
}

static void add_text_field(Buffer *out, const char *key, const char *text) {
    add_key(out, key);
    if (text) {
        add_json_string(out, text_of(text));
    } else {
        buffer_add(out, "null");
    }
}

static void add_bool_field(Buffer *out, const char *key, bool value) {
    add_key(out, key);
    buffer_add(out, value ? "true" : "false");
}

static void add_number_field(Buffer *out, const char *key, size_t value) {
    add_key(out, key);
    buffer_add_number(out, value);
}

static void open_list(Buffer *out, const char *key) {
    add_key(out, key);
    buffer_add_char(out, '[');
}

static void add_list_item(Buffer *out, size_t value) {
    buffer_add(out, out->bytes[out->length - 1] == '[' ? "" : ",");
    buffer_add_number(out, value);
}

static void add_members_field(Buffer *out, const char *key, const Word *set, size_t words,
                              size_t base) {
    open_list(out, key);
    FOR_EACH_BIT (member, set, words) {
        add_list_item(out, base + member);
    }
    buffer_add_char(out, ']');
}

static void add_entity(Buffer *out, const Entity *entity) {
    add_text_field(out, "name", entity->name);
    add_text_field(out, "label", entity->label);
    add_text_field(out, "doc", entity->doc);
}

static void add_flags(Buffer *out, unsigned flags) {
    add_bool_field(out, "sensor", flags & FLAG_SENSOR);
    add_bool_field(out, "fluid", flags & FLAG_FLUID);
}

/* A string, since JSON readers lose 64-bit numbers. */
static void add_word(Buffer *out, uint64_t word, unsigned min_digits) {
    buffer_add(out, "\"0x");
    buffer_add_hex(out, word, min_digits);
    buffer_add_char(out, '"');
}

static void add_layer(Buffer *out, const Solution *solution, size_t id) {
    const Model *model = solution->model;
    const Layer *layer = &model->layers[id];
    add_entity(out, &layer->entity);
    add_flags(out, layer->flags);
    add_key(out, "bits");
    if (has_fixed_word(layer)) {
        add_word(out, layer->bits, 1);
    } else {
        buffer_add(out, "null");
    }
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        add_members_field(out, relation_word(relation),
                          matrix_row(solution->relations[relation], id), model->layer_words, 0);
    }
    open_list(out, "outcomes");
    for (size_t other = 0; other < model->layer_count; other++) {
        add_list_item(out, layer_outcome(solution, id, other, 0));
    }
    buffer_add_char(out, ']');
}

static void add_set(Buffer *out, const Solution *solution, size_t id) {
    const Set *set = &solution->model->sets[id];
    add_entity(out, &set->entity);
    add_bool_field(out, "query", set->is_query);
    add_members_field(out, "layers", set->members, solution->model->layer_words, 0);
}

static void add_group(Buffer *out, const Solution *solution, size_t id) {
    const Group *group = &solution->model->groups[id];
    add_entity(out, &group->entity);
    add_bool_field(out, "ignore", group->ignore);
    add_number_field(out, "prefab", group->prefab);
    open_list(out, "parents");
    for (size_t i = 0; i < group->parent_count; i++) {
        add_list_item(out, group->parents[i]);
    }
    buffer_add_char(out, ']');
    for (int apart = 0; apart < 2; apart++) {
        open_list(out, apart ? "mrca_apart" : "mrca");
        for (size_t other = 0; other < solution->model->group_count; other++) {
            add_list_item(out, group_mrca(solution, id, other, apart));
        }
        buffer_add_char(out, ']');
    }
}

static void add_part(Buffer *out, const Model *model, uint32_t part) {
    Entity entity = model->parts[part].entity;
    entity.name = part_name(out->arena, model, part);
    add_entity(out, &entity);
}

static void add_prefab(Buffer *out, const Solution *solution, size_t id) {
    add_part(out, solution->model, solution->model->prefabs[id].part);
}

static void add_body(Buffer *out, const Solution *solution, size_t id) {
    const Model *model = solution->model;
    uint32_t prefab = model->parts[model->bodies[id]].prefab;
    uint32_t first = model->prefabs[prefab].bodies.first;
    BitMatrix joints = solution->joints[prefab];
    add_part(out, model, model->bodies[id]);
    add_number_field(out, "prefab", prefab);
    add_members_field(out, "ignores", joints.cells ? matrix_row(joints, id - first) : NULL,
                      joints.words, first);
}

static void add_shape(Buffer *out, const Solution *solution, size_t id) {
    const Shape *shape = &solution->model->shapes[id];
    add_entity(out, &shape->entity);
    add_flags(out, shape->flags);
    add_number_field(out, "layer", shape->layer);
    add_number_field(out, "group", shape->group);
    add_number_field(out, "prefab", shape->prefab);
    add_number_field(out, "body", shape->body);
}

typedef struct {
    const char *key;
    size_t first, end;
    const Word *used; /* or NULL for all */
    RecordWriter *add_record;
} Section;

static void add_section(Buffer *out, const Solution *solution, Section section) {
    buffer_format(out, ",\n  \"%s\": [", section.key);
    const char *separator = "";
    for (size_t id = section.first; id < section.end && buffer_drain(out); id++) {
        if (!section.used || bits_has(section.used, id)) {
            buffer_format(out, "%s\n    {\"id\": %zu", separator, id);
            section.add_record(out, solution, id);
            buffer_add_char(out, '}');
            separator = ",";
        }
    }
    buffer_add(out, separator[0] ? "\n  ]" : "]");
}

void write_json(Buffer *out, const Solution *solution) {
    const Model *model = solution->model;
    const Section sections[] = {
        {"layers", 0, model->layer_count, model->used_layers, add_layer},
        {"sets", 0, model->set_count, NULL, add_set},
        {"groups", 1, model->group_count, NULL, add_group},
        {"prefabs", 1, model->prefab_count, NULL, add_prefab},
        {"bodies", 0, model->body_count, NULL, add_body},
        {"shapes", 1, model->shape_count, NULL, add_shape},
    };
    buffer_format(out, "{\n  \"format\": %d,\n  \"fingerprint\": ", JSON_FORMAT);
    add_word(out, solution->fingerprint, 16);
    buffer_add(out, ",\n  \"outcome_names\": [");
    for (layerc_interaction outcome = LAYERC_NONE; outcome <= LAYERC_SENSOR; outcome++) {
        buffer_format(out, "\"%s\"%s", outcome_name(outcome), outcome < LAYERC_SENSOR ? ", " : "]");
    }
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        add_section(out, solution, sections[i]);
    }
    buffer_add(out, "\n}\n");
}
