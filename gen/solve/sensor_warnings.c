/* Warns of sensors and fluids that come out solid. A sensor that does not sense something falls
 * through to colliding with it, which is seldom what was meant. */
#include "solve/steps.h"

#include "model/selection.h"
#include "solve/circumstances.h"
#include "solve/decision.h"

/* Looking behind a `collide` rule takes a reading of all the rules, so it has a budget. */
enum { MAX_STEPS = 50 * 1000 * 1000 };

/* A layer with a flag, or a shape that adds one to a layer without. */
typedef struct {
    const Entity *entity;
    size_t layer;
    unsigned flags;
    bool is_shape;
} Sensor;

typedef struct {
    Job *job;
    const Solution *solution;
    BitMatrix meant_solid;
    Word reviewed[MAX_LAYER_WORDS]; /* layers whose pairs have had their warning */
    Decisions *decisions;
    uint64_t steps;
} Review;

static Relation relation_of(Sensor sensor) {
    return sensor.flags & FLAG_SENSOR ? RELATION_SENSE : RELATION_FLOW;
}

static const char *describe(Arena *arena, Sensor sensor) {
    return arena_format(arena, "%s%s '%s'", sensor.flags & FLAG_SENSOR ? "sensor" : "fluid",
                        sensor.is_shape ? " shape" : "", sensor.entity->name);
}

static bool is_solid_unasked(const Review *review, size_t a, size_t b, unsigned flags) {
    return (possible_responses(review->solution, a, b, flags) >> LAYERC_COLLISION & 1) &&
           !matrix_has(review->meant_solid, a, b);
}

static bool is_collide_rule(const Rule *rule) {
    return rule && rule->relations == 1U << RELATION_COLLIDE;
}

static SituationSet solid_situations(const Solution *solution, size_t a, size_t b, unsigned flags) {
    const Behaviours *all = &solution->behaviours;
    flags |= solution->model->layers[a].flags | solution->model->layers[b].flags;
    SituationSet solid =
        situations_giving(all, behaviour_of(solution, a, b), flags, LAYERC_COLLISION);
    bits_intersect(solid.words, all->possible.words, all->words);
    return solid;
}

/* One in which a is solid to b though no `collide` rule says so; the default one if that will do.
 */
static Situation find_witness(const Solution *solution, size_t a, size_t b, unsigned flags) {
    const Model *model = solution->model;
    for (size_t i = 0; i < solution->behaviours.situation_count; i++) {
        Situation situation = situation_at(i);
        situation.options ^= model->default_options;
        if (kinship_can_occur(model, situation.kinship) &&
            layer_response(solution, situation, a, b, flags) == LAYERC_COLLISION &&
            !is_collide_rule(find_decision(model, situation, RELATION_COLLIDE, a, b).rule)) {
            return situation;
        }
    }
    return default_situation(model);
}

static void warn_unasked(const Review *review, Sensor sensor, size_t other, size_t count) {
    Job *job = review->job;
    const Model *model = review->solution->model;
    const char *name = model->layers[sensor.layer].entity.name;
    const char *other_name = model->layers[other].entity.name;
    Span at = sensor.entity->at;
    const char *condition = "";
    if (job_shows_warnings(job)) {
        bool is_outwards = is_solid_unasked(review, sensor.layer, other, sensor.flags);
        size_t a = is_outwards ? sensor.layer : other;
        size_t b = is_outwards ? other : sensor.layer;
        Situation witness = find_witness(review->solution, a, b, sensor.flags);
        Decision decision = find_decision(model, witness, relation_of(sensor), a, b);
        at = decision.rule ? decision.at : at;
        SituationSet solid = solid_situations(review->solution, a, b, sensor.flags);
        condition = condition_text(
            job->arena, model, widest_condition(&review->solution->behaviours, &solid, witness));
    }
    const char *more = count == 1   ? ""
                       : count == 2 ? " and 1 more layer"
                                    : arena_format(job->arena, " and %zu more layers", count - 1);
    (sensor.is_shape ? report_strict_warning : report_warning)(
        job, "solid-sensor", at, "%s comes out solid to '%s'%s%s, though no 'collide' rule says so",
        describe(job->arena, sensor), other_name, more, condition);
    report_advice(job,
                  "write 'ignore %s with %s%s' to let them pass, or add 'collide %s with %s%s' if "
                  "solid is meant",
                  name, other_name, condition, name, other_name, condition);
}

static bool names_layer(const Model *model, const Rule *rule, size_t layer) {
    Range mentions = pairing_mentions(rule->pairs);
    for (uint32_t i = mentions.first; i < mentions.end; i++) {
        if (model->terms[i] == layer) {
            return true;
        }
    }
    return false;
}

/* A sensor that is solid to another layer in one direction, and the rules that say so. */
typedef struct {
    Sensor sensor;
    size_t other;
    Direction direction;           /* of the sensor's layer */
    const Rule *closing, *opening; /* the last for `sense` or `flow`, and for `collide` */
} SolidPair;

static void warn_allow_list(const Review *review, SolidPair pair) {
    Job *job = review->job;
    const Model *model = review->solution->model;
    const char *name = model->layers[pair.sensor.layer].entity.name;
    const char *other_name = model->layers[pair.other].entity.name;
    const char *verb = relation_word(relation_of(pair.sensor));
    const char *meant = arena_format(
        job->arena, "%s %s %s %s%s", verb, pair.direction == FROM_LAYER ? name : other_name,
        pair.opening->one_way ? "->" : "with", pair.direction == FROM_LAYER ? other_name : name,
        condition_text(job->arena, model, pair.opening->condition));
    report_strict_warning(job, "solid-sensor", pair.opening->pairs.at,
                          "this makes the %s solid to '%s', as '%s' is still off for them",
                          describe(job->arena, pair.sensor), other_name, verb);
    report_advice(job, "add '%s' to let them overlap, or 'no %s' if solid is meant", meant, meant);
}

