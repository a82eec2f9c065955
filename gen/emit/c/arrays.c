/* Compilers pay for each initialiser, but hardly at all for the length of a string: 16 MiB took
 * gcc 12 over 8 s even as 64-bit words, and about 1 s as strings. So a large table is written as
 * pages of text, short enough for every compiler. layerc_impl_paged reads them. */
#include "emit/c/arrays.h"

#include "base/sizes.h"

enum { MAX_LISTED_CELLS = 128 * 1024, PAGE_BYTES = 2048, BYTES_PER_LINE = 128, LINE_COLUMNS = 96 };

static const struct {
    const char *name, *comment;
} descriptions[TABLE_COUNT] = {
    [LAYER_OUTCOMES] = {"layer_outcome", "The outcome of each pair of layers."},
    [LAYER_CELLS] = {"layer_cell", "For each pair of layers, two bits for each choice of flags."},
    [LAYER_TILES] = {"layer_tile", "The outcomes again, four to a byte, for vector shuffles."},
    [SET_BYTES] = {"set_byte", "The layers of each set, eight to a byte."},
    [GROUP_CLASSES] = {"class_id", "Groups with the same shared ancestors are one class."},
    [SHARED_MRCAS] = {"shared_mrca", "The MRCA of each pair of classes, in two instances."},
    [LOCAL_MRCAS] = {"local_mrca", "The MRCA of each pair of local groups, in one instance."},
    [SHAPE_BLOCKS] = {"shape_block", "Shapes of one instance: local MRCA * 2 + jointed."},
    [KEYED_CELLS] = {"keyed_cell", "What the keys of two shapes lead to."},
    [LAYER_ROWS] = {"layer_row", "Each shape's row among the layers' cells, and its own flags."},
    [LAYER_COLUMNS] = {"layer_column", "The same for its column."},
};

bool is_paged(const Table *table) {
    return table->count > MAX_LISTED_CELLS;
}

static void add_declarator(Buffer *out, const Emission *emission, TableId id) {
    const Table *table = &emission->tables->tables[id];
    const char *name = descriptions[id].name;
    if (is_paged(table)) {
        buffer_format(out, "const unsigned char %s_impl_%ss[%zu][%d]", emission->prefix, name,
                      (table->count * table->width + PAGE_BYTES - 1) / PAGE_BYTES, PAGE_BYTES + 1);
    } else {
        buffer_format(out, "const uint%u_t %s_impl_%ss[%zu]", table->width * 8, emission->prefix,
                      name, table->count);
    }
}

void declare_table(Buffer *out, const Emission *emission, TableId id) {
    const Table *table = &emission->tables->tables[id];
    const char *prefix = emission->prefix;
    const char *name = descriptions[id].name;
    buffer_format(out, "\nextern %s_DATA ", emission->upper_prefix);
    add_declarator(out, emission, id);
    buffer_format(out, ";\nLAYERC_IMPL_INLINE uint32_t %s_impl_%s(uint32_t i) { return ", prefix,
                  name);
    if (is_paged(table)) {
        buffer_format(out, "layerc_impl_paged(&%s_impl_%ss, i, %u); }\n", prefix, name,
                      table->width);
    } else {
        buffer_format(out, "%s_impl_%ss[i]; }\n", prefix, name);
    }
}

static void add_list(Buffer *out, const Table *table) {
    size_t line_start = 0;
    for (size_t i = 0; i < table->count; i++) {
        bool starts_row = table->row > 1 ? i % table->row == 0 : i == 0;
        if (starts_row || out->length - line_start > LINE_COLUMNS) {
            line_start = out->length;
            buffer_add(out, "\n   ");
        }
        buffer_add_char(out, ' ');
        buffer_add_number(out, table_cell(table, i));
        buffer_add_char(out, ',');
    }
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

void define_table(Buffer *out, const Emission *emission, TableId id) {
    const Table *table = &emission->tables->tables[id];
    buffer_format(out, "\n/* %s */\n", descriptions[id].comment);
    add_declarator(out, emission, id);
    buffer_add(out, " = {");
    if (is_paged(table)) {
        size_t size = table->count * table->width;
        for (size_t first = 0; first < size; first += PAGE_BYTES) {
            add_page(out, table->bytes + first, smaller(size - first, PAGE_BYTES));
        }
    } else {
        add_list(out, table);
    }
    buffer_add(out, "\n};\n");
}
