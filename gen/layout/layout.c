/* Plans all the tables, so that their size is known, and fills them only when asked. */
#include "layout/layout.h"

#include "base/limits.h"
#include "layout/cost.h"
#include "layout/planning.h"

static void report_too_large(Job *job, const Model *model, Cost cost) {
    CostKind largest = COST_LAYERS;
    for (CostKind kind = COST_LAYERS; kind < COST_COUNT; kind++) {
        largest = cost.bytes[kind] > cost.bytes[largest] ? kind : largest;
    }
    report_error(job, "limit", root_place(model),
                 "the tables would take %u MiB, past the limit of 64 MiB; %u MiB of it is for %s",
                 (unsigned)((cost.total + 0xFFFFF) >> 20), (unsigned)(cost.bytes[largest] >> 20),
                 cost_name(largest));
}

Tables *plan_tables(Job *job, const Solution *solution) {
    Tables *tables = NEW(job->arena, Tables);
    tables->solution = solution;
    plan_layers(tables);
    if (!plan_situations(job, tables)) {
        return NULL;
    }
    plan_groups(job->arena, tables);
    plan_blocks(job->arena, tables);
    plan_keys(job->arena, tables);
    Cost cost = tables_cost(tables);
    if (cost.total > MAX_TABLE_BYTES) {
        report_too_large(job, solution->model, cost);
        return NULL;
    }
    return tables;
}

void fill_tables(Arena *arena, Tables *tables) {
    for (Table *table = tables->tables; table < tables->tables + TABLE_COUNT; table++) {
        if (!table->bytes) {
            table->bytes = NEW_ARRAY(arena, uint8_t, table->count * table->width);
        }
    }
    fill_layers(tables);
    fill_groups(arena, tables);
    fill_blocks(tables);
    fill_keys(tables);
}
