/* Compilers pay for each initialiser, but hardly at all for the length of a string: 16 MiB took
 * gcc 12 over 8 s even as 64-bit words, and about 1 s as strings. So a large table is written as
 * pages of text, short enough for every compiler. layerc_impl_paged reads them. */
#include "emit/c/arrays.h"

#include "base/sizes.h"
#include "emit/common/cells.h"
#include "layout/catalogue.h"

enum { MAX_LISTED_CELLS = 128 * 1024, PAGE_BYTES = 2048, BYTES_PER_LINE = 128 };

static bool is_paged(const Table *table) {
    return table->count > MAX_LISTED_CELLS;
}

static const Table *table_at(const void *tables, size_t id) {
    return &((const Tables *)tables)->tables[id];
}

static void write_cells(Buffer *out, const void *tables, size_t id) {
    add_cells(out, "    ", table_at(tables, id));
}

/* Digits are escaped too, so that a short octal escape never runs into what follows it. */
static size_t spell_byte(char *text, unsigned byte) {
    if (byte >= ':' && byte <= '~' && byte != '?' && byte != '\\') {
        text[0] = (char)byte;
        return 1;
    }
    size_t digits = byte < 010 ? 1 : byte < 0100 ? 2 : 3;
    text[0] = '\\';
    for (size_t i = 0; i < digits; i++) {
        text[digits - i] = (char)('0' + ((byte >> 3 * i) & 7));
    }
    return digits + 1;
}

static void add_page(Buffer *out, const uint8_t *bytes, size_t count) {
    while (count > 1 && bytes[count - 1] == 0) {
        count--;
    }
    for (size_t first = 0; first < count; first += BYTES_PER_LINE) {
        char line[4 * BYTES_PER_LINE];
        size_t length = 0;
        for (size_t i = first; i < count && i < first + BYTES_PER_LINE; i++) {
            length += spell_byte(line + length, bytes[i]);
        }
        /* Without the brackets, clang takes joined strings for a missing comma. */
        buffer_add(out, first == 0 ? "\n   {\"" : "\n    \"");
        buffer_add_text(out, (Text){line, length});
        buffer_add_char(out, '"');
    }
    buffer_add(out, "},");
}

static void write_pages(Buffer *out, const void *tables, size_t id) {
    const Table *table = table_at(tables, id);
    size_t size = table->count * table->width;
    for (size_t first = 0; first < size; first += PAGE_BYTES) {
        add_page(out, table->bytes + first, smaller(size - first, PAGE_BYTES));
    }
}

static void write_name(Buffer *out, const void *tables, size_t id) {
    (void)tables;
    buffer_add(out, table_descriptions[id].name);
}

static void write_comment(Buffer *out, const void *tables, size_t id) {
    (void)tables;
    buffer_add(out, table_descriptions[id].comment);
}

static void write_size(Buffer *out, const void *tables, size_t id) {
    buffer_add_number(out, table_at(tables, id)->count);
}

static void write_width(Buffer *out, const void *tables, size_t id) {
    buffer_add_number(out, table_at(tables, id)->width);
}

static void write_bits(Buffer *out, const void *tables, size_t id) {
    buffer_add_number(out, (uint64_t)table_at(tables, id)->width * 8);
}

static void write_is_paged(Buffer *out, const void *tables, size_t id) {
    buffer_add_number(out, is_paged(table_at(tables, id)));
}

/* The same for those that a layerc_rules lists, in its order. One that is absent has no name. */

static void write_listed_name(Buffer *out, const void *tables, size_t item) {
    TableId id = catalogued_tables[item];
    buffer_add(out, has_table(tables, id) ? table_descriptions[id].name : "");
}

static void write_listed_layout(Buffer *out, const void *tables, size_t item) {
    const Table *table = table_at(tables, catalogued_tables[item]);
    buffer_format(out, "%zu, %u, %s", table->row, table->width, is_paged(table) ? "true" : "false");
}

void bind_arrays(Bindings *bindings, const Tables *tables) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        const char *name = table_descriptions[id].name;
        bind_number(bindings, name, has_table(tables, id));
        bind_number(bindings, arena_format(bindings->names.arena, "%s.row", name),
                    tables->tables[id].row);
    }
    bind_number(bindings, "page_size", PAGE_BYTES + 1);
    bind_text(bindings, "layers_are_paged",
              is_paged(&tables->tables[LAYER_CELLS]) ? "true" : "false");
    bind_number(bindings, "table.count", TABLE_COUNT);
    bind_writer(bindings, "table.name", write_name, tables);
    bind_writer(bindings, "table.comment", write_comment, tables);
    bind_writer(bindings, "table.size", write_size, tables);
    bind_writer(bindings, "table.width", write_width, tables);
    bind_writer(bindings, "table.bits", write_bits, tables);
    bind_writer(bindings, "table.is_paged", write_is_paged, tables);
    bind_writer(bindings, "table.cells", write_cells, tables);
    bind_writer(bindings, "table.pages", write_pages, tables);
    bind_number(bindings, "listed.count", LAYERC_IMPL_TABLE_COUNT);
    bind_writer(bindings, "listed.name", write_listed_name, tables);
    bind_writer(bindings, "listed.layout", write_listed_layout, tables);
}
