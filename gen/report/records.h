/* What the files that write the report's records share. A field that is 0 or NULL is left out. */
#ifndef REPORT_RECORDS_H
#define REPORT_RECORDS_H

#include "report/pools.h"

void record_number(JsonWriter *record, const char *key, size_t value);
void record_text(JsonWriter *record, const char *key, const char *text);
void record_entity(JsonWriter *record, const Entity *entity);

/* The passage that has just been told. */
void record_passage(JsonWriter *record, const char *key, Pools *pools);

/* `context` is whatever was given to put_records. */
typedef void RecordWriter(JsonWriter *record, Pools *pools, void *context, size_t index);

/* An array of `count` objects. */
void put_records(JsonWriter *root, const char *key, size_t count, RecordWriter *write, Pools *pools,
                 void *context);

#endif
