/* Finds the `ignore`s of a compound that keep two of its bodies apart. */
#ifndef EXPLAIN_JOINTS_H
#define EXPLAIN_JOINTS_H

#include "model/model.h"

enum { JOINTS_SHOWN = 4 };

typedef struct {
    uint32_t found[JOINTS_SHOWN]; /* the first few, in Model.joints */
    uint32_t count;               /* JOINTS_SHOWN + 1 if there are more */
} JointMatches;

Range joints_of_prefab(const Model *model, uint32_t prefab);
JointMatches find_joints(const Model *model, Range joints, uint32_t body_a, uint32_t body_b);

#endif
