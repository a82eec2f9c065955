/* An outcome follows from a few yes-or-no questions: may these layers collide, do these groups
 * ignore each other, are these bodies jointed? Each depends on only one thing about the two shapes:
 * their layers, their groups or their bodies. So the answers for one shape against all others, a
 * row of bits, serve every shape on that layer or in that group or body, and are kept once they are
 * made. An outcome row is then a few bitwise operations on those rows. */
#include "solve/shape_rows.h"

#include "base/sizes.h"
#include "model/classes.h"

typedef bool Test(const Solution *solution, size_t a, size_t b);

static uint64_t layer_of(const Model *model, size_t shape) {
    return model->shapes[shape].layer;
}

static uint64_t group_of(const Model *model, size_t shape) {
    return model->shapes[shape].group;
}

static uint64_t body_of(const Model *model, size_t shape) {
    return model->shapes[shape].body;
}

typedef enum { BY_LAYER, BY_GROUP, BY_BODY, ASPECTS } Aspect;

static ShapeKey *const keys[ASPECTS] = {
    [BY_LAYER] = layer_of, [BY_GROUP] = group_of, [BY_BODY] = body_of};

static bool is_related(const Solution *solution, size_t relation, size_t a, size_t b) {
    const Shape *shapes = solution->model->shapes;
    return matrix_has(solution->relations[relation], shapes[a].layer, shapes[b].layer);
}

static bool may_collide(const Solution *solution, size_t a, size_t b) {
    return is_related(solution, RELATION_COLLIDE, a, b);
}

static bool may_flow(const Solution *solution, size_t a, size_t b) {
    return is_related(solution, RELATION_FLOW, a, b);
}

static bool may_sense(const Solution *solution, size_t a, size_t b) {
    return is_related(solution, RELATION_SENSE, a, b);
}

static bool ignored_apart(const Solution *solution, size_t a, size_t b) {
    return shapes_pass_through(solution, a, b, true);
}

static bool ignored_together(const Solution *solution, size_t a, size_t b) {
    const Model *model = solution->model;
    unsigned mrca = group_mrca(solution, model->shapes[a].group, model->shapes[b].group, false);
    return model->groups[mrca].ignore;
}

typedef enum { COLLIDE, FLOW, SENSE, IGNORED_APART, IGNORED_TOGETHER, JOINED, TOPICS } Topic;

static const struct {
    Aspect aspect;
    Test *test;
} topics[TOPICS] = {[COLLIDE] = {BY_LAYER, may_collide},
                    [FLOW] = {BY_LAYER, may_flow},
                    [SENSE] = {BY_LAYER, may_sense},
                    [IGNORED_APART] = {BY_GROUP, ignored_apart},
                    [IGNORED_TOGETHER] = {BY_GROUP, ignored_together},
                    [JOINED] = {BY_BODY, shapes_joined}};

struct ShapeRows {
    Arena *arena;
    const Solution *solution;
    Range all;
    Classes classes[ASPECTS];
    Word **answers[TOPICS]; /* by class; NULL until it is needed */
    bool *verdicts;         /* by class, while a row of answers is made */
    Word *every_shape, *fluids, *sensors;
    Word *siblings, *passing, *result;
};

static Word *shapes_with_flag(Arena *arena, const Model *model, unsigned flag) {
    Word *shapes = bits_new(arena, words_for(model->shape_count));
    for (size_t id = 1; id < model->shape_count; id++) {
        if ((model->shapes[id].flags | model->layers[model->shapes[id].layer].flags) & flag) {
            bits_add(shapes, id);
        }
    }
    return shapes;
}

ShapeRows *shape_rows_new(Arena *arena, const Solution *solution) {
    size_t count = solution->model->shape_count;
    ShapeRows *rows = NEW(arena, ShapeRows);
    *rows = (ShapeRows){.arena = arena,
                        .solution = solution,
                        .all = {1, (uint32_t)count},
                        .verdicts = NEW_ARRAY(arena, bool, count),
                        .every_shape = bits_new(arena, words_for(count)),
                        .fluids = shapes_with_flag(arena, solution->model, FLAG_FLUID),
                        .sensors = shapes_with_flag(arena, solution->model, FLAG_SENSOR),
                        .siblings = bits_new(arena, words_for(count)),
                        .passing = bits_new(arena, words_for(count)),
                        .result = bits_new(arena, words_for(count))};
    bits_add_range(rows->every_shape, 1, count);
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++) {
        rows->classes[aspect] = classify_shapes_by(arena, solution->model, keys[aspect]);
    }
    for (Topic topic = 0; topic < TOPICS; topic++) {
        rows->answers[topic] = NEW_ARRAY(arena, Word *, rows->classes[topics[topic].aspect].count);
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
    const Classes *classes = &rows->classes[topics[topic].aspect];
    Range asked = classes_in(classes, among);
    for (size_t id = asked.first; id < asked.end; id++) {
        rows->verdicts[id] = topics[topic].test(rows->solution, shape, classes->sample[id]);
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
    Word **kept = &rows->answers[topic][rows->classes[topics[topic].aspect].of[shape]];
    if (!*kept) {
        *kept = make_answers(rows, topic, shape, among);
    }
    return *kept;
}

static Word choose(Word condition, Word if_clear, Word if_set) {
    return if_clear ^ (condition & (if_clear ^ if_set));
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
        rows->passing[i] = choose(rows->siblings[i], when_apart[i], ignored[i] | joined[i - first]);
    }
    return rows->passing;
}

static Word spread(bool bit) {
    return bit ? ~(Word)0 : 0;
}

/* Each bit of the result is that of table[collides + 2 * flows + 4 * senses]. */
static Word look_up(const Word table[8], Word collides, Word flows, Word senses) {
    Word unsensed =
        choose(flows, choose(collides, table[0], table[1]), choose(collides, table[2], table[3]));
    Word sensed =
        choose(flows, choose(collides, table[4], table[5]), choose(collides, table[6], table[7]));
    return choose(senses, unsensed, sensed);
}

static void find_others(ShapeRows *rows, size_t shape, const Word *passing,
                        layerc_interaction outcome, Word *restrict others) {
    Word is_other[8];
    for (unsigned i = 0; i < 8; i++) {
        is_other[i] = spread(layerc_impl_outcome(i & 1, (i >> 1) & 1, i >> 2) != outcome);
    }
    const Word *collide = answers_for(rows, COLLIDE, shape, rows->all);
    const Word *flow = answers_for(rows, FLOW, shape, rows->all);
    const Word *sense = answers_for(rows, SENSE, shape, rows->all);
    const Word *fluid = bits_has(rows->fluids, shape) ? rows->every_shape : rows->fluids;
    const Word *sensor = bits_has(rows->sensors, shape) ? rows->every_shape : rows->sensors;
    for (size_t i = 0, words = words_for(rows->all.end); i < words; i++) {
        Word by_rules = look_up(is_other, collide[i], flow[i] & fluid[i], sense[i] & sensor[i]);
        others[i] = rows->every_shape[i] & choose(passing[i], by_rules, is_other[0]);
    }
}

const Word *shapes_without(ShapeRows *rows, size_t shape, bool apart, layerc_interaction outcome) {
    if (shape == 0) {
        bits_clear(rows->result, words_for(rows->all.end));
    } else {
        find_others(rows, shape, passing_through(rows, shape, apart), outcome, rows->result);
    }
    return rows->result;
}
