/* Takes the layout's tables, but for those that only make C's lookups faster, and adds an array for
 * each field of C's records. Compilers and interpreters pay for each item of a list, so a large
 * table can also be written as runs or as a string of bytes. */
#include "emit/backend/lookup_tables.h"

#include "emit/backend/spelling.h"
#include "emit/common/cells.h"

enum { MAX_LISTED_CELLS = 16 * 1024, BYTES_PER_LINE = 32 };

static const TableId used_tables[] = {
    LAYER_OUTCOMES, LAYER_CELLS,    RESPONSE_CELLS, OUTCOME_VARIANTS, RESPONSE_VARIANTS,
    VARIANT_STARTS, OPTION_CHOICES, SITUATED_CELLS, LAYER_EVENTS,     SET_BYTES,
    GROUP_TEAMS,    GROUP_CLASSES,  OWN_MRCAS,      SHARED_MRCAS,     SHAPE_BLOCKS};

typedef struct {
    TableDescription description;
    Table table;
} NamedTable;

typedef struct {
    Arena *arena;
    const Language *language;
    LIST(NamedTable) all;
} Listing;

/* Returns the table, for set_cell. */
static Table add_table(Listing *listing, TableDescription description, size_t count,
                       unsigned width) {
    Table table = {count, width, 0, NEW_ARRAY(listing->arena, uint8_t, count * width)};
    NamedTable named = {description, table};
    LIST_ADD(listing->arena, listing->all, named);
    return table;
}

static void set_cell(Table table, size_t index, size_t value) {
    for (unsigned i = 0; i < table.width; i++) {
        table.bytes[index * table.width + i] = (uint8_t)(value >> 8 * i);
    }
}

static void add_shape_tables(Listing *listing, const Tables *tables) {
    static const TableDescription fields[] = {
        {"shape_layer", "Each shape's layer."},
        {"shape_group", "Each shape's group."},
        {"shape_flag", "Each shape's own flags: 1 if it is a fluid + 2 if it is a sensor."},
        {"shape_prefab", "Each shape's prefab, or 0 for a number that is no shape."},
        {"shape_place", "Each shape's place in its prefab's block."},
        {"block_start", "Where each shape's block starts; in a square one, its own row."}};
    static const unsigned widths[COUNT_OF(fields)] = {2, 2, 1, 2, 2, 4};
    const Model *model = tables->solution->model;
    const Numbering *shapes = &model->numbers[KIND_SHAPE];
    for (size_t field = 0; field < COUNT_OF(fields); field++) {
        Table table = add_table(listing, fields[field], shapes->count, widths[field]);
        for (size_t number = 0; number < shapes->count; number++) {
            size_t index = shapes->indexes[number];
            layerc_impl_shape shape = shape_record(model, index);
            layerc_impl_slot slot = tables->shape_slots[index];
            const size_t values[] = {shape.layer, shape.group, model->shapes[index].flags,
                                     slot.prefab, slot.index,  slot.block};
            set_cell(table, number, values[field]);
        }
    }
}

static void add_ignore_flags(Listing *listing, const Model *model) {
    const Numbering *groups = &model->numbers[KIND_GROUP];
    Table table =
        add_table(listing, (TableDescription){"declared_flag", "1 for each group with `ignore`."},
                  groups->count, 1);
    for (size_t number = 0; number < groups->count; number++) {
        set_cell(table, number, model->groups[groups->indexes[number]].ignore);
    }
}

/* Names the two tables that the lookups of objects start from. Where C lets each pair of layers be
 * its own variant, a table says so, and templates have one case fewer. */
static void bind_first_tables(Bindings *bindings, Listing *listing, const Tables *tables) {
    bool is_situated = has_table(tables, SITUATED_CELLS);
    TableId outcomes = is_situated ? OUTCOME_VARIANTS : LAYER_CELLS;
    TableId responses = is_situated ? RESPONSE_VARIANTS : RESPONSE_CELLS;
    if (!has_table(tables, outcomes)) {
        size_t pairs = tables->tables[LAYER_CELLS].count;
        Table table = add_table(listing, table_descriptions[outcomes], pairs, 2);
        for (size_t pair = 0; pair < pairs; pair++) {
            set_cell(table, pair, pair);
        }
    }
    responses = has_table(tables, responses) ? responses : outcomes;
    bind_in_each_case(bindings, "outcome_table", table_descriptions[outcomes].name);
    bind_in_each_case(bindings, "response_table", table_descriptions[responses].name);
}

