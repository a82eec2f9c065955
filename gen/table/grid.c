/* Lists what a table is of, and looks up its cells in the situation that was asked for. */
#include "table/grid.h"

#include "solve/question.h"

Grid grid_new(Arena *arena, const Solution *solution, GridRequest request) {
    static const Kind kinds[] = {[TABLE_OF_LAYERS] = KIND_LAYER,
                                 [TABLE_OF_SHAPES] = KIND_SHAPE,
                                 [TABLE_OF_GROUPS] = KIND_GROUP};
    const Numbering *numbering = &solution->model->numbers[kinds[request.subject]];
    Grid grid = {.solution = solution,
                 .request = request,
                 .situation =
                     named_situation(request.condition, default_situation(solution->model))};
    for (size_t number = 0; number < numbering->count; number++) {
        if (numbering->entities[number]) {
            LIST_ADD(arena, grid.ids, numbering->indexes[number]);
        }
    }
    return grid;
}

layerc_interaction grid_outcome(const Grid *grid, size_t a, size_t b) {
    const GridRequest *request = &grid->request;
    if (request->subject == TABLE_OF_LAYERS) {
        return (request->responses ? layer_response : layer_outcome_in)(grid->solution,
                                                                        grid->situation, a, b, 0);
    }
    /* Unlike a Question, a table has a shape and itself in one instance unless it is `apart`. */
    Question question = {.a = {true, a},
                         .b = {true, b},
                         .one_way = request->responses,
                         .condition = request->condition};
    return shapes_pass_through(grid->solution, a, b, request->apart)
               ? LAYERC_NONE
               : answer_by_layers(grid->solution, question);
}
