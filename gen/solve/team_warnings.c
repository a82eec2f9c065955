/* A group's `ignore` comes before any rule, which is easily forgotten when the group is a team. */
#include "solve/team_warnings.h"

static const char *too_few_teams(const Model *model) {
    return model->team_count == 0 ? "no team" : "only one team";
}

/* A group inside a team decides for its own members, so each must have the flag too. */
static bool teammates_never_meet(const Model *model) {
    for (size_t group = 1; group < model->group_count; group++) {
        if (model->groups[group].team != 0 && !model->groups[group].ignore) {
            return false;
        }
    }
    return true;
}

bool warn_of_idle_kinship(Job *job, const Model *model, Span at, const char *lead,
                          Condition condition, bool lets_meet) {
    if (!kinship_can_occur(model, condition.kinship)) {
        report_warning(job, "never-applies", at, "%s: %s is declared", lead, too_few_teams(model));
        report_advice(job, "declare teams, as in 'team red, blue': a plain 'group' is not one");
        return true;
    }
    if (condition.kinship == KIN_SAME_TEAM && lets_meet && teammates_never_meet(model)) {
        /* Strict, as the game may turn the flags off. */
        report_strict_warning(job, "never-applies", at,
                              "%s: every team has 'ignore', which comes before any rule", lead);
        report_advice(job, "take 'ignore' off the teams, and write 'ignore * with * if same team' "
                           "above the rules for teammates");
        return true;
    }
    return false;
}

void remark_on_kinship(Job *job, const Model *model, Condition condition) {
    if (!kinship_can_occur(model, condition.kinship)) {
        report_remark(job, "never-applies", NOWHERE, "'%s' never holds: %s is declared",
                      kinship_words(condition.kinship), too_few_teams(model));
    }
    Buffer names = {.arena = job->arena};
    Span first = NOWHERE;
    for (size_t group = 1; group < model->group_count && condition.kinship == KIN_SAME_TEAM;
         group++) {
        const Group *team = &model->groups[group];
        if (is_team(model, group) && team->ignore) {
            first = names.length == 0 ? team->entity.at : first;
            buffer_format(&names, "%s'%s'", names.length == 0 ? "" : ", ", team->entity.name);
        }
    }
    if (names.length > 0) {
        report_remark(job, "team-ignores", first,
                      "a team's 'ignore' comes before any rule, so the outcome is none for two "
                      "objects directly in %s",
                      buffer_string(&names));
    }
}
