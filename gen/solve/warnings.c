/* Rules that are valid, but probably not what was meant. */
#include "solve/solver.h"

#include "model/selection.h"
#include "solve/decision.h"

typedef struct {
    Job *job;
    const Model *model;
    Word *left, *right;
    Word *can_use[RELATION_COUNT]; /* the layers that a sensor, or a fluid, is on */
} Review;

static const char *flag_word(Relation relation) {
    return relation == RELATION_SENSE ? "sensor" : "fluid";
}

/* `a` with `b` is one of the rule's pairs. */
static void warn_overwritten(const Review *review, const Rule *rule, size_t a, size_t b) {
    bool is_shown = job_shows_warnings(review->job);
    report_warning(review->job, "overwritten", rule->pairs.at,
                   "later rules overwrite all that this %s does; remove it, or move it below them",
                   rule->matrix == NO_MATRIX ? "rule" : "matrix");
    if (is_shown) {
        const Layer *layers = review->model->layers;
        Relation relation = (Relation)word_lowest_bit(rule->relations);
        report_note(review->job, find_decision(review->model, relation, a, b).at,
                    "this is the last word on '%s' with '%s'", layers[a].entity.name,
                    layers[b].entity.name);
    }
}

static void review_idle_matrix(const Review *review, const Rule *rule) {
    const Model *model = review->model;
    const Matrix *matrix = &model->syntax->matrices.items[rule->matrix];
    for (uint32_t r = 0; r < matrix->rows; r++) {
        const MatrixRow *row = &model->syntax->rows.items[matrix->first_row + r];
        for (uint32_t c = 0; c < row->cells; c++) {
            if (cell_letter(model, row->first_cell + c) != '.') {
                warn_overwritten(review, rule, model->terms[row->name],
                                 model->terms[matrix->first_column + c]);
                return;
            }
        }
    }
    report_warning(review->job, "empty-selection", rule->pairs.at,
                   "this matrix is empty; give it a Y or an N, or remove it");
}

static void review_usefulness(const Review *review, const Rule *rule) {
    size_t words = review->model->layer_words;
    for (Relation relation = RELATION_FLOW; relation <= RELATION_SENSE; relation++) {
        const Word *users = review->can_use[relation];
        if (rule->relations == 1U << relation && !bits_overlap(review->left, users, words) &&
            !bits_overlap(review->right, users, words)) {
            report_warning(review->job, "no-effect", rule->pairs.at,
                           "this '%s' rule has no effect: neither side has a %s",
                           relation_word(relation), flag_word(relation));
            report_advice(review->job, "put '%s' after the name of a layer or shape, or write '%s'",
                          flag_word(relation), rule->holds ? "allow" : "ignore");
        }
    }
}

static void review_rule(const Review *review, const Rule *rule, bool takes_effect) {
    const Model *model = review->model;
    select_layers(model, rule->pairs.left, review->left);
    select_layers(model, rule->pairs.right, review->right);
    size_t a = bits_next(review->left, model->layer_words, 0);
    size_t b = bits_next(review->right, model->layer_words, 0);
    if (a == NO_BIT || b == NO_BIT) {
        warn_empty_selection(review->job, model, a == NO_BIT ? rule->pairs.left : rule->pairs.right,
                             "layer");
    } else if (!takes_effect) {
        warn_overwritten(review, rule, a, b);
    } else {
        review_usefulness(review, rule);
    }
}

static void warn_solid(const Review *review, size_t layer, size_t other, size_t count) {
    Job *job = review->job;
    const Layer *layers = review->model->layers;
    const char *name = layers[layer].entity.name;
    const char *other_name = layers[other].entity.name;
    Relation relation = layers[layer].flags & FLAG_SENSOR ? RELATION_SENSE : RELATION_FLOW;
    Span at = job_shows_warnings(job) ? find_decision(review->model, relation, layer, other).at
                                      : layers[layer].entity.at;
    const char *more = count == 1   ? ""
                       : count == 2 ? " and 1 more layer"
                                    : arena_format(job->arena, " and %zu more layers", count - 1);
    report_warning(job, "solid-sensor", at,
                   "%s '%s' comes out solid to '%s'%s, though no 'collide' rule says so",
                   flag_word(relation), name, other_name, more);
    report_advice(job,
                  "write 'ignore %s with %s' to let them pass, or add 'collide %s with %s' if "
                  "solid is meant",
                  name, other_name, name, other_name);
}

static void review_solid_layers(const Review *review, const Solution *solution,
                                BitMatrix meant_solid) {
    const Model *model = review->model;
    Word *solid = review->left;
    Word *reviewed = review->right;
    bits_clear(reviewed, model->layer_words);
    for (size_t layer = 0; layer < model->layer_count; layer++) {
        if (model->layers[layer].flags == 0) {
            continue;
        }
        layers_with_outcome(solution, layer, LAYERC_COLLISION, solid);
        bits_subtract(solid, matrix_row(meant_solid, layer), model->layer_words);
        bits_subtract(solid, reviewed, model->layer_words);
        bits_add(reviewed, layer);
        size_t count = bits_count(solid, model->layer_words);
        if (count > 0) {
            warn_solid(review, layer, bits_next(solid, model->layer_words, 0), count);
        }
    }
}

void warn_about_rules(Job *job, const Solution *solution, RuleEffects effects) {
    const Model *model = solution->model;
    Review review = {.job = job,
                     .model = model,
                     .left = bits_new(job->arena, model->layer_words),
                     .right = bits_new(job->arena, model->layer_words)};
    review.can_use[RELATION_FLOW] = layers_that_carry(job->arena, model, FLAG_FLUID);
    review.can_use[RELATION_SENSE] = layers_that_carry(job->arena, model, FLAG_SENSOR);
    for (size_t i = 0; i < model->syntax->rules.count; i++) {
        const Rule *rule = &model->syntax->rules.items[i];
        if (rule->matrix == NO_MATRIX) {
            review_rule(&review, rule, effects.takes_effect[i]);
        } else if (!effects.takes_effect[i]) {
            review_idle_matrix(&review, rule);
        }
    }
    review_solid_layers(&review, solution, effects.meant_solid);
}
