/* Most `expect` lines ask about the plain outcome of layers, or of shapes. For those, the pairs
 * that lack an outcome are a symmetric set, which is searched a rectangle at a time. The rest are
 * checked pair by pair, within a limit. */
#include "solve/expectations.h"

#include "model/selection.h"
#include "solve/rectangles.h"
#include "solve/shape_rows.h"
#include "solve/team_warnings.h"

enum { OUTCOMES = LAYERC_SENSOR + 1 };

typedef enum { OF_LAYERS, OF_SHAPES, OF_SHAPES_APART, TOPICS } Topic;

/* The pairs that lack one outcome. */
typedef struct {
    Topic topic;
    layerc_interaction outcome;
    BitMatrix layers;
    ShapeRows *shapes;
    PairSearcher *searcher;
} Exceptions;

typedef struct {
    Job *job;
    Arena *arena;
    const Solution *solution;
    Word *left, *right;
    ShapeRows *shapes; /* this and each of `exceptions` is made when it is needed */
    Exceptions exceptions[TOPICS][OUTCOMES];
    uint64_t pairs_asked;
} Checker;

static const Word *read_exceptions(void *source, size_t row) {
    const Exceptions *all = source;
    return all->topic == OF_LAYERS
               ? matrix_row(all->layers, row)
               : shapes_without(all->shapes, row, all->topic == OF_SHAPES_APART, all->outcome);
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
    Arena *arena = checker->arena;
    const Model *model = checker->solution->model;
    Topic topic = !found->question.a.is_shape            ? OF_LAYERS
                  : found->expectation->apart.start != 0 ? OF_SHAPES_APART
                                                         : OF_SHAPES;
    Exceptions *all = &checker->exceptions[topic][found->expectation->outcome];
    if (all->searcher) {
        return all;
    }
    *all = (Exceptions){.topic = topic, .outcome = (layerc_interaction)found->expectation->outcome};
    if (topic == OF_LAYERS) {
        all->layers = layers_without(arena, checker->solution, all->outcome);
    } else {
        checker->shapes =
            checker->shapes ? checker->shapes : shape_rows_new(arena, checker->solution);
        all->shapes = checker->shapes;
    }
    size_t size = topic == OF_LAYERS ? model->layer_count : model->shape_count;
    all->searcher = searcher_new(arena, size, read_exceptions, all);
    return all;
}

/* Drops the members of the left side that have no wrong pair, reading only rows of the right. */
static void narrow_left(Checker *checker, Exceptions *all, size_t words) {
    Word *wrong = bits_new(checker->arena, words);
    FOR_EACH_BIT (row, checker->right, words) {
        bits_union(wrong, read_exceptions(all, row), words);
    }
    bits_intersect(checker->left, wrong, words);
}

static size_t count_common(const Word *a, const Word *b, const Word *c, size_t words) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += word_count_bits(a[i] & b[i] & c[i]);
    }
    return count;
}

/* A pair that has both its ends in both sides is met twice, unless they are one. */
static uint64_t count_wrong_pairs(Exceptions *all, const Word *rows, const Word *columns,
                                  size_t words) {
    uint64_t halves = 0;
    FOR_EACH_BIT (row, rows, words) {
        const Word *wrong = read_exceptions(all, row);
        halves += 2 * count_common(wrong, columns, columns, words);
        if (bits_has(columns, row)) {
            halves -= count_common(wrong, columns, rows, words) - bits_has(wrong, row);
        }
    }
    return halves / 2;
}

/* The first in the order of indexes, so that the message does not depend on the short cuts. */
static void name_first_pair(Checker *checker, Exceptions *all, size_t words,
                            Counterexample *found) {
    if (bits_count(checker->right, words) < bits_count(checker->left, words)) {
        found->count = count_wrong_pairs(all, checker->right, checker->left, words);
        narrow_left(checker, all, words);
    } else {
        found->count = count_wrong_pairs(all, checker->left, checker->right, words);
    }
    size_t a = bits_next(checker->left, words, 0);
    while (!bits_overlap(read_exceptions(all, a), checker->right, words)) {
        a = bits_next(checker->left, words, a + 1);
    }
    bits_intersect(checker->right, read_exceptions(all, a), words);
    found->question.a.id = a;
    found->question.b.id = bits_next(checker->right, words, 0);
}

