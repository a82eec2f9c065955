#include "solve/expectations.h"

#include "model/selection.h"
#include "solve/pairs.h"

enum { OUTCOMES = LAYERC_SENSOR + 1 };

/* The shapes on one side of an expectation. */
typedef struct {
    uint16_t *all, *samples;
    size_t count, sample_count;
} Side;

/* The shapes of one kind have the same outcome with any shape in another instance. */
typedef struct {
    uint32_t round;  /* the last time that one was sampled */
    uint32_t prefab; /* of that one, or 0 once two have been */
} Kind;

typedef struct {
    Job *job;
    const Solution *solution;
    const Model *model;
    Word *left, *right;
    PairSet wrong[OUTCOMES]; /* the pairs of layers that lack each outcome; made when needed */
    Side sides[2];
    uint32_t *kind_of; /* made when needed */
    Kind *kinds;
    uint32_t round;
} Checker;

static PairSet *pairs_without(Checker *checker, layerc_interaction outcome) {
    const Model *model = checker->model;
    PairSet *wrong = &checker->wrong[outcome];
    if (!wrong->live_rows) {
        *wrong = pair_set_of(checker->job->arena, model->used_layers, model->layer_count);
        Word *row = bits_new(checker->job->arena, model->layer_words);
        FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
            layers_with_outcome(checker->solution, layer, outcome, row);
            bits_subtract(matrix_row(wrong->pairs, layer), row, model->layer_words);
        }
    }
    return wrong;
}

static bool find_wrong_layers(Checker *checker, Counterexample *found) {
    size_t words = checker->model->layer_words;
    PairSet *wrong = pairs_without(checker, (layerc_interaction)found->expectation->outcome);
    if (!has_pair_in(wrong, checker->left, checker->right)) {
        return false;
    }
    found->a = bits_next(checker->left, words, 0);
    while (!bits_overlap(matrix_row(wrong->pairs, found->a), checker->right, words)) {
        found->a = bits_next(checker->left, words, found->a + 1);
    }
    bits_intersect(checker->right, matrix_row(wrong->pairs, found->a), words);
    found->b = bits_next(checker->right, words, 0);
    found->outcome = layer_outcome(checker->solution, found->a, found->b, 0);
    return true;
}

static void sort_into_kinds(Checker *checker) {
    Arena *arena = checker->job->arena;
    size_t count = checker->model->shape_count;
    Map kinds = {.arena = arena};
    checker->kind_of = NEW_ARRAY(arena, uint32_t, count);
    for (size_t i = 1; i < count; i++) {
        const Shape *shape = &checker->model->shapes[i];
        uint64_t key = (uint64_t)shape->group << 32 | (uint64_t)shape->layer << 16 | shape->flags;
        checker->kind_of[i] = map_classify(&kinds, key, NO_TEXT);
    }
    checker->kinds = NEW_ARRAY(arena, Kind, kinds.entries.count);
    for (size_t i = 0; i < 2; i++) {
        checker->sides[i].all = NEW_ARRAY(arena, uint16_t, count);
        checker->sides[i].samples = NEW_ARRAY(arena, uint16_t, count);
    }
}

/* Two shapes of each kind, from two prefabs, stand for all of it: whatever they are paired with,
 * one of them is in another instance. */
static void list_side(Checker *checker, const Word *shapes, Side *side) {
    checker->round++;
    side->count = side->sample_count = 0;
    FOR_EACH_BIT (shape, shapes, words_for(checker->model->shape_count)) {
        Kind *kind = &checker->kinds[checker->kind_of[shape]];
        uint32_t prefab = checker->model->shapes[shape].prefab;
        bool is_first = kind->round != checker->round;
        if (is_first || (kind->prefab != 0 && kind->prefab != prefab)) {
            *kind = (Kind){checker->round, is_first ? prefab : 0};
            side->samples[side->sample_count++] = (uint16_t)shape;
        }
        side->all[side->count++] = (uint16_t)shape;
    }
}

static bool is_wrong(const Checker *checker, size_t a, size_t b, Counterexample *found) {
    const Shape *shapes = checker->model->shapes;
    found->a = a;
    found->b = b;
    found->apart =
        found->expectation->apart.start != 0 || a == b || shapes[a].prefab != shapes[b].prefab;
    found->outcome = shape_outcome(checker->solution, a, b, found->apart);
    return found->outcome != found->expectation->outcome;
}

static bool find_wrong_in_one_prefab(const Checker *checker, Counterexample *found) {
    const Side *left = &checker->sides[0];
    const Side *right = &checker->sides[1];
    size_t first = 0;
    for (size_t i = 0; i < left->count; i++) {
        Range own = checker->model->prefabs[checker->model->shapes[left->all[i]].prefab].shapes;
        while (first < right->count && right->all[first] < own.first) {
            first++;
        }
        for (size_t j = first; j < right->count && right->all[j] < own.end; j++) {
            if (is_wrong(checker, left->all[i], right->all[j], found)) {
                return true;
            }
        }
    }
    return false;
}

static bool find_wrong_shapes(Checker *checker, Counterexample *found) {
    if (!checker->kind_of) {
        sort_into_kinds(checker);
    }
    Side *left = &checker->sides[0];
    Side *right = &checker->sides[1];
    list_side(checker, checker->left, left);
    list_side(checker, checker->right, right);
    for (size_t i = 0; i < left->sample_count; i++) {
        for (size_t j = 0; j < right->sample_count; j++) {
            if (is_wrong(checker, left->samples[i], right->samples[j], found)) {
                return true;
            }
        }
    }
    return found->expectation->apart.start == 0 && find_wrong_in_one_prefab(checker, found);
}

static bool find_counterexample(Checker *checker, Counterexample *found) {
    const Model *model = checker->model;
    Pairing pairs = found->expectation->pairs;
    size_t words = found->of_shapes ? words_for(model->shape_count) : model->layer_words;
    (found->of_shapes ? select_shapes : select_layers)(model, pairs.left, checker->left);
    (found->of_shapes ? select_shapes : select_layers)(model, pairs.right, checker->right);
    bool left_is_empty = bits_is_empty(checker->left, words);
    if (left_is_empty || bits_is_empty(checker->right, words)) {
        warn_empty_selection(checker->job, model, left_is_empty ? pairs.left : pairs.right,
                             found->of_shapes ? "shape" : "layer");
        return false;
    }
    return (found->of_shapes ? find_wrong_shapes : find_wrong_layers)(checker, found);
}

void check_expectations(Job *job, const Solution *solution, CounterexampleHandler *report) {
    const Model *model = solution->model;
    size_t words = model->layer_words + words_for(model->shape_count);
    Checker checker = {.job = job,
                       .solution = solution,
                       .model = model,
                       .left = bits_new(job->arena, words),
                       .right = bits_new(job->arena, words)};
    for (size_t i = 0; i < model->syntax->expectations.count && job_shows_errors(job); i++) {
        Counterexample found = {.expectation = &model->syntax->expectations.items[i],
                                .of_shapes = model->expects_shapes[i]};
        if (find_counterexample(&checker, &found)) {
            report(job, solution, found);
        }
    }
}
