/* Writes a list of records for each kind of thing, a record to a line. Records hold the numbers
 * that users see, never the model's indexes, and come in their order. */
#include "emit/json/json.h"

#include "base/json_writer.h"

/* Fields may be added under one number, but none may go or change its meaning. */
enum { JSON_FORMAT = 1 };

typedef void RecordWriter(JsonWriter *record, const Solution *solution, size_t index);

static void add_members(JsonWriter *record, const char *key, const Word *set, size_t words,
                        size_t base) {
    JsonWriter list = json_array(record, key, JSON_COMPACT);
    FOR_EACH_BIT (member, set, words) {
        json_number(&list, NULL, base + member);
    }
    json_end(&list);
}

static void add_entity(JsonWriter *record, const Entity *entity) {
    json_string(record, "name", entity->name);
    json_string(record, "label", entity->label);
    json_string(record, "doc", entity->doc);
}

static void add_flags(JsonWriter *record, unsigned flags) {
    json_bool(record, "sensor", flags & FLAG_SENSOR);
    json_bool(record, "fluid", flags & FLAG_FLUID);
}

typedef size_t PairValue(const Solution *solution, size_t a, size_t b);

static size_t outcome_value(const Solution *solution, size_t a, size_t b) {
    return layer_outcome(solution, a, b, 0);
}

static size_t response_value(const Solution *solution, size_t a, size_t b) {
    return layer_response(solution, default_situation(solution->model), a, b, 0);
}

static size_t event_value(const Solution *solution, size_t a, size_t b) {
    return solution->model->events[layer_event(solution, a, b).index].entity.number;
}

/* A value for each layer number; or null, without a `value`. */
static void add_pair_values(JsonWriter *record, const char *key, const Solution *solution,
                            size_t layer, PairValue *value) {
    if (!value) {
        json_null(record, key);
        return;
    }
    JsonWriter list = json_array(record, key, JSON_COMPACT);
    for (size_t other = 0; other < solution->model->layer_count; other++) {
        json_number(&list, NULL, value(solution, layer, other));
    }
    json_end(&list);
}

/* In either direction, since that is what gives the outcome. */
static void add_related(JsonWriter *record, const Solution *solution, Relation relation,
                        size_t layer) {
    BitMatrix holds = solution->relations[relation];
    JsonWriter list = json_array(record, relation_word(relation), JSON_COMPACT);
    for (size_t other = 0; other < solution->model->layer_count; other++) {
        if (matrix_has(holds, layer, other) ||
            (solution->has_one_way && matrix_has(holds, other, layer))) {
            json_number(&list, NULL, other);
        }
    }
    json_end(&list);
}

static bool has_behaviours(const Solution *solution) {
    return solution->has_conditions || solution->has_one_way;
}

static void add_layer(JsonWriter *record, const Solution *solution, size_t index) {
    const Layer *layer = &solution->model->layers[index];
    add_entity(record, &layer->entity);
    add_flags(record, layer->flags);
    if (has_fixed_word(layer)) {
        json_hex(record, "bits", layer->bits, 1);
    } else {
        json_null(record, "bits");
    }
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        add_related(record, solution, relation, index);
    }
    add_pair_values(record, "outcomes", solution, index, outcome_value);
    add_pair_values(record, "responses", solution, index,
                    solution->has_one_way ? response_value : NULL);
    add_pair_values(record, "behaviours", solution, index,
                    has_behaviours(solution) ? behaviour_index : NULL);
    add_pair_values(record, "events", solution, index, solution->pair_events ? event_value : NULL);
    JsonWriter swapped = json_array(record, "swapped", JSON_COMPACT);
    for (size_t other = 0; solution->pair_events && other < solution->model->layer_count; other++) {
        if (layer_event(solution, index, other).is_swapped) {
            json_number(&swapped, NULL, other);
        }
    }
    json_end(&swapped);
    json_bool(record, "pinned", layer->entity.is_pinned);
}

static void add_set(JsonWriter *record, const Solution *solution, size_t index) {
    const Set *set = &solution->model->sets[index];
    add_entity(record, &set->entity);
    json_bool(record, "query", set->is_query);
    add_members(record, "layers", set->members, solution->model->layer_words, 0);
}

static void add_group(JsonWriter *record, const Solution *solution, size_t index) {
    const Group *groups = solution->model->groups;
    const Group *group = &groups[index];
    const Numbering *numbering = &solution->model->numbers[KIND_GROUP];
    add_entity(record, &group->entity);
    json_bool(record, "ignore", group->ignore);
    json_number(record, "prefab", group->prefab);
    JsonWriter list = json_array(record, "parents", JSON_COMPACT);
    for (size_t i = 0; i < group->parent_count; i++) {
        json_number(&list, NULL, groups[group->parents[i]].entity.number);
    }
    json_end(&list);
    for (int apart = 0; apart < 2; apart++) {
        list = json_array(record, apart ? "mrca_apart" : "mrca", JSON_COMPACT);
        for (size_t number = 0; number < numbering->count; number++) {
            unsigned mrca = group_mrca(solution, index, numbering->indexes[number], apart);
            json_number(&list, NULL, groups[mrca].entity.number);
        }
        json_end(&list);
    }
    json_number(record, "team", groups[group->team].entity.number);
    json_bool(record, "pinned", group->entity.is_pinned);
}

static void add_part(JsonWriter *record, const Model *model, uint32_t part) {
    Entity entity = model->parts[part].entity;
    entity.name = part_name(record->out->arena, model, part);
    add_entity(record, &entity);
}