static size_t words_of(const Model *model, Subject side) {
    return side.is_shape ? words_for(model->shape_count) : model->layer_words;
}

static void check_rectangle(Checker *checker, Counterexample *found) {
    Exceptions *all = exceptions_to(checker, found);
    if (has_pair_in(all->searcher, checker->left, checker->right)) {
        name_first_pair(checker, all, words_of(checker->solution->model, found->question.a), found);
    }
}

static void check_each_pair(Checker *checker, Counterexample *found) {
    const Model *model = checker->solution->model;
    Question question = found->question;
    size_t left_words = words_of(model, question.a);
    size_t right_words = words_of(model, question.b);
    bool is_unordered = !question.one_way && question.a.is_shape == question.b.is_shape;
    checker->pairs_asked +=
        (uint64_t)bits_count(checker->left, left_words) * bits_count(checker->right, right_words);
    if (checker->pairs_asked > MAX_SITUATED_PAIRS) {
        report_error(checker->job, "limit", found->expectation->pairs.at,
                     "the 'expect' lines that depend on a situation or a direction are past the "
                     "limit of %d pairs in all",
                     MAX_SITUATED_PAIRS);
        return;
    }
    FOR_EACH_BIT (a, checker->left, left_words) {
        FOR_EACH_BIT (b, checker->right, right_words) {
            question.a.id = a;
            question.b.id = b;
            bool is_repeat =
                is_unordered && b < a && bits_has(checker->left, b) && bits_has(checker->right, a);
            if (!is_repeat && answer(checker->solution, question) != found->expectation->outcome &&
                found->count++ == 0) {
                found->question = question;
            }
        }
    }
}

/* Returns whether it holds anything. */
static bool select_side(const Checker *checker, Selection selection, Subject kind, Word *side) {
    const Model *model = checker->solution->model;
    (kind.is_shape ? select_shapes : select_layers)(model, selection, side);
    if (bits_is_empty(side, words_of(model, kind))) {
        warn_empty_selection(checker->job, model, selection, kind.is_shape ? "shape" : "layer");
        return false;
    }
    return true;
}

static bool is_plain(const Solution *solution, Question question) {
    bool shapes_are_plain = !solution->has_one_way && !solution->depends_on_teams;
    return !question.one_way && is_unconditional(question.condition) &&
           question.a.is_shape == question.b.is_shape && (!question.a.is_shape || shapes_are_plain);
}

static Counterexample check_expectation(Checker *checker, const Expectation *expectation) {
    Counterexample found = {expectation, .question = {.a.is_shape = expectation->left_is_shapes,
                                                      .b.is_shape = expectation->right_is_shapes,
                                                      .apart = expectation->apart.start != 0,
                                                      .one_way = expectation->one_way,
                                                      .condition = expectation->condition}};
    if (expectation->condition.on & expectation->condition.off) {
        report_warning(checker->job, "never-applies", expectation->pairs.at,
                       "this 'expect' is not checked: it needs an option to be both on and off");
    } else if (select_side(checker, expectation->pairs.left, found.question.a, checker->left) &&
               select_side(checker, expectation->pairs.right, found.question.b, checker->right)) {
        warn_of_idle_kinship(checker->job, checker->solution->model, expectation->pairs.at,
                             "this 'expect' is about a case that never arises",
                             expectation->condition, expectation->outcome != LAYERC_NONE);
        (is_plain(checker->solution, found.question) ? check_rectangle : check_each_pair)(checker,
                                                                                          &found);
    }
    return found;
}

void check_expectations(Job *job, const Solution *solution, CounterexampleHandler *report) {
    const Model *model = solution->model;
    size_t words = model->layer_words + words_for(model->shape_count);
    Checker checker = {.job = job,
                       .arena = arena_branch(job->arena),
                       .solution = solution,
                       .left = bits_new(job->arena, words),
                       .right = bits_new(job->arena, words)};
    for (size_t i = 0; i < model->expectation_count && checker.pairs_asked <= MAX_SITUATED_PAIRS;
         i++) {
        if (!job_shows_errors(job)) {
            report_remark(job, "too-many-errors", model->expectations[i].pairs.at,
                          "too many errors: 'expect' lines from here on are not checked");
            break;
        }
        Counterexample found = check_expectation(&checker, &model->expectations[i]);
        if (found.count > 0) {
            report(job, solution, found);
        }
    }
    arena_free(checker.arena);
}
