/* How one pair of layers changed over all situations, said in as few conditions as will do. */
#ifndef DIFF_SITUATION_CHANGES_H
#define DIFF_SITUATION_CHANGES_H

#include "diff/comparison.h"
#include "solve/circumstances.h"

/* All that decides a pair's results. Equal histories have equal findings. */
typedef struct {
    uint16_t before[2], after[2]; /* the behaviours from a to b, and from b to a */
    uint8_t flags_before, flags_after;
    uint16_t is_new; /* the old version lacks one of the layers */
} PairHistory;

typedef enum { ABOUT_OUTCOME, ABOUT_RESPONSE, ABOUT_RELATIONS, TOPICS } Topic;
typedef enum { A_TO_B, B_TO_A, BOTH_WAYS, DIRECTIONS } Direction;

typedef struct {
    Topic topic;
    Direction direction;
    Circumstances when; /* in the new version */
    /* As in outcome_changes.h; or the relations that changed, and above them those that now hold.
     */
    unsigned change;
} Finding;

typedef LIST(Finding) Findings;

/* Adds what changed. Options are matched by name, and a removed one is held at its default. */
void find_changes(const Diff *diff, PairHistory history, Findings *findings);

/* Such as " if not same team and friendly_fire"; or "". */
const char *circumstances_text(Arena *arena, const Model *model, Circumstances when);

#endif
