/* Tells which rules decided a pair of layers: for each relation that is tried, the last to touch
 * it. */
#include "explain/ruling.h"

static unsigned relations_of(const Decisions *decisions) {
    unsigned relations = 0;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        relations |= (unsigned)decisions->of[relation].holds << relation;
    }
    return relations;
}

unsigned ruling_relations(const Ruling *ruling) {
    return relations_of(&ruling->there) | (ruling->one_way ? 0 : relations_of(&ruling->back));
}

typedef struct {
    Relation relations[RELATION_COUNT];
    size_t count;
} Tried;

/* Those that the flags allow, in the order of the outcome's steps, up to the first that holds. */
static Tried relations_tried(const Decisions *decisions, unsigned flags) {
    static const struct {
        Relation relation;
        unsigned flag;
    } order[] = {{RELATION_SENSE, FLAG_SENSOR}, {RELATION_FLOW, FLAG_FLUID}, {RELATION_COLLIDE, 0}};
    Tried tried = {.count = 0};
    for (size_t i = 0; i < RELATION_COUNT; i++) {
        if ((flags & order[i].flag) == order[i].flag) {
            tried.relations[tried.count++] = order[i].relation;
            if (decisions->of[order[i].relation].holds) {
                break;
            }
        }
    }
    return tried;
}

static void tell_decision(StepList *steps, Decision decision, const char *relations,
                          const char *pair, const char *ending) {
    if (!decision.rule) {
        add_step(steps, NOWHERE,
                 decision.holds ? "no rule turns %s off for %s"
                                : "with one owner, %s must be turned on for %s by a rule that says "
                                  "'same owner'",
                 relations, pair);
        return;
    }
    const char *cell = decision.holds ? "a Y in this row" : "an N in this row";
    Step *step =
        add_step(steps, decision.at, "%s turns %s %s for %s%s", decision.row ? cell : "this rule",
                 relations, decision.holds ? "on" : "off", pair, decision.holds ? "" : ending);
    step->matrix = decision.row ? &steps->solution->model->matrices[decision.rule->matrix] : NULL;
    step->row = decision.row;
}

static void tell_direction(StepList *steps, const Decisions *decisions, unsigned flags,
                           const char *pair) {
    static const char *const endings[RELATION_COUNT] = {
        [RELATION_COLLIDE] = "",
        [RELATION_FLOW] = ", so the fluid falls through to the next kind",
        [RELATION_SENSE] = ", so the sensor falls through to the next kind"};
    Tried tried = relations_tried(decisions, flags);

    /* One `ignore` often turns them all off, and is then quoted once. */
    Buffer names = {.arena = steps->arena};
    for (size_t i = 0; i < tried.count; i++) {
        Relation relation = tried.relations[i];
        Decision decision = decisions->of[relation];
        bool goes_on =
            i + 1 < tried.count && decisions->of[tried.relations[i + 1]].rule == decision.rule;
        buffer_add(&names, names.length == 0 ? "" : goes_on ? ", " : " and ");
        buffer_format(&names, "'%s'", relation_word(relation));
        if (!goes_on) {
            tell_decision(steps, decision, buffer_string(&names), pair, endings[relation]);
            names.length = 0;
        }
    }
}

static bool has_one_reason_both_ways(const Ruling *ruling) {
    Tried tried = relations_tried(&ruling->there, ruling->flags);
    for (size_t i = 0; i < tried.count; i++) {
        if (ruling->there.of[tried.relations[i]].rule != ruling->back.of[tried.relations[i]].rule) {
            return false;
        }
    }
    return true;
}

static layerc_interaction response_by(const Decisions *decisions, unsigned flags) {
    return response_of(relations_of(decisions), flags);
}

void tell_ruling(StepList *steps, const Ruling *ruling) {
    if (!ruling->one_way && has_one_reason_both_ways(ruling)) {
        tell_direction(steps, &ruling->there, ruling->flags, "'${layer_a}' with '${layer_b}'");
        return;
    }
    tell_direction(steps, &ruling->there, ruling->flags, "'${layer_a}' -> '${layer_b}'");
    if (ruling->one_way) {
        return;
    }
    tell_direction(steps, &ruling->back, ruling->flags, "'${layer_b}' -> '${layer_a}'");
    layerc_interaction there = response_by(&ruling->there, ruling->flags);
    layerc_interaction back = response_by(&ruling->back, ruling->flags);
    if (there != back) {
        add_step(steps, NOWHERE, "the outcome is the higher of the two responses, %s and %s",
                 outcome_name(there), outcome_name(back));
    }
}

void tell_other_direction(StepList *steps, const Ruling *ruling) {
    layerc_interaction there = response_by(&ruling->there, ruling->flags);
    layerc_interaction back = response_by(&ruling->back, ruling->flags);
    if (there != ruling_answer(ruling)) {
        add_step(steps, NOWHERE, "'${a}' -> '${b}': %s", outcome_name(there));
    }
    if (back != ruling_answer(ruling)) {
        add_step(steps, NOWHERE, "'${b}' -> '${a}': %s", outcome_name(back));
    }
}
