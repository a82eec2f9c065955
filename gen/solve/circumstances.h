/* Describes a set of situations in a few terms, for explanations, diffs and warnings. */
#ifndef SOLVE_CIRCUMSTANCES_H
#define SOLVE_CIRCUMSTANCES_H

#include "solve/behaviours.h"

/* The situations that have one of these kinships, and these options so. */
typedef struct {
    uint8_t kinships; /* a bit for each */
    uint8_t on, off;
} Circumstances;

/* Those in which a rule that names no kinship applies. */
enum { USUAL_KINSHIPS = 1 << KIN_NEUTRAL | 1 << KIN_SAME_TEAM | 1 << KIN_OTHER_TEAM };

/* Goes through the subsets of `options` from 0, and comes back to 0 after the last. */
static inline unsigned next_setting(unsigned setting, unsigned options) {
    return (setting - options) & options;
}

void add_situation(SituationSet *set, Situation situation);
bool circumstances_cover(Circumstances when, Situation situation);
/* One of a set that is not empty: with these options if it can, and else with few of them changed.
 */
Situation nearest_situation(const SituationSet *set, unsigned options);

/* Starts from one situation of the set, and drops each term that it can without leaving the set.
 * Only `options` are looked at: the others are off, in `start` and in the part of the set that is
 * read. `wider_kinships` are the sets of kinships to try first, in order and ended by 0. */
Circumstances widest_circumstances(const SituationSet *set, Situation start, unsigned options,
                                   const uint8_t *wider_kinships);
/* The same as a rule's condition, which keeps the kinship of `start`. It is for advice: a rule with
 * it mends all that it can, and applies under no other setting of the options. */
Condition widest_condition(const Behaviours *all, const SituationSet *set, Situation start);

#endif
