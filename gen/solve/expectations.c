#include "solve/expectations.h"

#include "model/selection.h"
#include "solve/rectangles.h"
#include "solve/shape_rows.h"

enum { OUTCOMES = LAYERC_SENSOR + 1 };

typedef enum { OF_LAYERS, OF_SHAPES, OF_SHAPES_APART, SUBJECTS } Subject;

/* The pairs that lack one outcome. */
typedef struct {
    Subject subject;
    layerc_interaction outcome;
    BitMatrix layers;
    ShapeRows *shapes;
    Finder *finder;
} Exceptions;

typedef struct {
    Job *job;
    const Solution *solution;
    Word *left, *right;
    ShapeRows *shapes; /* this and each of `exceptions` is made when it is needed */
    Exceptions exceptions[SUBJECTS][OUTCOMES];
} Checker;

static const Word *read_exceptions(void *source, size_t row) {
    const Exceptions *all = source;
    return all->subject == OF_LAYERS
               ? matrix_row(all->layers, row)
               : shapes_without(all->shapes, row, all->subject == OF_SHAPES_APART, all->outcome);
}

static BitMatrix layers_without(Arena *arena, const Solution *solution,
                                layerc_interaction outcome) {
    const Model *model = solution->model;
    BitMatrix pairs = matrix_new(arena, model->layer_count, model->layer_count);
    Word *with = bits_new(arena, pairs.words);
    FOR_EACH_BIT (layer, model->used_layers, pairs.words) {
        layers_with_outcome(solution, layer, outcome, with);
        bits_copy(matrix_row(pairs, layer), model->used_layers, pairs.words);
        bits_subtract(matrix_row(pairs, layer), with, pairs.words);
    }
    return pairs;
}

static Exceptions *exceptions_to(Checker *checker, const Counterexample *found) {
    Arena *arena = checker->job->arena;
    const Model *model = checker->solution->model;
    Subject subject = !found->of_shapes                      ? OF_LAYERS
                      : found->expectation->apart.start != 0 ? OF_SHAPES_APART
                                                             : OF_SHAPES;
    Exceptions *all = &checker->exceptions[subject][found->expectation->outcome];
    if (all->finder) {
        return all;
    }
    *all = (Exceptions){.subject = subject,
                        .outcome = (layerc_interaction)found->expectation->outcome};
    if (subject == OF_LAYERS) {
        all->layers = layers_without(arena, checker->solution, all->outcome);
    } else {
        checker->shapes =
            checker->shapes ? checker->shapes : shape_rows_new(arena, checker->solution);
        all->shapes = checker->shapes;
    }
    size_t size = subject == OF_LAYERS ? model->layer_count : model->shape_count;
    all->finder = finder_new(arena, size, read_exceptions, all);
    return all;
}

/* Drops the members of the left side that have no wrong pair, reading only rows of the right. */
static void narrow_left(Checker *checker, Exceptions *all, size_t words) {
    Word *wrong = bits_new(checker->job->arena, words);
    FOR_EACH_BIT (row, checker->right, words) {
        bits_union(wrong, read_exceptions(all, row), words);
    }
    bits_intersect(checker->left, wrong, words);
}

/* The first in the order of numbers, so that the message does not depend on the short cuts. */
static void name_first_pair(Checker *checker, Exceptions *all, size_t words,
                            Counterexample *found) {
    if (bits_count(checker->right, words) < bits_count(checker->left, words)) {
        narrow_left(checker, all, words);
    }
    found->a = bits_next(checker->left, words, 0);
    while (!bits_overlap(read_exceptions(all, found->a), checker->right, words)) {
        found->a = bits_next(checker->left, words, found->a + 1);
    }
    bits_intersect(checker->right, read_exceptions(all, found->a), words);
    found->b = bits_next(checker->right, words, 0);
}

static bool find_counterexample(Checker *checker, Counterexample *found) {
    const Model *model = checker->solution->model;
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
    Exceptions *all = exceptions_to(checker, found);
    if (!has_pair_in(all->finder, checker->left, checker->right)) {
        return false;
    }
    name_first_pair(checker, all, words, found);
    return true;
}

void check_expectations(Job *job, const Solution *solution, CounterexampleHandler *report) {
    const Model *model = solution->model;
    size_t words = model->layer_words + words_for(model->shape_count);
    Checker checker = {.job = job,
                       .solution = solution,
                       .left = bits_new(job->arena, words),
                       .right = bits_new(job->arena, words)};
    for (size_t i = 0; i < model->syntax->expectations.count; i++) {
        Counterexample found = {.expectation = &model->syntax->expectations.items[i],
                                .of_shapes = model->expects_shapes[i]};
        if (!job_shows_errors(job)) {
            report_remark(job, "too-many-errors", found.expectation->pairs.at,
                          "too many errors: 'expect' lines from here on are not checked");
            return;
        }
        if (find_counterexample(&checker, &found)) {
            report(job, solution, found);
        }
    }
}
