/* Puts teams among the rows to be packed, so that a rule about teams needs no callback. */
#ifndef PACK_TEAM_ROWS_H
#define PACK_TEAM_ROWS_H

#include "pack/rows.h"
#include "solve/solution.h"

/* Words can know an object's team but not its owner, so these are the kinships that they can tell
 * apart. */
enum { TEAM_KINSHIPS = KIN_SAME_OWNER };

/* A bit for each of those in which a behaviour gives a response, with some options and some owners.
 * `flags` are all those of both sides. */
uint8_t responding_kinships(const Solution *solution, const Behaviour *behaviour, unsigned flags);

/* For each of those, the pairs of layers that interact with some options and some owners. */
typedef struct {
    BitMatrix when[TEAM_KINSHIPS];
} TeamPairs;

/* Objects count as having the flags that their layers carry, and `added_flags` too. With
 * `is_directed`, row a holds only the layers that a responds to. */
TeamPairs team_pairs(Arena *arena, const Solution *solution, unsigned added_flags,
                     bool is_directed);

/* For words that do not know teams: each kinship has the pairs of all three. */
TeamPairs whatever_the_team(Arena *arena, const Model *model, TeamPairs pairs);

/* The layers' rows, and a row for each team on each layer that tells teams apart. Returns false if
 * there would be more than MAX_LAYERS rows. */
bool team_rows(Arena *arena, const Model *model, TeamPairs pairs, PackRows *rows);

#endif
