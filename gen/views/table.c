#include "views/table.h"

typedef struct {
    const Solution *solution;
    TableRequest request;
    LIST(size_t) ids;
} Grid;

static const Entity *entity_of(const Grid *grid, size_t id) {
    const Model *model = grid->solution->model;
    return grid->request.subject == TABLE_OF_LAYERS   ? &model->layers[id].entity
           : grid->request.subject == TABLE_OF_SHAPES ? &model->shapes[id].entity
                                                      : &model->groups[id].entity;
}

static const char *cell_text(const Grid *grid, size_t a, size_t b) {
    const Solution *solution = grid->solution;
    if (grid->request.subject == TABLE_OF_GROUPS) {
        return entity_of(grid, group_mrca(solution, a, b, false))->name;
    }
    return outcome_name(grid->request.subject == TABLE_OF_LAYERS
                            ? layer_outcome(solution, a, b, 0)
                            : shape_outcome(solution, a, b, grid->request.apart));
}

static void write_row(Buffer *out, const Grid *grid, const size_t *row) {
    bool is_csv = grid->request.format == FORMAT_CSV;
    buffer_add(out, is_csv ? "" : "| ");
    buffer_add(out, row ? entity_of(grid, *row)->name : "");
    for (size_t i = 0; i < grid->ids.count; i++) {
        size_t column = grid->ids.items[i];
        buffer_add(out, is_csv ? "," : " | ");
        buffer_add(out, row ? cell_text(grid, *row, column) : entity_of(grid, column)->name);
    }
    buffer_add(out, is_csv ? "\n" : " |\n");
}

void write_table(Buffer *out, const Solution *solution, TableRequest request) {
    const Model *model = solution->model;
    const size_t counts[] = {model->layer_count, model->shape_count, model->group_count};
    Grid grid = {.solution = solution, .request = request};
    for (size_t id = 0; id < counts[request.subject]; id++) {
        if (entity_of(&grid, id)->name[0] != '\0') {
            LIST_ADD(out->arena, grid.ids, id);
        }
    }
    write_row(out, &grid, NULL);
    for (size_t i = 0; request.format != FORMAT_CSV && i <= grid.ids.count; i++) {
        buffer_add(out, i < grid.ids.count ? "| --- " : "| --- |\n");
    }
    for (size_t i = 0; i < grid.ids.count && buffer_drain(out); i++) {
        write_row(out, &grid, &grid.ids.items[i]);
    }
}
