/* Sums up as many as 1,024 situations in a few conditions, such as "if same team and not cheats".
 *
 * It takes a situation with another answer that no condition has covered yet, and drops every term
 * of it that the answer does not need. That is not always the shortest list, but each line is true.
 */
#include "explain/situations.h"

#include "solve/circumstances.h"

enum { MOST_LINES = 8, TEAM_KINSHIPS = 1 << KIN_SAME_TEAM | 1 << KIN_OTHER_TEAM };

unsigned kinships_in_rules(const Model *model) {
    unsigned kinships = 1 << KIN_NEUTRAL;
    for (size_t i = 0; i < model->rule_count; i++) {
        kinships |= 1U << model->rules[i].condition.kinship;
    }
    return kinships & TEAM_KINSHIPS ? kinships | TEAM_KINSHIPS : kinships;
}

typedef struct {
    Situation situation;
    layerc_interaction answer;
    bool is_told;
} Case;

/* One for each situation that can make a difference to the pair. */
typedef struct {
    Case items[KINSHIPS << MAX_OPTIONS];
    size_t count;
} Cases;

/* If no rule asks about teams, their kinships have no cases, and none is named. */
static Circumstances widen(const Cases *cases, Case start, unsigned options, unsigned kinships) {
    static const uint8_t wider_kinships[] = {USUAL_KINSHIPS, 0};
    SituationSet alike = {{0}};
    for (size_t i = 0; i < cases->count; i++) {
        Situation situation = cases->items[i].situation;
        if (cases->items[i].answer != start.answer) {
            continue;
        }
        add_situation(&alike, situation);
        if (situation.kinship == KIN_NEUTRAL && !(kinships & TEAM_KINSHIPS)) {
            add_situation(&alike, (Situation){KIN_SAME_TEAM, situation.options});
            add_situation(&alike, (Situation){KIN_OTHER_TEAM, situation.options});
        }
    }
    return widest_circumstances(&alike, start.situation, options, wider_kinships);
}

static void tell_circumstances(StepList *steps, Circumstances when, Case example) {
    Condition options = {.on = when.on, .off = when.off};
    bool names_options = !is_unconditional(options);
    const char *clause = condition_text(steps->arena, steps->solution->model, options);
    Buffer terms = {.arena = steps->arena};
    if (when.kinships != USUAL_KINSHIPS) {
        buffer_format(&terms, "%s%s", kinship_words(example.situation.kinship),
                      names_options ? " and " : "");
    }
    buffer_add(&terms, names_options ? clause + strlen(" if ") : "");
    const char *answer_name = outcome_name(example.answer);
    if (terms.length == 0) {
        add_step(steps, NOWHERE, "unless same owner: %s", answer_name)->condition =
            kinship_words(KIN_NEUTRAL);
    } else {
        const char *condition = buffer_string(&terms);
        add_step(steps, NOWHERE, "if %s: %s", condition, answer_name)->condition = condition;
    }
}

static void list_cases(const Solution *solution, LayerPair pair, unsigned options, Cases *cases) {
    cases->count = 0;
    for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
        for (unsigned setting = 0; setting <= options && (pair.kinships >> kinship & 1);
             setting++) {
            Situation situation = {kinship, setting};
            if ((setting & ~options) == 0) {
                layerc_interaction given = (pair.one_way ? layer_response : layer_outcome_in)(
                    solution, situation, pair.a, pair.b, pair.flags);
                cases->items[cases->count++] = (Case){situation, given, false};
            }
        }
    }
}

void tell_other_situations(StepList *steps, LayerPair pair, layerc_interaction usual) {
    unsigned options = (unsigned)behaviour_of(steps->solution, pair.a, pair.b)->options |
                       behaviour_of(steps->solution, pair.b, pair.a)->options;
    Cases cases;
    list_cases(steps->solution, pair, options, &cases);
    for (size_t i = 0, lines = 0; i < cases.count; i++) {
        if (cases.items[i].is_told || cases.items[i].answer == usual) {
            continue;
        }
        if (lines++ == MOST_LINES) {
            add_step(steps, NOWHERE, "and more situations");
            return;
        }
        Circumstances when = widen(&cases, cases.items[i], options, pair.kinships);
        tell_circumstances(steps, when, cases.items[i]);
        for (size_t j = i; j < cases.count; j++) {
            cases.items[j].is_told |= circumstances_cover(when, cases.items[j].situation);
        }
    }
}