static void add_prefab(JsonWriter *record, const Solution *solution, size_t index) {
    add_part(record, solution->model, solution->model->prefabs[index].part);
}

static void add_body(JsonWriter *record, const Solution *solution, size_t index) {
    const Model *model = solution->model;
    uint32_t prefab = model->parts[model->bodies[index]].prefab;
    uint32_t first = model->prefabs[prefab].bodies.first;
    BitMatrix joints = solution->joints[prefab];
    add_part(record, model, model->bodies[index]);
    json_number(record, "prefab", prefab);
    add_members(record, "ignores", joints.cells ? matrix_row(joints, index - first) : NULL,
                joints.words, first);
}

static void add_shape(JsonWriter *record, const Solution *solution, size_t index) {
    const Shape *shape = &solution->model->shapes[index];
    add_entity(record, &shape->entity);
    add_flags(record, shape->flags);
    json_number(record, "layer", shape->layer);
    json_number(record, "group", solution->model->groups[shape->group].entity.number);
    json_number(record, "prefab", shape->prefab);
    json_number(record, "body", shape->body);
    json_bool(record, "pinned", shape->entity.is_pinned);
}

static void add_option(JsonWriter *record, const Solution *solution, size_t index) {
    const Entity *option = &solution->model->options[index].entity;
    add_entity(record, option);
    json_bool(record, "on", (solution->model->default_options >> option->number) & 1);
}

static void add_event(JsonWriter *record, const Solution *solution, size_t index) {
    add_entity(record, &solution->model->events[index].entity);
}

/* It has a row for each setting of the options that matter to it, and not of all. */
static void add_behaviour_record(JsonWriter *record, const Solution *solution, size_t index) {
    const Behaviour *behaviour = &solution->behaviours.all.items[index];
    const Word options = behaviour->options;
    add_members(record, "options", &options, 1, 0);
    JsonWriter rows = json_array(record, "relations", JSON_COMPACT);
    for (unsigned setting = 0; setting <= options; setting++) {
        if ((setting & ~options) != 0) {
            continue;
        }
        JsonWriter row = json_array(&rows, NULL, JSON_COMPACT);
        for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
            size_t situation =
                situation_index(&solution->behaviours, (Situation){kinship, setting});
            json_number(&row, NULL, relations_in(behaviour, situation));
        }
        json_end(&row);
    }
    json_end(&rows);
}

typedef struct {
    const char *key;
    RecordWriter *add_record;
    const Numbering *numbering; /* or NULL, where the ids are these indexes: */
    size_t first, end;
} Section;

static void add_section(JsonWriter *root, const Solution *solution, Section section) {
    const Numbering *numbering = section.numbering;
    JsonWriter list = json_array(root, section.key, JSON_LINES);
    size_t end = numbering ? numbering->count : section.end;
    for (size_t id = section.first; id < end && buffer_drain(root->out); id++) {
        if (!numbering || numbering->entities[id]) {
            JsonWriter record = json_object(&list, NULL, JSON_SPACED);
            json_number(&record, "id", id);
            section.add_record(&record, solution, numbering ? numbering->indexes[id] : id);
            json_end(&record);
        }
    }
    json_end(&list);
}

static void add_value_names(JsonWriter *root) {
    JsonWriter list = json_array(root, "outcome_names", JSON_SPACED);
    for (layerc_interaction outcome = LAYERC_NONE; outcome <= LAYERC_SENSOR; outcome++) {
        json_string(&list, NULL, outcome_name(outcome));
    }
    json_end(&list);
    list = json_array(root, "kinship_names", JSON_SPACED);
    for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
        json_string(&list, NULL, kinship_words(kinship));
    }
    json_end(&list);
}

static void add_reserved(JsonWriter *root, const Model *model) {
    static const struct {
        const char *key;
        Kind kind;
    } lists[] = {{"layers", KIND_LAYER}, {"groups", KIND_GROUP}, {"shapes", KIND_SHAPE}};
    JsonWriter all = json_object(root, "reserved", JSON_SPACED);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Word *reserved = model->numbers[lists[i].kind].reserved;
        add_members(&all, lists[i].key, reserved,
                    reserved ? words_for(number_range(lists[i].kind).end) : 0, 0);
    }
    json_end(&all);
}

void write_json(Buffer *out, const Solution *solution) {
    const Model *model = solution->model;
    const Section sections[] = {
        {"layers", add_layer, .numbering = &model->numbers[KIND_LAYER]},
        {"sets", add_set, .numbering = &model->numbers[KIND_SET]},
        {"groups", add_group, .numbering = &model->numbers[KIND_GROUP]},
        {"prefabs", add_prefab, .first = 1, .end = model->prefab_count},
        {"bodies", add_body, .end = model->body_count},
        {"shapes", add_shape, .numbering = &model->numbers[KIND_SHAPE]},
        {"options", add_option, .numbering = &model->numbers[KIND_OPTION]},
        {"events", add_event, .numbering = &model->numbers[KIND_EVENT]},
        {"behaviours", add_behaviour_record,
         .end = has_behaviours(solution) ? solution->behaviours.all.count : 0},
    };
    JsonWriter root = json_start(out, JSON_LINES);
    json_number(&root, "format", JSON_FORMAT);
    json_hex(&root, "fingerprint", solution->fingerprint, 16);
    add_value_names(&root);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        add_section(&root, solution, sections[i]);
    }
    add_reserved(&root, model);
    json_end(&root);
    buffer_add_char(out, '\n');
}
