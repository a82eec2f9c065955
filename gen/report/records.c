/* Writes the fields of the report's records, leaving out the empty ones to keep the page small. */
#include "report/records.h"

void record_number(JsonWriter *record, const char *key, size_t value) {
    if (value != 0) {
        json_number(record, key, value);
    }
}

void record_text(JsonWriter *record, const char *key, const char *text) {
    if (text) {
        json_string(record, key, text);
    }
}

void record_entity(JsonWriter *record, const Entity *entity) {
    record_text(record, "name", entity->name);
    record_text(record, "label", entity->label);
    record_text(record, "doc", entity->doc);
    record_number(record, "number", entity->number);
}

void record_passage(JsonWriter *record, const char *key, Pools *pools) {
    record_number(record, key, keep_passage(pools));
}

void put_records(JsonWriter *root, const char *key, size_t count, RecordWriter *write, Pools *pools,
                 void *context) {
    JsonWriter records = json_array(root, key, JSON_COMPACT);
    for (size_t index = 0; index < count && report_has_room(pools); index++) {
        JsonWriter record = json_object(&records, NULL, JSON_COMPACT);
        write(&record, pools, context, index);
        json_end(&record);
    }
    json_end(&records);
}
