/* Tells the user which rules an engine's settings cannot hold. An export gives the default
 * situation: no teams, no owner, and each option as it is declared. */
#ifndef EXCHANGE_COMMON_LOSSES_H
#define EXCHANGE_COMMON_LOSSES_H

#include "solve/solution.h"

typedef struct {
    const char *holder;      /* "Unity's matrix" */
    const char *ignore_call; /* what a script calls to part two objects: "IgnoreCollision" */
    bool holds_direction;
    /* If not, whether it holds that of one pair all the same. It may be NULL. */
    bool (*holds_pair)(const Solution *solution, size_t a, size_t b);
    const Word *team_layers; /* those that are exported once for each team; NULL if none can be */
} Capacity;

/* A warning at each such rule, and a remark if there are groups or shapes. */
void report_losses(Job *job, const Solution *solution, Capacity capacity);

/* Whether, with the default options, teams change if the two layers interact at all. */
bool teams_decide_pair(const Solution *solution, size_t a, size_t b);

#endif
