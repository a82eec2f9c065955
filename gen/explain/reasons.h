/* The passages that say why a pair has its answer, but for those on rules: see ruling.h. */
#ifndef EXPLAIN_REASONS_H
#define EXPLAIN_REASONS_H

#include "explain/joints.h"
#include "explain/steps.h"

/* "team" or "group". */
const char *group_word(const Model *model, size_t group);

void tell_same_body(StepList *steps, uint32_t body);
void tell_joint(StepList *steps, JointMatches joints);
void tell_membership(StepList *steps, size_t shape);
void tell_local_group(StepList *steps, size_t group);
/* Returns how many links there are; a long path is told in short. */
size_t tell_path(StepList *steps, size_t group, size_t ancestor);
void tell_ancestor(StepList *steps, size_t mrca);
void tell_shape_layer(StepList *steps, size_t shape);
void tell_kinship(StepList *steps, Kinship kinship);

/* These say nothing if there are no flags, no team or no event. */
void tell_layer_flags(StepList *steps, size_t layer);
void tell_team(StepList *steps, size_t shape);
void tell_event(StepList *steps, PairEvent event);

#endif
