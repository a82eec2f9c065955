/* Warns of a pair whose two responses differ while neither is none. An engine can only solve a pair
 * or not, so one side does not get what the rules say. */
#include "solve/steps.h"

#include "solve/decision.h"

/* A situation that can occur in which the two disagree so, or NO_BIT. */
static size_t find_disagreement(const Behaviours *all, const Behaviour *one, const Behaviour *other,
                                unsigned flags) {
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
    return bits_next(found.words, all->words, 0);
}

/* The later of the two rules that decide the higher response's relation. */
static Span find_cause(const Model *model, Situation situation, layerc_interaction outcome,
                       size_t a, size_t b) {
    Relation relation = outcome == LAYERC_SENSOR ? RELATION_SENSE : RELATION_FLOW;
    Decision there = find_decision(model, situation, relation, a, b);
    Decision back = find_decision(model, situation, relation, b, a);
    return !back.rule || (there.rule && there.rule > back.rule) ? there.at : back.at;
}

static void warn_of_pair(Job *job, const Solution *solution, Situation situation, size_t a,
                         size_t b) {
    const Model *model = solution->model;
    unsigned flags = carried_flags(model, a, b);
    layerc_interaction outcome = layer_outcome_in(solution, situation, a, b, flags);
    bool a_is_higher = layer_response(solution, situation, a, b, flags) == outcome;
    size_t high = a_is_higher ? a : b;
    size_t low = a_is_higher ? b : a;
    const char *high_name = model->layers[high].entity.name;
    const char *low_name = model->layers[low].entity.name;
    const char *condition = condition_text(job->arena, model, condition_for(model, situation));
    report_warning(job, "responses-differ",
                   job_shows_warnings(job) ? find_cause(model, situation, outcome, a, b) : NOWHERE,
                   "'%s' -> '%s' is %s but '%s' -> '%s' is %s%s, so the pair is a %s both ways",
                   high_name, low_name, outcome_name(outcome), low_name, high_name,
                   outcome_name(layer_response(solution, situation, low, high, flags)), condition,
                   outcome_name(outcome));
    report_advice(job, "add 'ignore %s -> %s%s', or write 'with' in place of the arrow", low_name,
                  high_name, condition);
}

void warn_about_directions(Job *job, const Solution *solution) {
    const Model *model = solution->model;
    Map agreeing = {.arena = job->arena};
    for (size_t a = 0; a < model->layer_count && solution->has_one_way; a++) {
        for (size_t b = a + 1; b < model->layer_count; b++) {
            size_t there = behaviour_index(solution, a, b);
            size_t back = behaviour_index(solution, b, a);
            unsigned flags = carried_flags(model, a, b);
            uint64_t key = ((uint64_t)there << 16 | back) * FLAG_CHOICES + flags;
            if (there == back || flags == 0 || map_find(&agreeing, key, NO_TEXT) != NOT_FOUND) {
                continue;
            }
            size_t found = find_disagreement(&solution->behaviours, behaviour_of(solution, a, b),
                                             behaviour_of(solution, b, a), flags);
            if (found != NO_BIT) {
                warn_of_pair(job, solution, situation_at(found), a, b);
                break;
            }
            map_classify(&agreeing, key, NO_TEXT);
        }
    }
}
