/* Says where the teams that a file declares keep a kinship from having its say. */
#ifndef SOLVE_TEAM_WARNINGS_H
#define SOLVE_TEAM_WARNINGS_H

#include "model/model.h"

/* Warns of a rule or an `expect` whose kinship cannot occur, and of one that has teammates meet
 * although every team ignores its members. `lead` begins the message. Returns whether it warned. */
bool warn_of_idle_kinship(Job *job, const Model *model, Span at, const char *lead,
                          Condition condition, bool lets_meet);

/* For a question on the command line, whose answer takes the kinship as given. */
void remark_on_kinship(Job *job, const Model *model, Condition condition);

#endif
