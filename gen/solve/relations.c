/* Applies the rules to the three relations.
 *
 * The last rule to touch a pair wins, so they are read backwards and each takes the pairs that
 * are still undecided. That also shows which rules have no effect. */
#include "solve/solver.h"

#include "base/hash.h"
#include "model/selection.h"
#include "solve/pairs.h"

/* A fourth relation, which only a `collide` rule makes true. */
enum { MEANT_SOLID = RELATION_COUNT, TRACKED };

typedef struct {
    const Model *model;
    PairSet undecided[TRACKED];
    BitMatrix holds[TRACKED];
    Word *left, *right;
    Map alike; /* from a hash of the sets that a rule names, to the first rule seen with it */
} Sweep;

static bool is_touched(size_t relation, unsigned relations, bool holds) {
    if (relation != MEANT_SOLID) {
        return (relations >> relation) & 1;
    }
    return holds ? relations == 1U << RELATION_COLLIDE : (relations >> RELATION_COLLIDE) & 1;
}

static uint64_t add_sets(uint64_t hash, const Model *model, Selection selection) {
    for (uint32_t i = 0; i < selection.included + selection.excluded; i++) {
        uint32_t term = model->terms[selection.first + i];
        if (term >= FIRST_SET_TERM && term != TERM_ALL) {
            hash = hash_add(hash, (uint64_t)term << 1 | (i < selection.included));
        }
    }
    return hash;
}

/* Two rules that name the same sets differ by a few single layers, so the one that has been applied
 * has done nearly all of the other's work. A clash of hashes only makes the hint useless. */
static void recall_alike(Sweep *sweep, const Rule *rule) {
    const Model *model = sweep->model;
    const Rule *rules = model->syntax->rules.items;
    uint64_t left = add_sets(0, model, rule->pairs.left);
    uint64_t right = add_sets(0, model, rule->pairs.right);
    if (left == 0 && right == 0) {
        return;
    }
    uint64_t key = hash_add(hash_add(rule->relations, left), right);
    const Rule *applied = &rules[map_intern(&sweep->alike, key, NO_TEXT, (uint32_t)(rule - rules))];
    if (applied == rule) {
        return;
    }
    select_layers(model, applied->pairs.left, sweep->left);
    select_layers(model, applied->pairs.right, sweep->right);
    for (size_t i = 0; i < TRACKED; i++) {
        if (is_touched(i, applied->relations, applied->holds)) {
            note_clear(&sweep->undecided[i], sweep->left, sweep->right);
        }
    }
}

static bool apply_rule(Sweep *sweep, const Rule *rule) {
    recall_alike(sweep, rule);
    select_layers(sweep->model, rule->pairs.left, sweep->left);
    select_layers(sweep->model, rule->pairs.right, sweep->right);
    bool took = false;
    for (size_t i = 0; i < TRACKED; i++) {
        if (is_touched(i, rule->relations, rule->holds) &&
            take_pairs(&sweep->undecided[i], sweep->left, sweep->right,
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
            take_pair(&sweep->undecided[i], a, b, holds ? &sweep->holds[i] : NULL)) {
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
                   .right = bits_new(arena, model->layer_words),
                   .alike = {.arena = arena}};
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
        bits_union(sweep.holds[i].cells, sweep.undecided[i].pairs.cells, size * model->layer_words);
        solution->relations[i] = sweep.holds[i];
    }
    return (RuleEffects){takes_effect, sweep.holds[MEANT_SOLID]};
}
