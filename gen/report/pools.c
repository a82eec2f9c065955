/* Gives equal items of a report one number, by comparing their JSON. */
#include "report/pools.h"

#include "host/files.h"

/* A step of an explanation is charged for the memory that its text takes, so both stay bounded. */
enum { WORK_OF_A_SENTENCE = 256 };

static uint32_t intern_item(Pools *pools, PoolKind kind) {
    Pool *pool = &pools->pools[kind];
    Text item = buffer_text(&pool->item);
    uint32_t number = map_find(&pool->numbers, 0, item);
    if (number == NOT_FOUND) {
        item.bytes = arena_copy_text(pools->arena, item.bytes, item.length);
        number = map_classify(&pool->numbers, 0, item);
        pools->bytes += item.length + 1;
    }
    pool->item.length = 0;
    return number;
}

JsonWriter start_pool_item(Pools *pools, PoolKind kind) {
    JsonWriter value = {.out = &pools->pools[kind].item};
    return json_array(&value, NULL, JSON_COMPACT);
}

uint32_t keep_pool_item(Pools *pools, PoolKind kind, JsonWriter *item) {
    json_end(item);
    return intern_item(pools, kind);
}

static uint32_t keep_text(Pools *pools, const char *text) {
    JsonWriter value = {.out = &pools->pools[POOL_TEXTS].item};
    json_string(&value, NULL, text ? text : "");
    return intern_item(pools, POOL_TEXTS);
}

Pools *pools_new(Buffer *out, const Solution *solution) {
    Arena *arena = out->arena;
    Pools *pools = NEW_ARRAY(arena, Pools, 1);
    *pools = (Pools){.arena = arena,
                     .solution = solution,
                     .model = solution->model,
                     .out = out,
                     .steps = {.arena = arena, .solution = solution}};
    for (PoolKind kind = 0; kind < POOLS; kind++) {
        pools->pools[kind] = (Pool){.numbers = {.arena = arena}, .item = {.arena = arena}};
        if (kind != POOL_TEXTS) {
            JsonWriter empty = start_pool_item(pools, kind);
            keep_pool_item(pools, kind, &empty);
        }
    }
    keep_text(pools, "");
    return pools;
}

bool report_has_room(const Pools *pools) {
    return pools->out->length + pools->bytes <= MAX_REPORT_BYTES && pools->work <= MAX_REPORT_STEPS;
}

void expect_growth(Pools *pools, const char *cause) {
    if (report_has_room(pools)) {
        pools->cause = cause;
    }
}

const char *portable_path(const Model *model, const char *path) {
    Text folder = path_directory(root_path(model));
    if (strncmp(path, folder.bytes, folder.length) == 0) {
        path += folder.length;
    }
    bool is_absolute = is_path_separator(path[0]) || (path[0] != '\0' && path[1] == ':');
    return is_absolute ? path_file_name(path) : path;
}

/* [its layer, the matrix's columns, its letters]. The page finds the cell of each pair in that, so
 * all the Ys of a row share one passage. */
static void put_matrix_row(JsonWriter *place, Pools *pools, const Step *step) {
    static const char marks[] = {[CELL_DOT] = '.', [CELL_YES] = 'Y', [CELL_NO] = 'N'};
    const Model *model = pools->model;
    char letters[MAX_LAYERS + 1];
    for (uint32_t i = 0; i < step->row->cells; i++) {
        letters[i] = marks[model->cells[step->row->first_cell + i].mark];
    }
    letters[step->row->cells] = '\0';
    pools->work += step->matrix->columns;
    JsonWriter row = json_array(place, NULL, JSON_COMPACT);
    json_number(&row, NULL, model->terms[step->row->name]);
    json_number(&row, NULL,
                keep_row(pools, model->terms + step->matrix->first_column, step->matrix->columns));
    json_number(&row, NULL, keep_text(pools, letters));
    json_end(&row);
}

static uint32_t keep_place(Pools *pools, const Step *step) {
    const Model *model = pools->model;
    if (step->at.start == 0) {
        return 0;
    }
    Place place = span_place(model->sources, step->at);
    pools->work += place.offset / 2; /* finding its column reads the line so far */
    const char *quote = step->matrix ? NULL : quote_source(pools->arena, model->sources, step->at);
    JsonWriter item = start_pool_item(pools, POOL_PLACES);
    json_number(&item, NULL, keep_text(pools, portable_path(model, place.path)));
    json_number(&item, NULL, place.line);
    json_number(&item, NULL, keep_text(pools, quote));
    if (step->matrix) {
        put_matrix_row(&item, pools, step);
    }
    return keep_pool_item(pools, POOL_PLACES, &item);
}

uint32_t keep_passage(Pools *pools) {
    JsonWriter passage = start_pool_item(pools, POOL_PASSAGES);
    for (size_t i = 0; i < pools->steps.list.count; i++) {
        const Step *step = &pools->steps.list.items[i];
        JsonWriter fields = json_array(&passage, NULL, JSON_COMPACT);
        json_number(&fields, NULL, keep_text(pools, step->text));
        json_number(&fields, NULL, keep_place(pools, step));
        json_number(&fields, NULL, keep_text(pools, step->line));
        json_number(&fields, NULL, keep_text(pools, step->condition));
        json_end(&fields);
        pools->work += WORK_OF_A_SENTENCE + strlen(step->text);
    }
    pools->steps.list.count = 0;
    return keep_pool_item(pools, POOL_PASSAGES, &passage);
}

uint32_t keep_row(Pools *pools, const uint32_t *values, size_t count) {
    JsonWriter row = start_pool_item(pools, POOL_ROWS);
    for (size_t i = 0, end = 0; i < count; i = end) {
        while (end < count && values[end] == values[i]) {
            end++;
        }
        json_number(&row, NULL, values[i]);
        if (end - i > 1) {
            buffer_add_char(json_raw(&row, NULL), '-');
            buffer_add_number(row.out, end - i - 1);
        }
    }
    return keep_pool_item(pools, POOL_ROWS, &row);
}

void put_pools(JsonWriter *root, const Pools *pools) {
    static const char *const keys[POOLS] = {
        [POOL_TEXTS] = "texts", [POOL_PLACES] = "places",     [POOL_PASSAGES] = "passages",
        [POOL_ROWS] = "rows",   [POOL_VERDICTS] = "verdicts", [POOL_RULINGS] = "rulings"};
    for (PoolKind kind = 0; kind < POOLS; kind++) {
        const Map *numbers = &pools->pools[kind].numbers;
        JsonWriter items = json_array(root, keys[kind], JSON_COMPACT);
        for (size_t i = 0; i < numbers->entries.count; i++) {
            const MapEntry *entry = &numbers->entries.items[i];
            buffer_add_text(json_raw(&items, NULL), (Text){entry->bytes, entry->length});
        }
        json_end(&items);
    }
}
