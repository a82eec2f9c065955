/* Tells where a project will not do what the rules say, although export has done its part. */
#ifndef EXCHANGE_GODOT_REVIEW_H
#define EXCHANGE_GODOT_REVIEW_H

#include "exchange/godot/bits.h"

/* Warns of rules that Godot cannot hold, and of bits that lose a name of the user's. */
void review_plan(const GodotProject *project, const BitPlan *plan);

/* Warns if the node, whose filter will be this, is of a type that cannot do what its layer or
 * query says. `term` is as in BitPlan.terms. */
void review_member(Job *job, const BitPlan *plan, const SceneNode *node, NodeFilter filter,
                   size_t term);

/* Lists the objects that export leaves alone, and that then act unlike the layer or query whose
 * comment names them or, if none does, unlike all of them. */
void list_strays(Changes *changes, const GodotProject *project, const BitPlan *plan);

#endif
