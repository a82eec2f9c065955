#include "table/grid.h"

static const char *cell_text(const Grid *grid, size_t a, size_t b) {
    return grid->request.subject == TABLE_OF_GROUPS
               ? grid_entity(grid, group_mrca(grid->solution, a, b, false))->name
               : outcome_name(grid_outcome(grid, a, b));
}

/* Underscores mean emphasis, unless there is a letter or a digit on both sides of them. */
static void add_markdown_name(Buffer *out, const char *name) {
    for (const char *at = name; *at;) {
        size_t plain = strcspn(at, "_");
        buffer_add_text(out, (Text){at, plain});
        at += plain;
        const char *end = at + strspn(at, "_");
        bool is_inside_word = at > name && is_name_character(at[-1]) && is_name_character(*end);
        for (; at < end; at++) {
            buffer_add(out, is_inside_word ? "_" : "\\_");
        }
    }
}

/* Without a `row`, it writes the headings. Names hold nothing that CSV would have to quote. */
static void write_row(Buffer *out, const Grid *grid, const size_t *row) {
    bool is_csv = grid->request.format == FORMAT_CSV;
    void (*add_name)(Buffer *, const char *) = is_csv ? buffer_add : add_markdown_name;
    buffer_add(out, is_csv ? "" : "| ");
    add_name(out, row ? grid_entity(grid, *row)->name : "");
    for (size_t i = 0; i < grid->ids.count; i++) {
        size_t column = grid->ids.items[i];
        buffer_add(out, is_csv ? "," : " | ");
        add_name(out, row ? cell_text(grid, *row, column) : grid_entity(grid, column)->name);
    }
    buffer_add(out, is_csv ? "\n" : " |\n");
}

static void write_delimited_table(Buffer *out, const Grid *grid) {
    write_row(out, grid, NULL);
    for (size_t i = 0; grid->request.format == FORMAT_MARKDOWN && i <= grid->ids.count; i++) {
        buffer_add(out, i < grid->ids.count ? "| --- " : "| --- |\n");
    }
    for (size_t i = 0; i < grid->ids.count && buffer_drain(out); i++) {
        write_row(out, grid, &grid->ids.items[i]);
    }
}

void write_table(Buffer *out, const Solution *solution, TableRequest request) {
    const Model *model = solution->model;
    const size_t counts[] = {[TABLE_OF_LAYERS] = model->layer_count,
                             [TABLE_OF_SHAPES] = model->shape_count,
                             [TABLE_OF_GROUPS] = model->group_count};
    Grid grid = {.solution = solution, .request = request};
    for (size_t id = 0; id < counts[request.subject]; id++) {
        if (grid_entity(&grid, id)->name[0] != '\0') {
            LIST_ADD(out->arena, grid.ids, id);
        }
    }
    (request.format == FORMAT_TEXT ? write_text_table : write_delimited_table)(out, &grid);
}
