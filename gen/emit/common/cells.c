/* Names the tables, and lists their cells. */
#include "emit/common/cells.h"

const TableDescription table_descriptions[TABLE_COUNT] = {
    [LAYER_OUTCOMES] = {"layer_outcome", "The outcome of each pair of layers."},
    [LAYER_CELLS] = {"layer_cell", "For each pair of layers, two bits for each choice of flags."},
    [LAYER_TILES] = {"layer_tile", "The outcomes again, four to a byte, for vector shuffles."},
    [RESPONSE_CELLS] = {"response_cell", "As the layers' cells, for how the first responds."},
    [OUTCOME_VARIANTS] = {"outcome_variant",
                          "Pairs of layers with the same outcomes are a variant."},
    [RESPONSE_VARIANTS] = {"response_variant", "The same for their responses."},
    [VARIANT_STARTS] = {"variant_start", "A variant's first choice * 256 + its row of choices."},
    [OPTION_CHOICES] = {"option_choice", "Which of a variant's choices the options pick."},
    [SITUATED_CELLS] = {"situated_cell", "For each choice, a cell for each of the four kinships."},
    [LAYER_EVENTS] = {"event_cell", "For each pair of layers, its event * 2 + swapped."},
    [GROUP_TEAMS] = {"team_id", "Each group's team."},
    [GROUP_KINSHIPS] = {"kinship_cell", "The kinship of each pair of groups."},
    [OWN_MRCAS] = {"own_mrca", "The MRCA of each group with itself, in two instances."},
    [SET_BYTES] = {"set_byte", "The layers of each set, eight to a byte."},
    [GROUP_CLASSES] = {"class_id", "Groups with the same shared ancestors are one class."},
    [SHARED_MRCAS] = {"shared_mrca", "The MRCA of each pair of classes, in two instances."},
    [LOCAL_MRCAS] = {"local_mrca", "The MRCA of each pair of local groups, in one instance."},
    [SHAPE_BLOCKS] = {"shape_block", "Shapes of one instance: local MRCA * 2 + jointed."},
    [KEYED_CELLS] = {"keyed_cell", "What the keys of two shapes lead to."},
    [LAYER_ROWS] = {"layer_row", "Each shape's row among the layers' cells, and its own flags."},
    [LAYER_COLUMNS] = {"layer_column", "The same for its column."},
};

void begin_list_item(Buffer *out, NumberList *list, bool starts_line) {
    enum { LINE_COLUMNS = 96 };
    if (starts_line || out->length - list->line_start > LINE_COLUMNS) {
        list->line_start = out->length;
        buffer_add_char(out, '\n');
        buffer_add(out, list->margin);
    } else {
        buffer_add_char(out, ' ');
    }
}

void add_cells(Buffer *out, const char *margin, const Table *table) {
    NumberList list = {.margin = margin};
    for (size_t i = 0; i < table->count; i++) {
        begin_list_item(out, &list, table->row > 1 ? i % table->row == 0 : i == 0);
        buffer_add_number(out, table_cell(table, i));
        buffer_add_char(out, ',');
    }
}
