/* The passages that an explanation is made of.
 *
 * Each depends on as little as it can, and calls the pair ${a} and ${b}, their layers ${layer_a}
 * and ${layer_b}, their bodies ${body_a} and ${body_b} and the rule file ${file}. So the report
 * stores a passage once for all the pairs that share it, in the words of `layerc explain`. */
#ifndef EXPLAIN_REASONS_H
#define EXPLAIN_REASONS_H

#include "solve/decision.h"
#include "solve/solution.h"

typedef struct {
    Span at; /* or NOWHERE */
    const char *text;
    const char *line; /* a statement to add, or NULL */
    bool is_cell;     /* of a matrix: its line alone does not show which */
} Step;

typedef struct {
    Arena *arena;
    const Solution *solution;
    LIST(Step) steps;
} Story;

/* The result is valid until the next step is added. */
Step *tell(Story *story, Span at, const char *format, ...) PRINTF_LIKE(3, 4);

/* The lines that `at` is on, trimmed, clipped and safe to show. */
const char *quote_source(Arena *arena, const Sources *sources, Span at);

/* The first few `ignore`s of a compound that name two bodies of one prefab. */
enum { JOINTS_SHOWN = 4 };
typedef struct {
    uint32_t found[JOINTS_SHOWN]; /* in Syntax.joints */
    uint32_t count;               /* JOINTS_SHOWN + 1 if there are more */
} JointMatches;

Range joints_of_prefab(const Model *model, uint32_t prefab);
JointMatches find_joints(const Model *model, Range joints, uint32_t body_a, uint32_t body_b);

/* All that steps 4 to 7 of the outcome go by. */
typedef struct {
    unsigned flags; /* of both layers and both shapes */
    Decision decisions[RELATION_COUNT];
} Ruling;

layerc_interaction ruling_outcome(const Ruling *ruling);

/* Why the outcome is what it is. */
void tell_same_body(Story *story, uint32_t body);
void tell_joint(Story *story, JointMatches joints);
void tell_membership(Story *story, size_t shape);
void tell_local_group(Story *story, size_t group);
/* Returns how many links there are; a long path is told in short. */
size_t tell_path(Story *story, size_t group, size_t ancestor);
void tell_ancestor(Story *story, size_t mrca);
void tell_shape_layer(Story *story, size_t shape);
void tell_layer_flags(Story *story, size_t layer);
void tell_ruling(Story *story, const Ruling *ruling);

/* What would change it. */
void advise_parting_shapes(Story *story);
void advise_joining_bodies(Story *story, uint32_t prefab);
void advise_removing_joints(Story *story, JointMatches joints);
void advise_leaving_group(Story *story, size_t mrca);
/* Says nothing if the ruling gives `wanted` already. Its flags must allow that outcome. */
void advise_rule(Story *story, const Ruling *ruling, layerc_interaction wanted);

/* What a pair with these flags comes to when no rule touches it. */
static inline layerc_interaction natural_outcome(unsigned flags) {
    return layerc_impl_outcome(true, (flags & FLAG_FLUID) != 0, (flags & FLAG_SENSOR) != 0);
}

#endif
