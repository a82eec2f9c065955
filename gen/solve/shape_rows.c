/* An outcome follows from a few yes-or-no questions, each of which depends on one trait of the two
 * shapes. So a row of answers serves all shapes with that trait, and is kept once it is made. */
#include "solve/shape_rows.h"

#include "base/sizes.h"
#include "model/classes.h"

typedef uint64_t Trait(const Shape *shape);
typedef bool Question(const Solution *solution, size_t a, size_t b);

static uint64_t layer_and_flags(const Shape *shape) {
    return (uint64_t)shape->layer * FLAG_CHOICES + shape->flags;
}

static uint64_t group_of(const Shape *shape) {
    return shape->group;
}

static uint64_t body_of(const Shape *shape) {
    return shape->body;
}

static unsigned outcome_by_layers(const Solution *solution, size_t a, size_t b) {
    const Shape *shapes = solution->model->shapes;
    return layer_outcome(solution, shapes[a].layer, shapes[b].layer,
                         shapes[a].flags | shapes[b].flags);
}

static bool has_low_bit(const Solution *solution, size_t a, size_t b) {
    return outcome_by_layers(solution, a, b) & 1;
}

static bool has_high_bit(const Solution *solution, size_t a, size_t b) {
    return outcome_by_layers(solution, a, b) >> 1;
}

static bool ignored_apart(const Solution *solution, size_t a, size_t b) {
    return shapes_pass_through(solution, a, b, true);
}

static bool ignored_together(const Solution *solution, size_t a, size_t b) {
    const Model *model = solution->model;
    unsigned mrca = group_mrca(solution, model->shapes[a].group, model->shapes[b].group, false);
    return model->groups[mrca].ignore;
}

typedef enum { LOW_BIT, HIGH_BIT, IGNORED_APART, IGNORED_TOGETHER, JOINED, TOPICS } Topic;

static const struct {
    Trait *trait;
    Question *question;
} topics[TOPICS] = {[LOW_BIT] = {layer_and_flags, has_low_bit},
                    [HIGH_BIT] = {layer_and_flags, has_high_bit},
                    [IGNORED_APART] = {group_of, ignored_apart},
                    [IGNORED_TOGETHER] = {group_of, ignored_together},
                    [JOINED] = {body_of, shapes_joined}};

struct ShapeRows {
    Arena *arena;
    const Solution *solution;
    Range all;
    Classes classes[TOPICS];
    Word **answers[TOPICS]; /* by class; NULL until it is needed */
    bool *verdicts;         /* by class, while a row of answers is made */
    Word *every_shape, *siblings, *passing, *result;
};

static Classes classify_by(Arena *arena, const Model *model, Trait *trait) {
    Classifier classifier = classifier_new(arena, model->shape_count);
    classify(&classifier, UINT64_MAX, NO_TEXT);
    for (size_t id = 1; id < model->shape_count; id++) {
        classify(&classifier, trait(&model->shapes[id]), NO_TEXT);
    }
    return classifier.classes;
}

ShapeRows *shape_rows_new(Arena *arena, const Solution *solution) {
    size_t count = solution->model->shape_count;
    ShapeRows *rows = NEW(arena, ShapeRows);
    *rows = (ShapeRows){.arena = arena,
                        .solution = solution,
                        .all = {1, (uint32_t)count},
                        .verdicts = NEW_ARRAY(arena, bool, count),
                        .every_shape = bits_new(arena, words_for(count)),
                        .siblings = bits_new(arena, words_for(count)),
                        .passing = bits_new(arena, words_for(count)),
                        .result = bits_new(arena, words_for(count))};
    bits_add_range(rows->every_shape, 1, count);
    for (Topic topic = 0; topic < TOPICS; topic++) {
        rows->classes[topic] = classify_by(arena, solution->model, topics[topic].trait);
        rows->answers[topic] = NEW_ARRAY(arena, Word *, rows->classes[topic].count);
    }
    return rows;
}

static Word gather_word(const bool *verdicts, const uint32_t *classes, size_t count) {
    Word word = 0;
    while (count > 0) {
        word = word * 2 + verdicts[classes[--count]];
    }
    return word;
}

/* The row covers only the words that `among` touches, and its bits outside `among` mean nothing. */
static Word *make_answers(ShapeRows *rows, Topic topic, size_t shape, Range among) {
    const Classes *classes = &rows->classes[topic];
    Range asked = range_size(among) == range_size(rows->all) ? (Range){1, (uint32_t)classes->count}
                                                             : classes_in(classes, among);
    for (size_t id = asked.first; id < asked.end; id++) {
        rows->verdicts[id] = topics[topic].question(rows->solution, shape, classes->sample[id]);
    }
    Word *answers = bits_new(rows->arena, words_for(among.end) - among.first / 64);
    for (size_t i = among.first / 64; i < words_for(among.end); i++) {
        answers[i - among.first / 64] =
            gather_word(rows->verdicts, classes->of + i * 64, smaller(64, among.end - i * 64));
    }
    return answers;
}

/* `among` is the same for all shapes of a class, and shares no class with other shapes. */
static const Word *answers_for(ShapeRows *rows, Topic topic, size_t shape, Range among) {
    Word **kept = &rows->answers[topic][rows->classes[topic].of[shape]];
    if (!*kept) {
        *kept = make_answers(rows, topic, shape, among);
    }
    return *kept;
}

/* Steps 1 to 3 of the outcome. */
static const Word *passing_through(ShapeRows *rows, size_t shape, bool apart) {
    const Model *model = rows->solution->model;
    Range own = model->prefabs[model->shapes[shape].prefab].shapes;
    const Word *when_apart = answers_for(rows, IGNORED_APART, shape, rows->all);
    if (apart || range_size(own) == 1) {
        return when_apart;
    }
    const Word *ignored = answers_for(rows, IGNORED_TOGETHER, shape, rows->all);
    const Word *joined = answers_for(rows, JOINED, shape, own);
    size_t first = own.first / 64;
    size_t end = words_for(own.end);
    bits_clear(rows->siblings + first, end - first);
    bits_add_range(rows->siblings, own.first, own.end);
    bits_remove(rows->siblings, shape);
    bits_copy(rows->passing, when_apart, words_for(rows->all.end));
    for (size_t i = first; i < end; i++) {
        Word siblings = rows->siblings[i];
        rows->passing[i] =
            (when_apart[i] & ~siblings) | ((ignored[i] | joined[i - first]) & siblings);
    }
    return rows->passing;
}

const Word *shapes_without(ShapeRows *rows, size_t shape, bool apart, layerc_interaction outcome) {
    size_t words = words_for(rows->all.end);
    if (shape == 0) {
        bits_clear(rows->result, words);
        return rows->result;
    }
    const Word *passing = passing_through(rows, shape, apart);
    const Word *low = answers_for(rows, LOW_BIT, shape, rows->all);
    const Word *high = answers_for(rows, HIGH_BIT, shape, rows->all);
    Word wanted_low = (unsigned)outcome & 1 ? ~(Word)0 : 0;
    Word wanted_high = (unsigned)outcome >> 1 ? ~(Word)0 : 0;
    for (size_t i = 0; i < words; i++) {
        rows->result[i] = rows->every_shape[i] & (((low[i] & ~passing[i]) ^ wanted_low) |
                                                  ((high[i] & ~passing[i]) ^ wanted_high));
    }
    return rows->result;
}
