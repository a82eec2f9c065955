/* The texts, passages and rows of a report, each stored once however many pairs share it, and the
 * bounds on what a report may cost. */
#ifndef REPORT_POOLS_H
#define REPORT_POOLS_H

#include "base/json_writer.h"
#include "explain/steps.h"

/* A step, such as reading one name of a rule, takes a few nanoseconds. */
enum { MAX_REPORT_BYTES = 64 * 1024 * 1024, MAX_REPORT_STEPS = 1000 * 1000 * 1000 };

typedef enum {
    POOL_TEXTS,
    POOL_PLACES,
    POOL_PASSAGES,
    POOL_ROWS,
    POOL_VERDICTS,
    POOL_RULINGS,
    POOLS
} PoolKind;

typedef struct {
    Map numbers; /* its keys are the JSON of the items, in order */
    Buffer item; /* the next one, while it is being written */
} Pool;

typedef struct {
    Arena *arena;
    const Solution *solution;
    const Model *model;
    Buffer *out;
    StepList steps; /* of the passage that is being told */
    Pool pools[POOLS];
    size_t bytes; /* in all pools */
    uint64_t work;
    const char *cause; /* what the part that is being written grows with */
} Pools;

/* Item 0 of each pool is empty. The report's JSON is to go to `out`. */
Pools *pools_new(Buffer *out, const Solution *solution);

/* Once this is false the report is given up, so loops may stop wherever they are. */
bool report_has_room(const Pools *pools);

/* Says what the next part grows with, for the error if the report is given up in it. */
void expect_growth(Pools *pools, const char *cause);

/* An item is an array. Keeping it ends it, and gives its number in the pool. */
JsonWriter start_pool_item(Pools *pools, PoolKind kind);
uint32_t keep_pool_item(Pools *pools, PoolKind kind, JsonWriter *item);

/* The number of the passage told since the last call; 0 if it has no steps. */
uint32_t keep_passage(Pools *pools);

/* The number of a row. It is stored with -N for N more copies of the value before. */
uint32_t keep_row(Pools *pools, const uint32_t *values, size_t count);

/* Adds a field for each pool. */
void put_pools(JsonWriter *root, const Pools *pools);

/* A path as seen from the rule file's folder, so that it is the same on every machine. */
const char *portable_path(const Model *model, const char *path);

#endif
