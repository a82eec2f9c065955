/* Warns of rules that are valid, but do nothing or do more than was probably meant. */
#include "solve/steps.h"

#include "model/selection.h"
#include "solve/claims.h"
#include "solve/decision.h"
#include "solve/pairs.h"
#include "solve/team_warnings.h"

/* Looking behind a `collide` rule takes a reading of all the rules, so it has a budget. */
enum { MAX_RULES_READ = 10 * 1000 * 1000 };

/* What the rules of one file, and of those that it includes, come to by themselves. */
typedef struct {
    const RuleFile *file;
    Arena *arena;
    const Solution *solution;
    const RuleEffects *effects;
    PairSet *ending_as[RELATION_COUNT][2]; /* by `usual`: false, and true; made when needed */
} Standpoint;

typedef struct {
    Job *job;
    const Model *model;
    Standpoint whole, included;
    Word *can_use[RELATION_COUNT]; /* the layers that a sensor, or a fluid, is on */
    PairSet *overlapping[2];       /* whether `collide` has no say for them; made when needed */
    Word left[MAX_LAYER_WORDS], right[MAX_LAYER_WORDS];
    uint64_t rules_read;
} Review;

static const char *flag_word(Relation relation) {
    return relation == RELATION_SENSE ? "sensor" : "fluid";
}

static const char *layer_name(const Review *review, size_t layer) {
    return review->model->layers[layer].entity.name;
}

/* Variants and mods override the rules of a file that they include. That is no slip, so a rule is
 * judged without whatever comes after the end of its own file. */
static Standpoint *standpoint_of(Review *review, const Rule *rule) {
    const RuleFile *file = file_at(review->model, rule->pairs.at);
    Standpoint *own = &review->included;
    if (file == review->whole.file) {
        return &review->whole;
    }
    if (file != own->file) {
        arena_free(own->arena);
        Solution *solution = NEW(own->arena, Solution);
        RuleEffects *effects = NEW(own->arena, RuleEffects);
        solution->model = review->model;
        *own = (Standpoint){file, own->arena, solution, .effects = effects};
        if (!solve_relations(review->job, own->arena, solution, file->rules, effects)) {
            own->file = NULL;
            return &review->whole;
        }
    }
    return own;
}

static bool has_plain_pair_as_said(Standpoint *from, const Review *review, Relation relation,
                                   bool holds) {
    BitMatrix usual = from->effects->usual[relation];
    if (matrix_has(usual, bits_next(review->left, usual.words, 0),
                   bits_next(review->right, usual.words, 0)) == holds) {
        return true;
    }
    PairSet **pairs = &from->ending_as[relation][holds];
    if (!*pairs) {
        *pairs = pair_set_of(from->arena, review->model->used_layers, review->model->layer_count);
        (holds ? bits_intersect : bits_subtract)((*pairs)->pairs.cells, usual.cells,
                                                 review->model->layer_count * usual.words);
    }
    return has_pair_in((*pairs)->searcher, review->left, review->right);
}

/* Whether some relation of the rule from a layer of `from` to one of `to` has this value, in some
 * situation in which the rule applies. */
