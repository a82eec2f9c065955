/* Each claim takes those of its pairs that are still undecided, which also shows the rules that
 * decide nothing.
 *
 * A rule with an `if` or a `->` speaks for only some situations or one direction, so it takes
 * nothing away from earlier rules. It is noted on its pairs, and variations.c settles those at the
 * end. A file with no such rule never looks at pairs one by one. */
#include "solve/relations.h"

#include "model/selection.h"
#include "solve/claims.h"
#include "solve/pairs.h"
#include "solve/variations.h"

typedef struct {
    Job *job;
    Arena *arena;
    const Model *model;
    RuleEffects *effects;
    PairSet *undecided[TRACKS];
    BitMatrix holds[TRACKS];
    Variations variations;
    bool is_past_limit;
    Word left[MAX_LAYER_WORDS], right[MAX_LAYER_WORDS];
} Sweep;

/* A file with no layers of its own is plainly meant for those of others. */
static void look_for_intrusion(Sweep *sweep, const Rule *rule) {
    const Model *model = sweep->model;
    const RuleFile *file = file_at(model, rule->pairs.at);
    if (file == model->files || rule->holds || !selection_has_star(model, rule->pairs.left) ||
        !selection_has_star(model, rule->pairs.right) ||
        bits_is_empty(file->layers, model->layer_words)) {
        return;
    }
    Word sides[2][MAX_LAYER_WORDS];
    for (size_t i = 0; i < model->layer_words; i++) {
        sides[0][i] = sweep->left[i] & ~file->layers[i];
        sides[1][i] = sweep->right[i] & ~file->layers[i];
    }
    Intrusion found = {.rule = rule};
    if (find_pair(sweep->undecided[word_lowest_bit(rule->relations)]->searcher, sides[0], sides[1],
                  &found.a, &found.b)) {
        LIST_ADD(sweep->arena, sweep->effects->intrusions, found);
    }
}

static bool take_claim(void *taker, const Claim *claim) {
    Sweep *sweep = taker;
    const Rule *rule = claim->rule;
    if (!claim->row) {
        select_layers(sweep->model, rule->pairs.left, sweep->left);
        select_layers(sweep->model, rule->pairs.right, sweep->right);
        look_for_intrusion(sweep, rule);
    }
    if (is_situated(rule)) {
        sweep->is_past_limit = !note_variation(sweep->job, &sweep->variations, rule, sweep->left,
                                               sweep->right, sweep->undecided);
        return !sweep->is_past_limit;
    }
    unsigned tracks = tracks_of(rule->relations, claim->holds);
    for (size_t i = 0; i < TRACKS; i++) {
        const BitMatrix *into = claim->holds ? &sweep->holds[i] : NULL;
        bool took = (tracks >> i & 1) &&
                    (claim->row ? take_pair(sweep->undecided[i], claim->a, claim->b, into)
                                : take_pairs(sweep->undecided[i], sweep->left, sweep->right, into));
        if (took && i != MEANT_SOLID) {
            marks_of(sweep->effects, (size_t)(rule - sweep->model->rules))->decides = true;
        }
    }
    return true;
}

bool solve_relations(Job *job, Arena *arena, Solution *solution, Range rules,
                     RuleEffects *effects) {
    const Model *model = solution->model;
    size_t size = model->layer_count;
    Arena *scratch = arena_branch(arena);
    *effects = (RuleEffects){rules, .marks = NEW_ARRAY(arena, RuleMarks, range_size(rules))};
    Sweep sweep = {job, arena, model, effects, .variations = variations_new(scratch, model)};
    for (size_t i = 0; i < TRACKS; i++) {
        sweep.undecided[i] = pair_set_of(scratch, model->used_layers, size);
        sweep.holds[i] = matrix_new(arena, size, size);
    }
    offer_claims(model, rules, NO_BIT, take_claim, &sweep);

    /* Each relation starts true, so it holds wherever no rule has spoken. */
    for (size_t i = 0; i < RELATION_COUNT; i++) {
        bits_union(sweep.holds[i].cells, sweep.undecided[i]->pairs.cells,
                   size * model->layer_words);
        solution->relations[i] = effects->usual[i] = sweep.holds[i];
    }
    effects->meant_solid = sweep.holds[MEANT_SOLID];
    solution->behaviours = behaviours_new(arena, model);
    bool fits =
        !sweep.is_past_limit && settle_variations(job, arena, &sweep.variations, solution, effects);
    arena_free(scratch);
    return fits;
}
