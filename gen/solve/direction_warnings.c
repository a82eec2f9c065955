/* Warns of a pair whose two responses differ while neither is none. An engine can only solve a pair
 * or not, so one side does not get what the rules say. */
#include "solve/steps.h"

#include "solve/circumstances.h"
#include "solve/decision.h"

/* The situations that can occur in which the two disagree so. */
static SituationSet find_disagreement(const Behaviours *all, const Behaviour *one,
                                      const Behaviour *other, unsigned flags) {
    SituationSet found = all->possible;
    SituationSet one_is_none = situations_giving(all, one, flags, LAYERC_NONE);
    bits_subtract(found.words, one_is_none.words, all->words);
    SituationSet other_is_none = situations_giving(all, other, flags, LAYERC_NONE);
    bits_subtract(found.words, other_is_none.words, all->words);
    for (layerc_interaction response = LAYERC_COLLISION; response <= LAYERC_SENSOR; response++) {
        SituationSet agreed = situations_giving(all, one, flags, response);
        SituationSet second = situations_giving(all, other, flags, response);
        bits_intersect(agreed.words, second.words, all->words);
        bits_subtract(found.words, agreed.words, all->words);
    }
    return found;
}

/* The later of the two rules that decide the higher response's relation. */
static Span find_cause(const Model *model, Situation situation, layerc_interaction outcome,
                       size_t a, size_t b) {
    Relation relation = outcome == LAYERC_SENSOR ? RELATION_SENSE : RELATION_FLOW;
    Decision there = find_decision(model, situation, relation, a, b);
    Decision back = find_decision(model, situation, relation, b, a);
    return !back.rule || (there.rule && there.rule > back.rule) ? there.at : back.at;
}

static void warn_of_pair(Job *job, const Solution *solution, const SituationSet *found, size_t a,
                         size_t b, unsigned flags) {
    const Model *model = solution->model;
    const Behaviours *all = &solution->behaviours;
    Situation situation = nearest_situation(found, model->default_options);
    layerc_interaction outcome = layer_outcome_in(solution, situation, a, b, flags);
    bool a_is_higher = layer_response(solution, situation, a, b, flags) == outcome;
    size_t high = a_is_higher ? a : b;
    size_t low = a_is_higher ? b : a;
    const char *high_name = model->layers[high].entity.name;
    const char *low_name = model->layers[low].entity.name;
    const char *condition =
        condition_text(job->arena, model, widest_condition(all, found, situation));
    unsigned of_shapes = flags & ~(model->layers[a].flags | model->layers[b].flags);
    const char *subject = of_shapes == 0            ? ""
                          : of_shapes & FLAG_SENSOR ? "with a sensor shape, "
                                                    : "with a fluid shape, ";
    report_warning(job, "responses-differ",
                   job_shows_warnings(job) ? find_cause(model, situation, outcome, a, b) : NOWHERE,
                   "%s'%s' -> '%s' is %s but '%s' -> '%s' is %s%s, so the pair is a %s both ways",
                   subject, high_name, low_name, outcome_name(outcome), low_name, high_name,
                   outcome_name(layer_response(solution, situation, low, high, flags)), condition,
                   outcome_name(outcome));
    report_advice(job, "add 'ignore %s -> %s%s', or write 'with' in place of the arrow", low_name,
                  high_name, condition);
}

/* Returns whether it warned. `agreeing` holds the cases that are known to be fine. */
static bool review_pair(Job *job, const Solution *solution, Map *agreeing, size_t a, size_t b,
                        unsigned flags) {
    const Behaviours *all = &solution->behaviours;
    size_t there = behaviour_index(solution, a, b);
    size_t back = behaviour_index(solution, b, a);
    uint64_t key = ((uint64_t)there << 16 | back) * FLAG_CHOICES + flags;
    if (there == back || flags == 0 || map_find(agreeing, key, NO_TEXT) != NOT_FOUND) {
        return false;
    }
    SituationSet found =
        find_disagreement(all, &all->all.items[there], &all->all.items[back], flags);
    if (bits_is_empty(found.words, all->words)) {
        map_classify(agreeing, key, NO_TEXT);
        return false;
    }
    warn_of_pair(job, solution, &found, a, b, flags);
    return true;
}

void warn_about_directions(Job *job, const Solution *solution) {
    const Model *model = solution->model;
    Map agreeing = {.arena = job->arena};
    for (size_t a = 0; a < model->layer_count && solution->has_one_way; a++) {
        for (size_t b = a + 1; b < model->layer_count; b++) {
            unsigned own_flags = model->layers[a].flags | model->layers[b].flags;
            if (review_pair(job, solution, &agreeing, a, b, own_flags) ||
                review_pair(job, solution, &agreeing, a, b, carried_flags(model, a, b))) {
                break;
            }
        }
    }
}
