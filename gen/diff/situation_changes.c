/* Compares a pair in each situation, varying only the options that matter to it. Then each changed
 * situation that no condition covers yet is widened, a term at a time, while the change is the
 * same. */
#include "diff/situation_changes.h"

enum {
    UNCHANGED = 0, /* none -> none, and no relation */
    NEUTRAL = 1 << KIN_NEUTRAL,
    SAME_TEAM = 1 << KIN_SAME_TEAM,
    OTHER_TEAM = 1 << KIN_OTHER_TEAM,
    SAME_OWNER = 1 << KIN_SAME_OWNER
};

/* The sets of kinships that have a name. */
static const struct {
    uint8_t kinships;
    const char *words;
} kinship_terms[] = {{NEUTRAL | OTHER_TEAM, "not same team"},
                     {NEUTRAL | SAME_TEAM, "not other team"},
                     {NEUTRAL, "neutral"},
                     {SAME_TEAM, "same team"},
                     {OTHER_TEAM, "other team"},
                     {SAME_OWNER, "same owner"}};

/* One topic and direction. Only the settings of the options that matter are filled in. */
typedef struct {
    uint8_t changes[1 << MAX_OPTIONS][KINSHIPS];
} ChangeTable;

static unsigned old_setting(const Diff *diff, unsigned setting) {
    const Roster *options = &diff->options.before;
    unsigned old = diff->before->model->default_options;
    for (size_t i = 0; i < options->count; i++) {
        if (options->partners[i] != NOT_FOUND) {
            unsigned is_on = (setting >> diff->options.after.numbers[options->partners[i]]) & 1;
            old = (old & ~(1U << options->numbers[i])) | is_on << options->numbers[i];
        }
    }
    return old;
}

static unsigned options_that_matter(const Diff *diff, PairHistory history) {
    const Behaviour *before = diff->before->behaviours.all.items;
    const Behaviour *after = diff->after->behaviours.all.items;
    unsigned old = before[history.before[0]].options | before[history.before[1]].options;
    unsigned found = after[history.after[0]].options | after[history.after[1]].options;
    const Roster *options = &diff->options.before;
    for (size_t i = 0; i < options->count; i++) {
        if (options->partners[i] != NOT_FOUND) {
            found |= ((old >> options->numbers[i]) & 1)
                     << diff->options.after.numbers[options->partners[i]];
        }
    }
    return found;
}

/* A pair in one version and one situation. */
typedef struct {
    unsigned relations[2], responses[2], outcome;
} Results;

static Results results_of(const Solution *solution, const uint16_t behaviours[2], unsigned flags,
                          Situation situation) {
    Results results = {.outcome = LAYERC_NONE};
    for (size_t way = 0; way < 2; way++) {
        results.relations[way] = relations_in(&solution->behaviours.all.items[behaviours[way]],
                                              situation_index(&solution->behaviours, situation));
        results.responses[way] = response_of(results.relations[way], flags);
        results.outcome =
            results.responses[way] > results.outcome ? results.responses[way] : results.outcome;
    }
    return results;
}

static unsigned outcome_change(unsigned before, unsigned after) {
    return before == after ? UNCHANGED : before * OUTCOME_COUNT + after;
}

/* A response gets a mention only where the outcome does not tell it, and so do relations. */
static void compare_results(Results before, Results after, unsigned changes[TOPICS][DIRECTIONS]) {
    bool is_mutual =
        before.responses[0] == before.responses[1] && after.responses[0] == after.responses[1];
    unsigned relations[2];
    for (size_t way = 0; way < 2; way++) {
        unsigned response = outcome_change(before.responses[way], after.responses[way]);
        unsigned changed = before.relations[way] ^ after.relations[way];
        changes[ABOUT_RESPONSE][way] = is_mutual ? UNCHANGED : response;
        relations[way] = response != UNCHANGED
                             ? UNCHANGED
                             : (after.relations[way] & changed) << RELATION_COUNT | changed;
    }
    changes[ABOUT_OUTCOME][BOTH_WAYS] = outcome_change(before.outcome, after.outcome);
    if (relations[0] == relations[1]) {
        changes[ABOUT_RELATIONS][BOTH_WAYS] = relations[0];
    } else {
        changes[ABOUT_RELATIONS][A_TO_B] = relations[0];
        changes[ABOUT_RELATIONS][B_TO_A] = relations[1];
    }
}

