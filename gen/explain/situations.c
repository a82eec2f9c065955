/* Sums up as many as 1,024 situations in a few conditions, such as "if same team and not cheats".
 *
 * It takes a situation with another answer that no condition has covered yet, and drops every term
 * of it that the answer does not need. That is not always the shortest list, but each line is true.
 */
#include "explain/situations.h"

enum {
    MOST_LINES = 8,
    TEAM_KINSHIPS = 1 << KIN_SAME_TEAM | 1 << KIN_OTHER_TEAM,
    ANY_KINSHIP = TEAM_KINSHIPS | 1 << KIN_NEUTRAL /* as for a rule that names none */
};

unsigned kinships_in_rules(const Model *model) {
    unsigned kinships = 1 << KIN_NEUTRAL;
    for (size_t i = 0; i < model->rule_count; i++) {
        kinships |= 1U << model->rules[i].condition.kinship;
    }
    return kinships & TEAM_KINSHIPS ? kinships | TEAM_KINSHIPS : kinships;
}

/* The situations with one of these kinships in which the `named` options are as in `options`. */
typedef struct {
    unsigned kinships, named, options;
} Region;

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

static bool region_has(Region region, Situation situation) {
    return (region.kinships >> situation.kinship & 1) &&
           ((situation.options ^ region.options) & region.named) == 0;
}

static bool always_gives(const Cases *cases, Region region, layerc_interaction wanted) {
    for (size_t i = 0; i < cases->count; i++) {
        if (cases->items[i].answer != wanted && region_has(region, cases->items[i].situation)) {
            return false;
        }
    }
    return true;
}

static Region widest_region(const Cases *cases, Case start, unsigned options) {
    Region region = {1U << start.situation.kinship, options, start.situation.options};
    Region wider = {ANY_KINSHIP, region.named, region.options};
    if (start.situation.kinship != KIN_SAME_OWNER && always_gives(cases, wider, start.answer)) {
        region = wider;
    }
    for (unsigned bit = 0; bit < MAX_OPTIONS; bit++) {
        wider = (Region){region.kinships, region.named & ~(1U << bit), region.options};
        if (wider.named != region.named && always_gives(cases, wider, start.answer)) {
            region = wider;
        }
    }
    return region;
}

static void tell_region(StepList *steps, Region region, Case example) {
    Condition options = {.on = (uint8_t)(region.options & region.named),
                         .off = (uint8_t)(~region.options & region.named)};
    const char *clause = condition_text(steps->arena, steps->solution->model, options);
    Buffer terms = {.arena = steps->arena};
    if (region.kinships != ANY_KINSHIP) {
        buffer_format(&terms, "%s%s", kinship_words(example.situation.kinship),
                      region.named ? " and " : "");
    }
    buffer_add(&terms, region.named ? clause + strlen(" if ") : "");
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
        Region region = widest_region(&cases, cases.items[i], options);
        tell_region(steps, region, cases.items[i]);
        for (size_t j = i; j < cases.count; j++) {
            cases.items[j].is_told |= region_has(region, cases.items[j].situation);
        }
    }
}
