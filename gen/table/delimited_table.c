/* A table as CSV or Markdown, which have the same cells. */
#include "table/formats.h"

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
static void write_row(Buffer *out, const Grid *grid, bool is_csv, const size_t *row) {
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

static void write_body(Buffer *out, const Grid *grid, bool is_csv) {
    for (size_t i = 0; i < grid->ids.count && buffer_drain(out); i++) {
        write_row(out, grid, is_csv, &grid->ids.items[i]);
    }
}

void write_csv_table(Buffer *out, const Grid *grid) {
    write_row(out, grid, true, NULL);
    write_body(out, grid, true);
}

void write_markdown_table(Buffer *out, const Grid *grid) {
    write_row(out, grid, false, NULL);
    for (size_t i = 0; i <= grid->ids.count; i++) {
        buffer_add(out, i < grid->ids.count ? "| --- " : "| --- |\n");
    }
    write_body(out, grid, false);
}
