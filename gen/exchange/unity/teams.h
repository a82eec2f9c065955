/* Unity has no teams, so a layer whose boxes depend on its team gets a slot for each team. Its own
 * slot stays, for objects with no team. */
#ifndef EXCHANGE_UNITY_TEAMS_H
#define EXCHANGE_UNITY_TEAMS_H

#include "exchange/unity/export.h"

/* Splits as many layers as there is room for. It may report errors. */
void add_team_slots(Job *job, Export *plan);

#endif
