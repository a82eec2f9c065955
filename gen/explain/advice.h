/* The passages that say what would change an answer. */
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "explain/joints.h"
#include "explain/ruling.h"
#include "solve/question.h"

void advise_parting_shapes(StepList *steps);
void advise_joining_bodies(StepList *steps, uint32_t prefab);
void advise_removing_joints(StepList *steps, JointMatches joints);

/* Gets round a group's `ignore`: by removing it or, where that might make two MRCAs disagree, by
 * moving the first shape to a new group, and so out of its team. */
void advise_leaving_group(StepList *steps, size_t mrca);
bool advice_moves_shape(const Solution *solution, size_t mrca);

/* `wanted` is sensor or fluid. */
void advise_flag(StepList *steps, Subject a, layerc_interaction wanted);

/* Says nothing if the ruling gives `wanted` already. Its flags must allow that answer. */
void advise_rule(StepList *steps, const Ruling *ruling, layerc_interaction wanted);

#endif
