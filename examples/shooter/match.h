/* A match of four teams, who walk to capture zones and shoot at each other. */
#ifndef MATCH_H
#define MATCH_H

#include "engine.h"

enum { MAX_THINGS = 512, MAX_HITS = 4096, STEPS_A_SECOND = 60 };

typedef struct Thing {
    layerc_object object;
    Shape shape;
    enum { UNUSED, ALIVE, DYING } life;
    Point start, half;
    int health;                     /* of a soldier */
    int inside[SHOOTER_NUM_GROUPS]; /* a zone's soldiers, by team */
    struct Thing *target;           /* a soldier's zone, or the soldier that a range sees */
} Thing;

/* A shot's whole flight, for the picture. */
typedef struct {
    Point from, to;
    unsigned team;
    bool is_friendly;
} Hit;

typedef struct {
    int hits, friendly_hits, blocked, kills, heals, pickups, captures;
} Tally;

typedef struct {
    ENGINE(adapter) adapter;
    ENGINE(pair_slot) slots[1024];
    Thing things[MAX_THINGS];
    Hit hits[MAX_HITS];
    int hit_count, step;
    int scores[SHOOTER_NUM_GROUPS]; /* steps for which a team has held a zone */
    Tally tally;
} Match;

void open_match(Match *match);
/* Null if there is no room. `half` is as for add_shape. */
Thing *spawn(Match *match, layerc_object object, Point at, Point half);
void play_step(Match *match);
/* Returns whether every soldier who entered a zone has left it, once all are gone. */
bool close_match(Match *match);

#endif
