/* A rule is named only if what it asks about makes a difference to one of its own pairs. */
#include "exchange/common/losses.h"

#include "model/selection.h"

enum { LOST_OWNER = 1, LOST_OPTION = 2, LOST_TEAM = 4, LOST_DIRECTION = 8 };

bool teams_decide_pair(const Solution *solution, size_t a, size_t b) {
    Situation situation = default_situation(solution->model);
    unsigned flags = carried_flags(solution->model, a, b);
    bool interacts = layer_outcome(solution, a, b, flags) != LAYERC_NONE;
    for (situation.kinship = KIN_SAME_TEAM; situation.kinship <= KIN_OTHER_TEAM;
         situation.kinship++) {
        if (kinship_can_occur(solution->model, situation.kinship) &&
            (layer_outcome_in(solution, situation, a, b, flags) != LAYERC_NONE) != interacts) {
            return true;
        }
    }
    return false;
}

static unsigned what_it_asks(const Rule *rule, Capacity capacity) {
    Condition condition = rule->condition;
    return (condition.kinship == KIN_SAME_OWNER ? LOST_OWNER
            : condition.kinship != KIN_NEUTRAL  ? LOST_TEAM
                                                : 0U) |
           (condition.on | condition.off ? LOST_OPTION : 0U) |
           (rule->one_way && !capacity.holds_direction ? LOST_DIRECTION : 0U);
}

static unsigned lost_of_pair(const Solution *solution, const Rule *rule, Capacity capacity,
                             size_t a, size_t b) {
    const Behaviour *behaviour = behaviour_of(solution, a, b);
    const Word *split = capacity.team_layers;
    bool has_teams = split && bits_has(split, a) && bits_has(split, b);
    bool loses_direction = behaviour != behaviour_of(solution, b, a) &&
                           !(capacity.holds_pair && capacity.holds_pair(solution, a, b));
    return (behaviour->depends_on_owners ? LOST_OWNER : 0U) |
           (behaviour->options & (rule->condition.on | rule->condition.off) ? LOST_OPTION : 0U) |
           (behaviour->depends_on_teams && !has_teams &&
                    (!split || teams_decide_pair(solution, a, b))
                ? LOST_TEAM
                : 0U) |
           (loses_direction ? LOST_DIRECTION : 0U);
}

static unsigned lost_of_rule(const Solution *solution, const Rule *rule, Capacity capacity) {
    const Model *model = solution->model;
    unsigned asked = what_it_asks(rule, capacity);
    unsigned lost = 0;
    Word left[MAX_LAYER_WORDS];
    Word right[MAX_LAYER_WORDS];
    if (asked == 0) {
        return 0;
    }
    select_layers(model, rule->pairs.left, left);
    select_layers(model, rule->pairs.right, right);
    FOR_EACH_BIT (a, left, model->layer_words) {
        FOR_EACH_BIT (b, right, lost != asked ? model->layer_words : 0) {
            lost |= asked & lost_of_pair(solution, rule, capacity, a, b);
        }
    }
    return lost;
}

static void warn_of_rule(Job *job, const Rule *rule, Capacity capacity, unsigned lost) {
    Text text = job_text(job, rule->pairs.at);
    report_warning(job, "not-exported", rule->pairs.at, "%s cannot hold all of '%.*s'",
                   capacity.holder, TEXT_ARGS(text));
    if (lost & LOST_OWNER) {
        report_advice(job,
                      "it has no owners, so objects with one owner meet as any others do; part "
                      "them with %s",
                      capacity.ignore_call);
    }
    if (lost & LOST_OPTION) {
        report_advice(job, "each option is exported as it is declared; to switch one, change the "
                           "pairs from the game's code");
    }
    if (lost & LOST_TEAM) {
        report_advice(job, "%s, so the rule is left out; %s",
                      capacity.team_layers ? "too few layers are free for one for each team"
                                           : "it has no teams",
                      capacity.team_layers ? "free some, or have fewer teams"
                                           : "declare a layer for each team");
    }
    if (lost & LOST_DIRECTION) {
        report_advice(job, "it has no direction, so a pair meets if either side responds; let the "
                           "other side's code pass over the contact");
    }
}

/* A team that is no more than a team is not lost: the rules that ask about it may be. */
static const Group *first_plain_group(const Model *model) {
    for (size_t group = 1; group < model->group_count; group++) {
        if (!is_team(model, group) || model->groups[group].ignore) {
            return &model->groups[group];
        }
    }
    return NULL;
}

void report_losses(Job *job, const Solution *solution, Capacity capacity) {
    const Model *model = solution->model;
    for (size_t i = 0; i < model->rule_count; i++) {
        unsigned lost = lost_of_rule(solution, &model->rules[i], capacity);
        if (lost) {
            warn_of_rule(job, &model->rules[i], capacity, lost);
        }
    }
    const Group *group = first_plain_group(model);
    if (group) {
        report_remark(job, "not-exported", group->entity.at,
                      "groups are not exported: %s holds only layers, so pairs that a group "
                      "ignores need %s",
                      capacity.holder, capacity.ignore_call);
    }
    if (model->shape_count > 1) {
        report_remark(job, "not-exported", model->shapes[1].entity.at,
                      "shapes, bodies and compounds are not exported: %s holds only layers",
                      capacity.holder);
    }
}