static void describe_new_pair(Results after, unsigned changes[TOPICS][DIRECTIONS]) {
    changes[ABOUT_OUTCOME][BOTH_WAYS] =
        after.outcome == LAYERC_NONE ? UNCHANGED : KIND_NEW_PAIR + after.outcome;
    for (size_t way = 0; way < 2; way++) {
        changes[ABOUT_RESPONSE][way] = after.responses[way] == after.outcome
                                           ? UNCHANGED
                                           : KIND_NEW_PAIR + after.responses[way];
    }
}

static void fill_tables(const Diff *diff, PairHistory history, unsigned setting,
                        ChangeTable tables[TOPICS][DIRECTIONS]) {
    unsigned old = old_setting(diff, setting);
    for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
        unsigned changes[TOPICS][DIRECTIONS] = {{UNCHANGED}};
        Results after = results_of(diff->after, history.after, history.flags_after,
                                   (Situation){kinship, setting});
        if (history.is_new) {
            describe_new_pair(after, changes);
        } else {
            compare_results(results_of(diff->before, history.before, history.flags_before,
                                       (Situation){kinship, old}),
                            after, changes);
        }
        for (Topic topic = 0; topic < TOPICS; topic++) {
            for (Direction direction = 0; direction < DIRECTIONS; direction++) {
                tables[topic][direction].changes[setting][kinship] =
                    (uint8_t)changes[topic][direction];
            }
        }
    }
}

static Circumstances widen(const ChangeTable *table, unsigned options, Situation start) {
    static const uint8_t wider_kinships[] = {USUAL_KINSHIPS, NEUTRAL | OTHER_TEAM,
                                             NEUTRAL | SAME_TEAM, 0};
    SituationSet alike = {{0}};
    unsigned setting = 0;
    do {
        for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
            if (table->changes[setting][kinship] == table->changes[start.options][start.kinship]) {
                add_situation(&alike, (Situation){kinship, setting});
            }
        }
        setting = next_setting(setting, options);
    } while (setting != 0);
    return widest_circumstances(&alike, start, options, wider_kinships);
}

static bool is_covered(const Findings *findings, size_t first, Situation situation) {
    for (size_t i = first; i < findings->count; i++) {
        if (circumstances_cover(findings->items[i].when, situation)) {
            return true;
        }
    }
    return false;
}

static void add_findings(Arena *arena, const ChangeTable *table, unsigned options, Finding finding,
                         Findings *findings) {
    size_t first = findings->count;
    Situation situation = {KIN_NEUTRAL, 0};
    do {
        for (situation.kinship = 0; situation.kinship < KINSHIPS; situation.kinship++) {
            finding.change = table->changes[situation.options][situation.kinship];
            if (finding.change != UNCHANGED && !is_covered(findings, first, situation)) {
                finding.when = widen(table, options, situation);
                LIST_ADD(arena, *findings, finding);
            }
        }
        situation.options = next_setting(situation.options, options);
    } while (situation.options != 0);
}

void find_changes(const Diff *diff, PairHistory history, Findings *findings) {
    ChangeTable tables[TOPICS][DIRECTIONS];
    unsigned options = options_that_matter(diff, history);
    unsigned setting = 0;
    do {
        fill_tables(diff, history, setting, tables);
        setting = next_setting(setting, options);
    } while (setting != 0);
    for (Topic topic = 0; topic < TOPICS; topic++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            add_findings(diff->arena, &tables[topic][direction], options,
                         (Finding){.topic = topic, .direction = direction}, findings);
        }
    }
}

const char *circumstances_text(Arena *arena, const Model *model, Circumstances when) {
    const char *options = condition_text(arena, model, (Condition){KIN_NEUTRAL, when.on, when.off});
    for (size_t i = 0; i < COUNT_OF(kinship_terms); i++) {
        if (kinship_terms[i].kinships == when.kinships) {
            return arena_format(arena, " if %s%s%s", kinship_terms[i].words, *options ? " and" : "",
                                *options ? options + strlen(" if") : "");
        }
    }
    return options;
}
