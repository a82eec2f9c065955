/* Writes the report's data: here the outline, the situations, the events, the layers and the sets.
 */
#include "report/data.h"

#include "explain/outline.h"
#include "explain/reasons.h"
#include "report/groups.h"
#include "report/parts.h"
#include "report/records.h"
#include "report/rulings.h"

static void put_outline(JsonWriter *root) {
    JsonWriter facts = json_array(root, "facts", JSON_COMPACT);
    for (Fact fact = 0; fact < FACTS; fact++) {
        json_string(&facts, NULL, fact_name(fact));
    }
    json_end(&facts);
    JsonWriter entries = json_array(root, "outline", JSON_COMPACT);
    for (const OutlineEntry *entry = explanation_outline(); entry->passage; entry++) {
        JsonWriter record = json_object(&entries, NULL, JSON_COMPACT);
        record_text(&record, "section", section_name(entry->section));
        record_text(&record, "passage", entry->passage);
        record_number(&record, "when", entry->when);
        record_number(&record, "unless", entry->unless);
        json_end(&record);
    }
    json_end(&entries);
}

static void write_kinship(JsonWriter *record, Pools *pools, void *context, size_t index) {
    const Choices *choices = context;
    record_text(record, "name", kinship_words(choices->kinships[index]));
    tell_kinship(&pools->steps, choices->kinships[index]);
    record_passage(record, "reason", pools);
}

static void write_option(JsonWriter *record, Pools *pools, void *context, size_t number) {
    (void)context;
    record_entity(record, &pools->model->options[number].entity);
    record_number(record, "on", pools->model->default_options >> number & 1);
}

static void write_event(JsonWriter *record, Pools *pools, void *context, size_t index) {
    (void)context;
    record_entity(record, &pools->model->events[index].entity);
    JsonWriter passages = json_array(record, "passages", JSON_COMPACT);
    for (int swapped = 0; swapped <= 1; swapped++) {
        tell_event(&pools->steps, (PairEvent){index, swapped});
        json_number(&passages, NULL, keep_passage(pools));
    }
    json_end(&passages);
}

static void put_mask(JsonWriter *record, const char *key, const Model *model, Word mask) {
    if (has_masks(model)) {
        json_hex(record, key, mask, (unsigned)(model->layer_count + 3) / 4);
    }
}

static uint32_t keep_events(Pools *pools, size_t layer) {
    uint32_t row[MAX_LAYERS];
    for (size_t other = 0; other < pools->model->layer_count; other++) {
        PairEvent event = layer_event(pools->solution, layer, other);
        row[other] = (uint32_t)event.index * 2 + event.is_swapped;
    }
    return keep_row(pools, row, pools->model->layer_count);
}

static void write_layer(JsonWriter *record, Pools *pools, void *rulings, size_t id) {
    const Model *model = pools->model;
    if (!bits_has(model->used_layers, id)) {
        return;
    }
    record_entity(record, &model->layers[id].entity);
    record_number(record, "layer", id);
    record_number(record, "flags", model->layers[id].flags);
    record_number(record, "rulings", keep_rulings(rulings, id));
    record_number(record, "events", model->event_count > 1 ? keep_events(pools, id) : 0);
    tell_layer_flags(&pools->steps, id);
    record_passage(record, "flagged", pools);
    put_mask(record, "category", model, (Word)1 << id % 64);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        put_mask(record, relation_word(relation), model,
                 matrix_row(pools->solution->relations[relation], id)[0]);
    }
}

static void write_set(JsonWriter *record, Pools *pools, void *context, size_t id) {
    const Set *set = &pools->model->sets[id];
    (void)context;
    record_entity(record, &set->entity);
    record_number(record, "query", set->is_query);
    put_mask(record, "mask", pools->model, set->members[0]);
    uint32_t row[MAX_LAYERS];
    for (size_t layer = 0; layer < pools->model->layer_count; layer++) {
        row[layer] = bits_has(set->members, layer);
    }
    record_number(record, "members", keep_row(pools, row, pools->model->layer_count));
}

bool add_report_data(Pools *pools) {
    const Model *model = pools->model;
    Choices choices = choices_in_rules(model);
    JsonWriter root = json_start(pools->out, JSON_COMPACT);
    json_hex(&root, "fingerprint", pools->solution->fingerprint, 16);
    record_text(&root, "file", portable_path(model, root_path(model)));
    put_outline(&root);
    record_number(&root, "oneWay", choices.has_one_way);
    put_records(&root, "kinships", choices.kinship_count, write_kinship, pools, &choices);
    put_records(&root, "options", model->option_count, write_option, pools, NULL);
    expect_growth(pools, "the sets and the events");
    put_records(&root, "events", model->event_count, write_event, pools, NULL);
    put_records(&root, "sets", model->set_count, write_set, pools, NULL);
    expect_growth(pools, "the layers times the rules, times the situations that they tell apart");
    put_records(&root, "layers", model->layer_count, write_layer, pools,
                rulings_new(pools, choices));
    put_report_groups(&root, pools);
    put_report_parts(&root, pools);
    if (!report_has_room(pools)) {
        return false;
    }
    put_pools(&root, pools);
    json_end(&root);
    return true;
}