static const NamedTable *named_at(const void *listing, size_t item) {
    return &((const Listing *)listing)->all.items[item];
}

static const Language *language_of(const void *listing) {
    return ((const Listing *)listing)->language;
}

static void write_name(Buffer *out, const void *listing, size_t item) {
    buffer_add(out, named_at(listing, item)->description.name);
}

static void write_upper_name(Buffer *out, const void *listing, size_t item) {
    add_in_case(out, CASE_UPPER, named_at(listing, item)->description.name);
}

static void write_pascal_name(Buffer *out, const void *listing, size_t item) {
    add_in_case(out, CASE_PASCAL, named_at(listing, item)->description.name);
}

static void write_comment(Buffer *out, const void *listing, size_t item) {
    buffer_add(out, named_at(listing, item)->description.comment);
}

static void write_size(Buffer *out, const void *listing, size_t item) {
    buffer_add_number(out, named_at(listing, item)->table.count);
}

static void write_width(Buffer *out, const void *listing, size_t item) {
    buffer_add_number(out, named_at(listing, item)->table.width);
}

static void write_type(Buffer *out, const void *listing, size_t item) {
    buffer_add(out, language_of(listing)->number_types[named_at(listing, item)->table.width / 2]);
}

static void write_is_large(Buffer *out, const void *listing, size_t item) {
    buffer_add_number(out, named_at(listing, item)->table.count > MAX_LISTED_CELLS);
}

static void write_cells(Buffer *out, const void *listing, size_t item) {
    add_cells(out, language_of(listing)->margin, &named_at(listing, item)->table);
}

/* As the cells, but -N stands for N more of the one before. */
static void write_runs(Buffer *out, const void *listing, size_t item) {
    const Table *table = &named_at(listing, item)->table;
    NumberList list = {.margin = language_of(listing)->margin};
    for (size_t first = 0, end = 0; first < table->count; first = end) {
        uint32_t cell = table_cell(table, first);
        while (end < table->count && table_cell(table, end) == cell) {
            end++;
        }
        begin_list_item(out, &list, first == 0);
        buffer_add_number(out, cell);
        if (end - first > 1) {
            buffer_add(out, ", -");
            buffer_add_number(out, end - first - 1);
        }
        buffer_add_char(out, ',');
    }
}

/* The inside of a string, low byte first. A backslash ends each line. */
static void write_bytes(Buffer *out, const void *listing, size_t item) {
    const Table *table = &named_at(listing, item)->table;
    for (size_t i = 0; i < table->count * table->width; i++) {
        if (i % BYTES_PER_LINE == 0) {
            buffer_add(out, "\\\n");
        }
        buffer_add(out, table->bytes[i] ? "\\x" : "\\");
        buffer_add_hex(out, table->bytes[i], table->bytes[i] ? 2 : 1);
    }
}

void bind_lookup_tables(Bindings *bindings, const Language *language, const Tables *tables) {
    static const struct {
        const char *name;
        ValueWriter *write;
    } fields[] = {{"table.name", write_name},        {"table.NAME", write_upper_name},
                  {"table.Name", write_pascal_name}, {"table.comment", write_comment},
                  {"table.size", write_size},        {"table.width", write_width},
                  {"table.type", write_type},        {"table.is_large", write_is_large},
                  {"table.cells", write_cells},      {"table.runs", write_runs},
                  {"table.bytes", write_bytes}};
    Arena *arena = bindings->names.arena;
    Listing *listing = NEW(arena, Listing);
    *listing = (Listing){.arena = arena, .language = language};
    for (size_t i = 0; i < COUNT_OF(used_tables); i++) {
        NamedTable named = {table_descriptions[used_tables[i]], tables->tables[used_tables[i]]};
        bind_number(bindings, named.description.name, named.table.count > 0);
        bind_number(bindings, arena_format(arena, "%s.row", named.description.name),
                    named.table.row);
        if (named.table.count > 0) {
            LIST_ADD(arena, listing->all, named);
        }
    }
    bind_first_tables(bindings, listing, tables);
    add_ignore_flags(listing, tables->solution->model);
    add_shape_tables(listing, tables);
    bool has_large_table = false;
    for (size_t i = 0; i < listing->all.count; i++) {
        has_large_table |= listing->all.items[i].table.count > MAX_LISTED_CELLS;
    }
    bind_number(bindings, "has_large_table", has_large_table);
    bind_number(bindings, "has_square_blocks", tables->square_blocks);
    bind_number(bindings, "table.count", listing->all.count);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        bind_writer(bindings, fields[i].name, fields[i].write, listing);
    }
}