/* After an `ignore`, `collide` is easily taken for "let them meet". Solid is likely to be meant
 * only after a `no sense`, or if the rule names a sensor that does sense something else. */
static bool is_likely_slip(const Model *model, SolidPair pair, bool ever_overlaps) {
    return pair.closing && pair.closing->relations == ALL_RELATIONS &&
           is_collide_rule(pair.opening) &&
           (pair.sensor.is_shape || !ever_overlaps ||
            !names_layer(model, pair.opening, pair.sensor.layer));
}

/* Finds the pair's rules in a situation in which it is solid. It has none if it never is. */
static SolidPair find_rules(Review *review, SolidPair pair) {
    const Solution *solution = review->solution;
    const Model *model = solution->model;
    const Behaviours *all = &solution->behaviours;
    size_t a = pair.direction == FROM_LAYER ? pair.sensor.layer : pair.other;
    size_t b = pair.direction == FROM_LAYER ? pair.other : pair.sensor.layer;
    SituationSet solid = solid_situations(solution, a, b, pair.sensor.flags);
    review->steps += 2 * model->rule_count + all->situation_count;
    if (!bits_is_empty(solid.words, all->words)) {
        Situation situation = nearest_situation(&solid, model->default_options);
        pair.closing = find_decision(model, situation, relation_of(pair.sensor), a, b).rule;
        pair.opening = find_decision(model, situation, RELATION_COLLIDE, a, b).rule;
    }
    return pair;
}

static void review_allow_list(Review *review, Sensor sensor, const Word *solid,
                              bool ever_overlaps) {
    const Solution *solution = review->solution;
    const Model *model = solution->model;
    review->steps +=
        model->layer_count + find_row_decisions(model, default_situation(model), sensor.layer,
                                                FROM_LAYER, review->decisions);
    FOR_EACH_BIT (other, solid, model->layer_words) {
        size_t behaviour = behaviour_index(solution, sensor.layer, other);
        SolidPair pair = {sensor, other, FROM_LAYER, NULL, NULL};
        if (behaviour < PLAIN_BEHAVIOURS &&
            behaviour == behaviour_index(solution, other, sensor.layer)) {
            pair.closing = review->decisions[other].of[relation_of(sensor)].rule;
            pair.opening = review->decisions[other].of[RELATION_COLLIDE].rule;
        } else if (review->steps < MAX_STEPS) {
            pair = find_rules(review, pair);
            if (!is_likely_slip(model, pair, ever_overlaps)) {
                pair = find_rules(review, (SolidPair){sensor, other, TO_LAYER, NULL, NULL});
            }
        }
        if (is_likely_slip(model, pair, ever_overlaps)) {
            warn_allow_list(review, pair);
            return;
        }
    }
}

/* Most sensors never are, and without an `if` or a `->` two rows of bits show it. */
static bool may_be_solid(const Solution *solution, Sensor sensor) {
    return solution->pair_behaviours ||
           !bits_within(matrix_row(solution->relations[RELATION_COLLIDE], sensor.layer),
                        matrix_row(solution->relations[relation_of(sensor)], sensor.layer),
                        solution->model->layer_words);
}

static void review_sensor(Review *review, Sensor sensor) {
    const Solution *solution = review->solution;
    const Model *model = solution->model;
    Word unasked[MAX_LAYER_WORDS] = {0};
    Word solid[MAX_LAYER_WORDS] = {0};
    unsigned responses = 0;
    if (!may_be_solid(solution, sensor)) {
        return;
    }
    FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
        bool is_one_way = solution->has_one_way;
        unsigned own =
            possible_responses(solution, sensor.layer, other, sensor.flags) |
            (is_one_way ? possible_responses(solution, other, sensor.layer, sensor.flags) : 0);
        responses |= own;
        if (!(own >> LAYERC_COLLISION & 1) || bits_has(review->reviewed, other)) {
            continue;
        }
        if (is_solid_unasked(review, sensor.layer, other, sensor.flags) ||
            (is_one_way && is_solid_unasked(review, other, sensor.layer, sensor.flags))) {
            bits_add(unasked, other);
        } else {
            bits_add(solid, other);
        }
    }
    size_t count = bits_count(unasked, model->layer_words);
    if (count > 0) {
        warn_unasked(review, sensor, bits_next(unasked, model->layer_words, 0), count);
    } else if (!bits_is_empty(solid, model->layer_words) && review->steps < MAX_STEPS) {
        review_allow_list(review, sensor, solid, responses >> LAYERC_FLUID != 0);
    }
}

void warn_about_sensors(Job *job, const Solution *solution, BitMatrix meant_solid) {
    const Model *model = solution->model;
    Review review = {job, solution, meant_solid,
                     .decisions = NEW_ARRAY(job->arena, Decisions, model->layer_count)};
    for (size_t id = 0; id < model->layer_count; id++) {
        const Layer *layer = &model->layers[id];
        if (layer->flags != 0) {
            review_sensor(&review, (Sensor){&layer->entity, id, layer->flags, false});
            bits_add(review.reviewed, id);
        }
    }
    Word *seen = bits_new(job->arena, words_for(model->layer_count * FLAG_CHOICES));
    for (size_t id = 1; id < model->shape_count; id++) {
        const Shape *shape = &model->shapes[id];
        size_t kind = (size_t)shape->layer * FLAG_CHOICES + shape->flags;
        if (shape->flags != 0 && model->layers[shape->layer].flags == 0 && !bits_has(seen, kind)) {
            bits_add(seen, kind);
            review_sensor(&review, (Sensor){&shape->entity, shape->layer, shape->flags, true});
        }
    }
}
