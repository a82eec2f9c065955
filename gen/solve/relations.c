/* Applies the rules to the three relations.
 *
 * The last rule to touch a pair wins, so they are read backwards and each takes the pairs that
 * are still undecided. That also shows which rules have no effect. */
#include "solve/solver.h"

#include "model/selection.h"
#include "solve/pairs.h"

/* A fourth relation, which only a `collide` rule makes true. */
enum { MEANT_SOLID = RELATION_COUNT, TRACKED };

typedef struct {
    const Model *model;
    PairSet *undecided[TRACKED];
    BitMatrix holds[TRACKED];
    Word *left, *right;
} Sweep;

static bool is_touched(size_t relation, unsigned relations, bool holds) {
    if (relation != MEANT_SOLID) {
        return (relations >> relation) & 1;
    }
    return holds ? relations == 1U << RELATION_COLLIDE : (relations >> RELATION_COLLIDE) & 1;
}

static bool apply_rule(Sweep *sweep, const Rule *rule) {
    select_layers(sweep->model, rule->pairs.left, sweep->left);
    select_layers(sweep->model, rule->pairs.right, sweep->right);
    bool took = false;
    for (size_t i = 0; i < TRACKED; i++) {
        if (is_touched(i, rule->relations, rule->holds) &&
            take_pairs(sweep->undecided[i], sweep->left, sweep->right,
                       rule->holds ? &sweep->holds[i] : NULL)) {
            took |= i != MEANT_SOLID;
        }
    }
    return took;
}

static bool apply_cell(Sweep *sweep, size_t a, size_t b, bool holds) {
    bool took = false;
    for (size_t i = 0; i < TRACKED; i++) {
        if (is_touched(i, ALL_RELATIONS, holds) &&
            take_pair(sweep->undecided[i], a, b, holds ? &sweep->holds[i] : NULL)) {
            took |= i != MEANT_SOLID;
        }
    }
    return took;
}

static bool apply_matrix(Sweep *sweep, const Matrix *matrix) {
    const Model *model = sweep->model;
    bool took = false;
    for (uint32_t r = 0; r < matrix->rows; r++) {
        const MatrixRow *row = &model->syntax->rows.items[matrix->first_row + r];
        for (uint32_t c = 0; c < row->cells; c++) {
            char letter = cell_letter(model, row->first_cell + c);
            if (letter != '.' &&
                apply_cell(sweep, model->terms[row->name], model->terms[matrix->first_column + c],
                           letter == 'y')) {
                took = true;
            }
        }
    }
    return took;
}

RuleEffects solve_relations(Arena *arena, Solution *solution) {
    const Model *model = solution->model;
    const Syntax *syntax = model->syntax;
    size_t size = model->layer_count;
    Sweep sweep = {.model = model,
                   .left = bits_new(arena, model->layer_words),
                   .right = bits_new(arena, model->layer_words)};
    for (size_t i = 0; i < TRACKED; i++) {
        sweep.undecided[i] = pair_set_of(arena, model->used_layers, size);
        sweep.holds[i] = matrix_new(arena, size, size);
    }
    bool *takes_effect = NEW_ARRAY(arena, bool, syntax->rules.count);
    for (size_t i = syntax->rules.count; i-- > 0;) {
        const Rule *rule = &syntax->rules.items[i];
        takes_effect[i] = rule->matrix == NO_MATRIX
                              ? apply_rule(&sweep, rule)
                              : apply_matrix(&sweep, &syntax->matrices.items[rule->matrix]);
    }
    /* Each relation starts true, so it holds wherever no rule has spoken. */
    for (size_t i = 0; i < RELATION_COUNT; i++) {
        bits_union(sweep.holds[i].cells, sweep.undecided[i]->pairs.cells,
                   size * model->layer_words);
        solution->relations[i] = sweep.holds[i];
    }
    return (RuleEffects){takes_effect, sweep.holds[MEANT_SOLID]};
}
