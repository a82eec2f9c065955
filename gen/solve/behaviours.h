/* How one layer responds to another in every situation at once.
 *
 * With eight options there are 1,024 situations, but the pairs of a real file behave in only a few
 * different ways. So each way is stored once, and a pair holds its index. */
#ifndef SOLVE_BEHAVIOURS_H
#define SOLVE_BEHAVIOURS_H

#include "base/limits.h"
#include "layerc.h"
#include "model/model.h"

enum { SITUATION_WORDS = (KINSHIPS << MAX_OPTIONS) / 64 };

/* A bit for each situation of a file, by situation_index. */
typedef struct {
    Word words[SITUATION_WORDS];
} SituationSet;

typedef struct {
    SituationSet holds[RELATION_COUNT];
    /* For each choice of flags, a bit for each response in a situation that can occur. */
    uint8_t responses[FLAG_CHOICES];
    /* What makes a difference to it. */
    uint8_t options;
    bool depends_on_teams;
    bool depends_on_owners; /* some relation holds for one owner */
} Behaviour;

/* The first are the plain ones, which no condition touches. The index of one of those is its
 * relations, a bit for each. */
enum { PLAIN_BEHAVIOURS = ALL_RELATIONS + 1 };

typedef struct {
    LIST(Behaviour) all;
    size_t situation_count, words; /* how many bits and words of a SituationSet are in use */
    SituationSet possible;         /* those that can occur; see kinship_can_occur */
    Map indexes;
} Behaviours;

static inline size_t situation_index(const Behaviours *behaviours, Situation situation) {
    return ((size_t)situation.options * KINSHIPS + situation.kinship) &
           (behaviours->situation_count - 1);
}

static inline Situation situation_at(size_t index) {
    return (Situation){(Kinship)(index % KINSHIPS), (unsigned)(index / KINSHIPS)};
}

/* A bit for each Relation that holds. */
unsigned relations_in(const Behaviour *behaviour, size_t situation);

/* Steps 4 to 7 of the outcome. `flags` are all those of both sides. */
static inline layerc_interaction response_of(unsigned relations, unsigned flags) {
    return layerc_impl_outcome((relations >> RELATION_COLLIDE) & 1,
                               (flags & FLAG_FLUID) && (relations >> RELATION_FLOW) & 1,
                               (flags & FLAG_SENSOR) && (relations >> RELATION_SENSE) & 1);
}

/* The situations in which it gives this response. */
SituationSet situations_giving(const Behaviours *behaviours, const Behaviour *behaviour,
                               unsigned flags, layerc_interaction response);

/* The situations in which a rule with this condition applies. */
SituationSet situations_where(const Behaviours *behaviours, Condition condition);

/* It holds the plain ones. */
Behaviours behaviours_new(Arena *arena, const Model *model);

/* Returns its index, which is that of an earlier one if they are equal. */
size_t add_behaviour(Behaviours *behaviours, const SituationSet holds[RELATION_COUNT]);

#endif