static bool has_situated_pair(const Solution *solution, const Rule *rule, const Word *from,
                              const Word *to, bool holds) {
    size_t words = solution->behaviours.words;
    SituationSet applies = situations_where(&solution->behaviours, rule->condition);
    FOR_EACH_BIT (a, from, solution->model->layer_words) {
        FOR_EACH_BIT (b, to, solution->model->layer_words) {
            for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
                const Word *set = behaviour_of(solution, a, b)->holds[relation].words;
                if ((rule->relations >> relation & 1) &&
                    (holds ? bits_overlap(applies.words, set, words)
                           : !bits_within(applies.words, set, words))) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* A rule that later ones merely repeat is harmless. */
static bool is_upheld(Standpoint *from, const Review *review, const Rule *rule) {
    const Solution *solution = from->solution;
    if (is_situated(rule)) {
        return has_situated_pair(solution, rule, review->left, review->right, rule->holds) ||
               (!rule->one_way &&
                has_situated_pair(solution, rule, review->right, review->left, rule->holds));
    }
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if ((rule->relations >> relation & 1) &&
            has_plain_pair_as_said(from, review, relation, rule->holds)) {
            return true;
        }
    }
    return false;
}

static bool decides(const Standpoint *from, const Review *review, const Rule *rule) {
    return marks_of(from->effects, (size_t)(rule - review->model->rules))->decides;
}

/* `a` with `b` is one of the rule's pairs. */
static void warn_overwritten(const Review *review, const Rule *rule, size_t a, size_t b) {
    bool is_shown = job_shows_warnings(review->job);
    report_warning(review->job, "overwritten", rule->pairs.at,
                   "later rules overwrite all that this %s does; remove it, or move it below them",
                   rule->matrix == NO_MATRIX ? "rule" : "matrix");
    if (is_shown) {
        Situation situation = named_situation(rule->condition, default_situation(review->model));
        Relation relation = (Relation)word_lowest_bit(rule->relations);
        report_note(review->job, find_decision(review->model, situation, relation, a, b).at,
                    "this is the last word on '%s' with '%s'", layer_name(review, a),
                    layer_name(review, b));
    }
}

typedef struct {
    const RuleEffects *effects;
    Claim first;
    bool is_upheld;
} MatrixCheck;

static bool check_cell(void *taker, const Claim *cell) {
    MatrixCheck *check = taker;
    check->first = check->first.rule ? check->first : *cell;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        check->is_upheld |=
            matrix_has(check->effects->usual[relation], cell->a, cell->b) == cell->holds;
    }
    return !check->is_upheld;
}

static void review_idle_matrix(Review *review, const Rule *rule) {
    const Standpoint *from = standpoint_of(review, rule);
    uint32_t index = (uint32_t)(rule - review->model->rules);
    MatrixCheck check = {.effects = from->effects};
    offer_claims(review->model, (Range){index, index + 1}, NO_BIT, check_cell, &check);
    if (!check.first.rule) {
        report_warning(review->job, "empty-selection", rule->pairs.at,
                       "this matrix is empty; give it a Y or an N, or remove it");
    } else if (!check.is_upheld) {
        warn_overwritten(review, rule, check.first.a, check.first.b);
    }
}

static bool warn_if_never_applies(const Review *review, const Rule *rule) {
    Job *job = review->job;
    Condition condition = rule->condition;
    if (condition.on & condition.off) {
        report_warning(job, "never-applies", rule->pairs.at,
                       "this rule never applies: it needs an option to be both on and off");
        report_advice(job, "drop one of the two; for either case, write a line for each");
        return true;
    }
    return warn_of_idle_kinship(job, review->model, rule->pairs.at, "this rule never applies",
                                condition, rule->holds);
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

/* `collide a -> b` reads as "only a responds", but it takes nothing away from b. */
static void review_arrow(const Review *review, const Rule *rule) {
    const Model *model = review->model;
    if (marks_of(review->whole.effects, (size_t)(rule - model->rules))->changes ||
        has_situated_pair(review->whole.solution, rule, review->right, review->left, false)) {
        return;
    }
    Text left = job_text(review->job, selection_span(model, rule->pairs.left));
    Text right = job_text(review->job, selection_span(model, rule->pairs.right));
    const char *meant =
        arena_format(review->job->arena, "ignore %.*s -> %.*s%s", TEXT_ARGS(right), TEXT_ARGS(left),
                     condition_text(review->job->arena, model, rule->condition));
    report_warning(review->job, "no-effect", rule->pairs.at,
                   "this one-way rule changes nothing: both directions hold already");
    size_t words = model->layer_words;
    if (bits_within(review->left, review->right, words) &&
        bits_within(review->right, review->left, words)) {
        report_advice(review->job, "its two sides are the same, so it has no direction: remove it");
    } else if (bits_overlap(review->left, review->right, words)) {
        /* The `ignore` alone would also part the layers that are on both sides. */
        report_advice(review->job, "if only the left side should respond, put '%s' above it",
                      meant);
    } else {
        report_advice(review->job, "if only the left side should respond, write '%s'", meant);
        report_fix(review->job, rule->pairs.at, "%s", meant);
    }
}

/* Whether a senses b, or flows with it, whatever the teams and the options are. */
static bool always_overlaps(const Solution *solution, size_t a, size_t b) {
    const Behaviours *all = &solution->behaviours;
    const Word *usual = all->all.items[ALL_RELATIONS].holds[RELATION_COLLIDE].words;
    const SituationSet *holds = behaviour_of(solution, a, b)->holds;
    unsigned flags = solution->model->layers[a].flags | solution->model->layers[b].flags;
    return ((flags & FLAG_SENSOR) && bits_within(usual, holds[RELATION_SENSE].words, all->words)) ||
           ((flags & FLAG_FLUID) && bits_within(usual, holds[RELATION_FLOW].words, all->words));
}

static void find_overlapping(Review *review) {
    const Model *model = review->model;
    Word nothing[MAX_LAYER_WORDS] = {0};
    review->overlapping[false] =
        pair_set_of(review->whole.arena, model->used_layers, model->layer_count);
    review->overlapping[true] = pair_set_of(review->whole.arena, nothing, model->layer_count);
    FOR_EACH_BIT (a, model->used_layers, model->layer_words) {
        for (size_t b = 0; b < model->layer_count && model->layers[a].flags != 0; b++) {
            if (always_overlaps(review->whole.solution, a, b) &&
                always_overlaps(review->whole.solution, b, a)) {
                take_pair(review->overlapping[false], a, b, &review->overlapping[true]->pairs);
            }
        }
    }
}

/* A `sense` or a `flow` below a `collide` is an exception to it, and so is meant. */
static bool has_exception(const Model *model, const Rule *rule, size_t a, size_t b) {
    Situation situation = named_situation(rule->condition, default_situation(model));
    for (Relation relation = RELATION_FLOW; relation <= RELATION_SENSE; relation++) {
        const Rule *last = find_decision(model, situation, relation, a, b).rule;
        if (last && last > rule && last->holds) {
            return true;
        }
    }
    return false;
}

/* A pair of the rule that overlaps whatever the rule says, and is not meant to. */
static bool find_idle_pair(Review *review, const Rule *rule, size_t *a, size_t *b) {
    const Model *model = review->model;
    while (find_pair(review->overlapping[true]->searcher, review->left, review->right, a, b)) {
        if (!rule->holds) {
            return true;
        }
        review->rules_read += 2 * model->rule_count;
        if (review->rules_read > MAX_RULES_READ) {
            return false;
        }
        if (!has_exception(model, rule, *a, *b)) {
            return true;
        }
        /* Try the rule's other pairs. */
        bool is_one_row = bits_count(review->left, model->layer_words) == 1;
        bits_remove(is_one_row ? review->right : review->left, is_one_row ? *b : *a);
    }
    return false;
}

static void warn_idle_collide(const Review *review, const Rule *rule, size_t a, size_t b) {
    Job *job = review->job;
    layerc_interaction outcome = layer_outcome(review->whole.solution, a, b, 0);
    report_strict_warning(job, "no-effect", rule->pairs.at,
                          "'%scollide' does nothing to '%s' with '%s', which stays a %s pair",
                          rule->holds ? "" : "no ", layer_name(review, a), layer_name(review, b),
                          outcome_name(outcome));
    if (rule->holds) {
        report_advice(job,
                      "add 'no %s %s with %s%s' to make them solid; or write 'allow' if they "
                      "should only meet",
                      relation_word(outcome == LAYERC_SENSOR ? RELATION_SENSE : RELATION_FLOW),
                      layer_name(review, a), layer_name(review, b),
                      condition_text(job->arena, review->model, rule->condition));
    } else {
        report_advice(
            job, "write 'ignore' to part them; or leave this pair out, as it is not solid anyway");
    }
}

/* A `*` or a set often takes in a sensor on purpose, so those count only if no pair is solid. */
static void review_collide(Review *review, const Rule *rule) {
    const Model *model = review->model;
    if (rule->condition.kinship == KIN_SAME_OWNER) {
        return;
    }
    if (!review->overlapping[true]) {
        find_overlapping(review);
    }
    if (has_pair_in(review->overlapping[false]->searcher, review->left, review->right)) {
        select_named_layers(model, rule->pairs.left, review->left);
        select_named_layers(model, rule->pairs.right, review->right);
    }
    size_t a = 0;
    size_t b = 0;
    if (find_idle_pair(review, rule, &a, &b) &&
        always_overlaps(standpoint_of(review, rule)->solution, a, b)) {
        warn_idle_collide(review, rule, a, b);
    }
}

static void review_rule(Review *review, const Rule *rule) {
    const Model *model = review->model;
    select_layers(model, rule->pairs.left, review->left);
    select_layers(model, rule->pairs.right, review->right);
    size_t a = bits_next(review->left, model->layer_words, 0);
    size_t b = bits_next(review->right, model->layer_words, 0);
    if (a == NO_BIT || b == NO_BIT) {
        warn_empty_selection(review->job, model, a == NO_BIT ? rule->pairs.left : rule->pairs.right,
                             "layer");
    } else if (warn_if_never_applies(review, rule)) {
        return;
    } else if (!decides(&review->whole, review, rule)) {
        Standpoint *from = standpoint_of(review, rule);
        if (!decides(from, review, rule) && !is_upheld(from, review, rule)) {
            warn_overwritten(review, rule, a, b);
        }
    } else if (rule->relations == 1U << RELATION_COLLIDE && !(rule->one_way && rule->holds)) {
        review_collide(review, rule);
    } else {
        review_usefulness(review, rule);
        if (rule->one_way && rule->holds) {
            review_arrow(review, rule);
        }
    }
}

static void warn_of_intrusion(const Review *review, Intrusion found) {
    const RuleFile *file = file_at(review->model, found.rule->pairs.at);
    report_strict_warning(review->job, "star-in-include", found.rule->pairs.at,
                          "this '*' reaches layers of other files, such as '%s' with '%s'",
                          layer_name(review, found.a), layer_name(review, found.b));
    report_note(
        review->job, file->included_at,
        "write 'as NAME' after this to keep '*' to the file's own layers; if all are meant, "
        "move the rule here");
}

void warn_about_rules(Job *job, const Solution *solution, const RuleEffects *effects) {
    const Model *model = solution->model;
    Arena *scratch = arena_branch(job->arena);
    Review review = {job, model, .whole = {model->files, scratch, solution, .effects = effects},
                     .included = {.arena = arena_branch(scratch)}};
    review.can_use[RELATION_FLOW] = layers_that_carry(scratch, model, FLAG_FLUID);
    review.can_use[RELATION_SENSE] = layers_that_carry(scratch, model, FLAG_SENSOR);
    for (size_t i = effects->intrusions.count; i-- > 0;) {
        warn_of_intrusion(&review, effects->intrusions.items[i]);
    }
    for (const Rule *rule = model->rules; rule < model->rules + model->rule_count; rule++) {
        if (rule->matrix == NO_MATRIX) {
            review_rule(&review, rule);
        } else if (!decides(&review.whole, &review, rule)) {
            review_idle_matrix(&review, rule);
        }
    }
    arena_free(scratch);
}
